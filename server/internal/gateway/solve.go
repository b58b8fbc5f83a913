package gateway

import (
	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/table"
)

var noSearch = engine.Wording{Key: "solve.no_search", Text: "these rules have no sets or runs to search for"}

// solve splits a hand that someone has built.
func solve(catalogue engine.Catalogue, request *protocol.Solve) (engine.Solution, error) {
	rules, setup, err := catalogue.Resolve(engine.Setup{Game: request.Game, Rules: request.Rules})
	if err == nil && rules.Solve == nil {
		err = noSearch.With()
	}
	var solution engine.Solution
	if err == nil {
		solution, err = rules.Solve(setup, request.Pieces)
	}
	if err != nil {
		return solution, table.BadRequest(err)
	}
	return solution, nil
}
