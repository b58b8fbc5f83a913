package gateway

import (
	"encoding/json"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/archive"
	"teahouse/server/internal/limit"
	"teahouse/server/internal/table"
)

var (
	manyLookups = engine.Wording{Key: "limit.lookups", Text: "that is too many requests; wait a moment"}
	manyReviews = engine.Wording{Key: "limit.reviews", Text: "that is too many reviews; wait a little"}
)

// Catalogue is what the house offers.
func Catalogue(games engine.Catalogue, re json.RawMessage) protocol.Catalogue {
	return protocol.Catalogue{Header: header(protocol.TypeCatalogue, re), Games: games, Settings: table.Settings(), Phrases: table.Phrases()}
}

// route returns nil once a request has been answered, or will be.
func (c *conn) route(id json.RawMessage, request protocol.Request) error {
	if hello, ok := request.(*protocol.Hello); ok {
		return c.hello(id, hello)
	}
	if c.person().ID == "" {
		return protocol.Refuse(protocol.CodeUnauthorized, helloFirst.With())
	}
	switch request := request.(type) {
	case tableRequest:
		return c.toTable(id, request)
	case *protocol.Ping:
		c.ok(id)
		return nil
	case *protocol.Create:
		return c.create(id, request)
	case *protocol.Quick:
		return c.quick(id, request)
	case *protocol.AskReview:
		return c.review(id, request)
	}
	if err := c.spend(c.Limits.Lookups, manyLookups); err != nil {
		return err
	}
	return c.lookUp(id, request)
}

func (c *conn) lookUp(id json.RawMessage, request protocol.Request) error {
	switch request := request.(type) {
	case *protocol.AskLobby:
		return c.Lobby.Ask(c.ctx, c, id, request.Follow)
	case *protocol.Rename:
		return c.rename(id, request)
	case *protocol.Forget:
		return c.forget(id)
	case *protocol.AskCatalogue:
		c.reply(Catalogue(c.Catalogue, id))
	case *protocol.AskProfile:
		profile, err := archive.Archive{Services: c.Services}.Profile(c.ctx, c.person(), request.Before)
		if err != nil {
			return err
		}
		profile.Header = header(protocol.TypeProfile, id)
		c.reply(profile)
	case *protocol.Solve:
		return c.solve(id, request)
	default:
		panic("a request without a route")
	}
	return nil
}

func (c *conn) review(id json.RawMessage, request *protocol.AskReview) error {
	if err := c.spend(c.Limits.Reviews, manyReviews); err != nil {
		return err
	}
	c.answerAside(id, func() error {
		review, err := archive.Archive{Services: c.Services}.Review(c.ctx, c.person().ID, request.Replay)
		if err == nil {
			review.Header = header(protocol.TypeReview, id)
			c.reply(review)
		}
		return err
	})
	return nil
}

// spend takes one from this player's share of a budget, or refuses.
func (c *conn) spend(budget *limit.Budget, why engine.Wording) error {
	if budget.Spend(c.person().ID) {
		return nil
	}
	return protocol.Refuse(protocol.CodeRateLimited, why.With())
}
