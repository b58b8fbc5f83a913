package gateway

import (
	"encoding/json"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/table"
)

var noSearch = engine.Wording{Key: "solve.no_search", Text: "these rules have no sets or runs to search for"}

// solve splits a hand that someone has built. A crafted one can take long, so it waits its turn
// among the bots.
func (c *conn) solve(id json.RawMessage, request *protocol.Solve) error {
	rules, setup, err := c.Catalogue.Resolve(engine.Setup{Game: request.Game, Rules: request.Rules})
	if err != nil {
		return table.BadRequest(err)
	}
	if rules.Solve == nil {
		return table.BadRequest(noSearch.With())
	}
	reply := protocol.Solution{Header: header(protocol.TypeSolution, id)}
	if failed := c.Pool.Run(c.ctx, func() { reply.Solution, err = rules.Solve(setup, request.Pieces) }); failed != nil {
		return failed
	}
	if err != nil {
		return table.BadRequest(err)
	}
	c.reply(reply)
	return nil
}
