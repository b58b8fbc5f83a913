// Package games is the one catalogue of games, rule sets, options and bot levels.
package games

import "teahouse/engine"

// Catalogue lists every game, each with its default rules first.
func Catalogue() engine.Catalogue {
	return engine.Catalogue{dominoesGame(), okeyGame(), konkanGame()}
}
