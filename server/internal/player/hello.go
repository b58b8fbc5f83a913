package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"time"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

var (
	helloTwice    = refusal.BadRequest(engine.Wording{Key: "hello.twice", Text: "this connection has said hello already"})
	wrongProtocol = refusal.BadRequest(engine.Wording{Key: "hello.protocol", Text: "this server speaks protocol {version}, not {sent}"})
	needsKey      = refusal.New(protocol.CodeHouseKey, engine.Wording{Key: "hello.house_key", Text: "this house is closed to strangers: it needs the right house key"})
	banned        = refusal.New(protocol.CodeBanned, engine.Wording{Key: "hello.banned", Text: "the owner has banned you from this house"})
)

func (p *players) hello(call feature.Call, request *protocol.Hello) error {
	switch {
	case call.Player().ID != "":
		return helloTwice.With()
	case request.Protocol != protocol.Version:
		return wrongProtocol.With("version", protocol.Version, "sent", request.Protocol)
	}
	// Sockets whose people have given up must not pile up behind a database that does not answer.
	ctx, cancel := context.WithTimeout(call.Context(), p.Tuning.Hello)
	defer cancel()
	player, session, err := p.identify(ctx, call, request)
	if err != nil {
		return err
	}
	stored := player
	player.Program, session.Device = request.Bot, deviceOf(hashToken(session.Token))
	welcome, err := p.welcome(ctx, player, session.Token)
	if err != nil || !call.SignIn(player, session) {
		return err
	}
	if !session.Newcomer {
		// A ban, a forget or any other change that came in between has not seen this socket.
		switch latest, err := p.ByToken(ctx, session.Token); {
		case banned.Matches(err):
			return p.expelBanned(player.ID)
		case refusal.UnknownToken.Matches(err):
			return p.expelDevice(player.ID, session.Device)
		case err == nil && latest != stored:
			defer func() { _ = p.announce(ctx, player.ID) }() // the next hello mends a failure
		}
	}
	return call.Reply(protocol.TypeWelcome, welcome)
}

// identify takes a card, or else a token, or else the cookie if it is asked to, or else a new name.
func (p *players) identify(ctx context.Context, call feature.Call, request *protocol.Hello) (player feature.Player, session feature.Session, err error) {
	session.Token = request.Token
	if request.Cookie && session.Token == "" {
		if session.Token, err = p.tokenInCookie(ctx, call); err != nil {
			return player, session, err
		}
	}
	switch {
	case request.Card != "":
		player, session.Token, err = p.byCard(ctx, call.Address(), request)
	case session.Token != "":
		player, err = p.ByToken(ctx, session.Token)
	default:
		session.Newcomer = true
		player, session.Token, err = p.enrol(ctx, call.Address(), request)
	}
	return player, session, err
}

func (p *players) welcome(ctx context.Context, player feature.Player, token string) (*protocol.Welcome, error) {
	welcome := &protocol.Welcome{
		Player: player.ID, Name: player.Name, Token: token, Tables: []string{}, Regular: player.Regular, Staff: player.Staff,
		Applicant: player.Applicant, MutedUntil: player.MutedUntil,
	}
	for _, add := range p.OnWelcome {
		if err := add(ctx, player, welcome); err != nil {
			return nil, err
		}
	}
	return welcome, nil
}

// Tokens are long and random, so a fast hash without salt keeps them safe.
func hashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// tokenSQL is true of the player whose token has the hash $1.
const tokenSQL = `token_hash = $1 OR id = (SELECT player FROM devices WHERE token_hash = $1)`

const playerColumns = `id, name, regular, staff, card_hash IS NOT NULL AND regular = 0, muted_until`

func columns(p *feature.Player) []any {
	return []any{&p.ID, &p.Name, &p.Regular, &p.Staff, &p.Applicant, &p.MutedUntil}
}

// Find implements feature.Players.
func (p *players) Find(ctx context.Context, id string) (player feature.Player, err error) {
	err = p.Store.One(ctx, `SELECT `+playerColumns+` FROM players WHERE id = $1`, []any{id}, columns(&player)...)
	return player, err
}

// ByToken implements feature.Players, and notes that the player came back.
func (p *players) ByToken(ctx context.Context, token string) (player feature.Player, err error) {
	var isBanned bool
	var seen int64
	var deviceSeen sql.NullInt64
	hash := hashToken(token)
	err = p.Store.One(ctx, `SELECT `+playerColumns+`, banned, age, (SELECT seen_at FROM devices WHERE token_hash = $1) FROM players
		WHERE `+tokenSQL,
		[]any{hash}, append(columns(&player), &isBanned, &seen, &deviceSeen)...)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = refusal.UnknownToken.With()
	case isBanned:
		err = banned.With()
	case err == nil && seen <= p.Store.AgeIn(-24*time.Hour):
		// A full disk must not keep a known player out.
		_ = p.Store.Exec(`UPDATE players SET age = $2 WHERE id = $1`, player.ID, p.Store.Age())
	}
	if err == nil && deviceSeen.Valid && time.Since(time.UnixMilli(deviceSeen.Int64)).Abs() > seenWithin {
		_ = p.Store.Exec(`UPDATE devices SET seen_at = $2 WHERE token_hash = $1`, hash, time.Now().UnixMilli())
	}
	return player, err
}

func (p *players) enrol(ctx context.Context, address string, request *protocol.Hello) (player feature.Player, token string, err error) {
	if err := p.checkKey(ctx, address, request.Key); err != nil {
		return player, "", err
	}
	if player.Name, err = text.Required("name", request.Name, text.MaxName); err != nil {
		return player, "", err
	}
	if err := p.newcomers.Spend(address); err != nil {
		return player, "", err
	}
	player.ID, token = uuid.NewString(), rand.Text()
	err = p.Store.Exec(`INSERT INTO players (id, token_hash, name, banned, age) VALUES ($1, $2, $3, 0, $4)`,
		player.ID, hashToken(token), player.Name, p.Store.Age())
	if err != nil {
		p.Log.Error("a new player cannot be stored", zap.Error(err))
		return player, "", refusal.NotSaved.With()
	}
	return player, token, nil
}

func (p *players) checkKey(ctx context.Context, address, key string) error {
	if open, err := p.House.Admits(ctx, ""); open || err != nil {
		return err
	}
	if key == "" {
		return needsKey.With()
	}
	if err := p.keyGuesses.Check(address); err != nil {
		return err
	}
	if right, err := p.House.Admits(ctx, key); right || err != nil {
		return err
	}
	_ = p.keyGuesses.Spend(address)
	return needsKey.With()
}
