package gateway

import (
	"encoding/json"
	"maps"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/limit"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

var (
	manyGuesses = engine.Wording{Key: "limit.guesses", Text: "too many wrong table codes; wait a little"}
	manyCreates = engine.Wording{Key: "limit.creates", Text: "that is too many new tables; wait a little"}
	manySeats   = engine.Wording{Key: "limit.seats", Text: "you can sit at {limit} tables at once; leave one first"}
	manyFollows = engine.Wording{Key: "limit.follows", Text: "a connection can follow {limit} tables at once"}
	manyChats   = engine.Wording{Key: "limit.chat", Text: "you are talking too fast; wait a moment"}
	manyHints   = engine.Wording{Key: "limit.hints", Text: "that is too many hints; wait a moment"}
)

type tableRequest interface {
	protocol.Request
	TableCode() string
}

func (c *conn) toTable(id json.RawMessage, request tableRequest) error {
	code, wellFormed := text.Code(request.TableCode())
	if !wellFormed {
		return cluster.NoSuchTable(request.TableCode())
	}
	if err := c.checkLimits(code, request); err != nil {
		return err
	}
	call := table.Call{ID: id, Request: request}
	if _, isHint := request.(*protocol.AskHint); isHint {
		c.answerAside(id, func() error { return c.noteMiss(newLine(c, code).call(call)) })
		return nil
	}
	return c.noteMiss(c.call(code, call))
}

func (c *conn) call(code string, call table.Call) error {
	l := c.lines[code]
	if l == nil {
		l = newLine(c, code)
	}
	err := l.call(call)
	if !l.following.Load() {
		delete(c.lines, code)
		return err
	}
	if c.lines == nil {
		c.lines = map[string]*line{}
	}
	c.lines[code] = l
	return err
}

func (c *conn) noteMiss(err error) error {
	if hasCode(err, protocol.CodeNoSuchTable) {
		c.Limits.Guesses.Spend(c.person().ID)
		c.Limits.AddressGuesses.Spend(c.address)
	}
	return err
}

func (c *conn) checkLimits(code string, request protocol.Request) error {
	if !c.Limits.Counted {
		return nil
	}
	l := c.lines[code]
	following := l != nil && l.following.Load()
	outOfGuesses := !following && (c.Limits.Guesses.Spent(c.person().ID) || (c.newcomer && c.Limits.AddressGuesses.Spent(c.address)))
	if outOfGuesses {
		// One's own table is no guess.
		if _, member, err := c.seats(code); err != nil {
			return err
		} else if !member {
			return protocol.Refuse(protocol.CodeRateLimited, manyGuesses.With())
		}
	}
	switch request.(type) {
	case *protocol.Say:
		return c.spend(c.Limits.Chat, manyChats)
	case *protocol.AskHint:
		return c.spend(c.Limits.Hints, manyHints)
	case *protocol.Watch:
		return c.checkRoomToFollow(code)
	case *protocol.Join, *protocol.Sit, *protocol.Claim:
		return c.checkRoomToSit(code)
	}
	return nil
}

// seats counts the player's seats at other tables, and reports whether this one knows them.
func (c *conn) seats(code string) (elsewhere int, member bool, err error) {
	memberships, err := c.Store.Memberships(c.ctx, c.person().ID)
	for _, membership := range memberships {
		if membership.Code == code {
			member = true
		} else if membership.Seated {
			elsewhere++
		}
	}
	return elsewhere, member, err
}

func (c *conn) checkRoomToFollow(code string) error {
	maps.DeleteFunc(c.lines, func(_ string, l *line) bool { return !l.following.Load() })
	if c.lines[code] == nil && len(c.lines) >= limit.TablesPerSocket {
		return protocol.Refuse(protocol.CodeRateLimited, manyFollows.With("limit", limit.TablesPerSocket))
	}
	return nil
}

func (c *conn) checkRoomToSit(code string) error {
	elsewhere, member, err := c.seats(code)
	if err != nil {
		return err
	}
	if elsewhere >= limit.TablesPerPlayer && !member {
		return protocol.Refuse(protocol.CodeRateLimited, manySeats.With("limit", limit.TablesPerPlayer))
	}
	return c.checkRoomToFollow(code)
}

func (c *conn) checkRoomToCreate() error {
	if !c.Limits.Counted {
		return nil
	}
	if err := c.checkRoomToSit(""); err != nil {
		return err
	}
	return c.spend(c.Limits.Creates, manyCreates)
}

func (c *conn) join(id json.RawMessage, code string) error {
	return c.call(code, table.Call{ID: id, Request: &protocol.Join{At: protocol.At{Table: code}}})
}

func (c *conn) create(id json.RawMessage, request *protocol.Create) error {
	if err := c.checkRoomToCreate(); err != nil {
		return err
	}
	code, err := c.Lobby.Create(request, c.person())
	if err != nil {
		return err
	}
	return c.join(id, code)
}

// quick looks again if the table fills or closes while the player is on the way to it.
func (c *conn) quick(id json.RawMessage, request *protocol.Quick) error {
	if err := c.checkRoomToCreate(); err != nil {
		return err
	}
	return c.Node.Persist(c.ctx, func() error {
		code, err := c.Lobby.Quick(c.ctx, request, c.person())
		if err == nil {
			err = c.join(id, code)
		}
		if hasCode(err, protocol.CodeTableFull) || hasCode(err, protocol.CodeNoSuchTable) {
			return table.ErrMoved
		}
		return err
	})
}
