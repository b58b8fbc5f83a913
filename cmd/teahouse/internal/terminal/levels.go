package terminal

import (
	"cmp"
	"sync"

	"teahouse/engine"
	"teahouse/engine/games"
)

// levels are the same in every rule set.
var levels = sync.OnceValue(func() []engine.Level { return games.Catalogue()[0].RuleSets[0].Levels })

// difficulty is a person's word for a level.
func difficulty(name string) string {
	for _, level := range levels() {
		if level.Name == name {
			return cmp.Or(level.Difficulty, name)
		}
	}
	return name
}
