package gateway

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"strings"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

var (
	helloFirst    = engine.Wording{Key: "hello.first", Text: "say hello first"}
	helloTwice    = engine.Wording{Key: "hello.twice", Text: "this connection has said hello already"}
	wrongProtocol = engine.Wording{Key: "hello.protocol", Text: "this server speaks protocol {version}, not {sent}"}
	unknownToken  = engine.Wording{Key: "hello.unknown_token", Text: "this house does not know that token"}
	needsKey      = engine.Wording{Key: "hello.house_key", Text: "this house is closed to strangers: it needs the right house key"}
	banned        = engine.Wording{Key: "hello.banned", Text: "the owner has banned you from this house"}
	manyKeys      = engine.Wording{Key: "limit.key_guesses", Text: "too many wrong house keys have come from this address; wait a little"}
	manyNewcomers = engine.Wording{Key: "limit.newcomers", Text: "too many new players have come from this address; wait a little"}
)

func (c *conn) hello(id json.RawMessage, request *protocol.Hello) (err error) {
	switch {
	case c.person().ID != "":
		return protocol.Refuse(protocol.CodeBadRequest, helloTwice.With())
	case request.Protocol != protocol.Version:
		return protocol.Refuse(protocol.CodeBadRequest, wrongProtocol.With("version", protocol.Version, "sent", request.Protocol))
	}
	var player store.Player
	token := request.Token
	if token == "" {
		player, token, err = c.enrol(request)
	} else {
		player, err = c.recall(token)
	}
	if err != nil {
		return err
	}
	c.token, c.newcomer = token, request.Token == ""
	welcome, err := c.welcome(id, table.Person{ID: player.ID, Name: player.Name})
	if err != nil {
		return err
	}
	c.identity.Store(&table.Person{ID: player.ID, Name: player.Name})
	if c.recognise(c, player.ID) {
		c.watchdog.Reset(c.Tuning.Quiet)
		c.reply(welcome)
	}
	return nil
}

func (c *conn) recall(token string) (store.Player, error) {
	player, err := c.Store.PlayerByToken(c.ctx, token)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = protocol.Refuse(protocol.CodeUnauthorized, unknownToken.With())
	case player.Banned:
		err = protocol.Refuse(protocol.CodeBanned, banned.With())
	}
	return player, err
}

func (c *conn) enrol(request *protocol.Hello) (player store.Player, token string, err error) {
	if err := c.checkKey(strings.TrimSpace(request.Key)); err != nil {
		return player, "", err
	}
	if player.Name, err = text.Required("name", request.Name, text.MaxName); err != nil {
		return player, "", err
	}
	if !c.Limits.Newcomers.Spend(c.address) {
		return player, "", protocol.Refuse(protocol.CodeRateLimited, manyNewcomers.With())
	}
	player.ID, token = uuid.NewString(), rand.Text()
	if err := c.Store.AddPlayer(player, token); err != nil {
		c.Log.Error("a new player cannot be stored", zap.Error(err))
		return player, "", table.NotSaved()
	}
	return player, token, nil
}

func (c *conn) checkKey(key string) error {
	if c.HouseKey == "" {
		return nil
	}
	if key != "" && c.Limits.KeyGuesses.Spent(c.address) {
		return protocol.Refuse(protocol.CodeRateLimited, manyKeys.With())
	}
	given, wanted := sha256.Sum256([]byte(key)), sha256.Sum256([]byte(strings.TrimSpace(c.HouseKey)))
	if key != "" && subtle.ConstantTimeCompare(given[:], wanted[:]) == 1 {
		return nil
	}
	if key != "" {
		c.Limits.KeyGuesses.Spend(c.address)
	}
	return protocol.Refuse(protocol.CodeHouseKey, needsKey.With())
}

func (c *conn) welcome(id json.RawMessage, person table.Person) (protocol.Welcome, error) {
	welcome := protocol.Welcome{
		Header: header(protocol.TypeWelcome, id), Player: person.ID, Name: person.Name, Token: c.token,
		Tables: []string{}, House: c.House.Current(),
	}
	memberships, err := c.Store.Memberships(c.ctx, person.ID)
	for _, membership := range memberships {
		if membership.Seated {
			welcome.Tables = append(welcome.Tables, membership.Code)
		}
	}
	return welcome, err
}

func (c *conn) rename(id json.RawMessage, request *protocol.Rename) (err error) {
	person := c.person()
	if person.Name, err = text.Required("name", request.Name, text.MaxName); err != nil {
		return err
	}
	welcome, err := c.welcome(id, person)
	if err != nil {
		return err
	}
	if err := c.Store.Rename(person.ID, person.Name); err != nil {
		return err
	}
	c.eachOf(person.ID, func(own *conn) { own.identity.Store(&person) })
	c.reply(welcome)
	return nil
}

func (c *conn) forget(id json.RawMessage) error {
	player := c.person().ID
	if err := c.Unseat(c.ctx, player); err != nil {
		return err
	}
	if err := c.Store.Forget(player); err != nil {
		return err
	}
	c.ok(id)
	c.eachOf(player, func(own *conn) { own.socket.Close(protocol.CloseForgotten, "this player's data has been deleted") })
	return nil
}

// Unseat makes a player leave every table that knows them.
func (g *Gateway) Unseat(ctx context.Context, player string) error {
	memberships, err := g.Store.Memberships(ctx, player)
	if err != nil {
		return err
	}
	for _, membership := range memberships {
		leave := table.Call{Request: &protocol.Leave{At: protocol.At{Table: membership.Code}}}
		err := g.Node.CallFor(ctx, table.Person{ID: player}, membership.Code, leave)
		if err != nil && !hasCode(err, protocol.CodeNoSuchTable) && !table.IsUnreadable(err) {
			return err
		}
	}
	return nil
}

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*protocol.Error](err)
	return ok && refusal.Code == code
}
