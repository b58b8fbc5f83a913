// Package solver splits a hand that someone has built.
package solver

import (
	"context"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
)

// Feature is the hand solver.
var Feature = feature.Feature{Register: register}

var noSearch = refusal.BadRequest(engine.Wording{Key: "solve.no_search", Text: "these rules have no sets or runs to search for"})

func register(_ context.Context, r *feature.Registry) error {
	feature.Handle(r, feature.Rule{}, func(call feature.Call, request *protocol.Solve) error {
		rules, setup, err := r.Catalogue.Resolve(engine.Setup{Game: request.Game, Rules: request.Rules})
		if err != nil {
			return refusal.BadInput(err)
		}
		if rules.Solve == nil {
			return noSearch.With()
		}
		var reply protocol.Solution
		// A crafted hand can take long, so it waits its turn among the bots.
		if failed := r.Pool.Run(call.Context(), func() { reply.Solution, err = rules.Solve(setup, request.Pieces) }); failed != nil {
			return failed
		}
		if err != nil {
			return refusal.BadInput(err)
		}
		return call.Reply(protocol.TypeSolution, &reply)
	})
	return nil
}
