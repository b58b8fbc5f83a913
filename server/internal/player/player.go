// Package player is who people are: saying hello, names, cards, devices, bans, and being forgotten.
package player

import (
	"context"
	"embed"
	"time"

	"golang.org/x/time/rate"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the players.
var Feature = feature.Feature{Migrations: migrations, Register: register, Restore: carryOver}

type players struct {
	*feature.Registry
	// A whole tea house shares one address, so these bind only those who come without a token.
	newcomers, keyGuesses, cardGuesses *feature.Limit
	// slowGuesses is the one queue for the cards of every address that has run out of cardGuesses.
	slowGuesses *rate.Limiter
	signIns     *feature.Limit
}

func register(_ context.Context, r *feature.Registry) error {
	p := &players{
		Registry:    r,
		newcomers:   r.Limit(600, 2*time.Second, engine.Wording{Key: "limit.newcomers", Text: "too many new players have come from this address; wait a little"}),
		keyGuesses:  r.Limit(20, 10*time.Second, engine.Wording{Key: "limit.key_guesses", Text: "too many wrong house keys have come from this address; wait a little"}),
		cardGuesses: r.Limit(20, 3*time.Second, engine.Wording{Key: "card.guesses", Text: "this house knows no card with that number, and many wrong ones have come from this address"}),
		slowGuesses: rate.NewLimiter(20, 1),
		signIns:     r.Limit(maxDevices, time.Minute, engine.Wording{Key: "card.sign_ins", Text: "that card has been used too often; wait a minute"}),
	}
	r.Players = p
	feature.Handle(r, feature.Rule{Role: feature.Stranger}, p.hello)
	feature.Handle(r, feature.Rule{Limit: feature.Unmetered}, func(call feature.Call, _ *protocol.Ping) error { return call.OK() })
	feature.Handle(r, feature.Rule{}, p.rename)
	feature.Handle(r, feature.Rule{}, p.profile)
	feature.Handle(r, feature.Rule{Aside: true}, p.forget)
	cards := r.Limit(10, 10*time.Second, engine.Wording{Key: "regulars.many_cards", Text: "that is too many new cards; wait a little"})
	feature.Handle(r, feature.Rule{Limit: cards}, p.card)
	feature.Handle(r, feature.Rule{}, p.devices)
	feature.Handle(r, feature.Rule{}, p.signOut)
	r.Public.HandleFunc("PUT /cookie", p.serveCookie)
	r.Public.HandleFunc("DELETE /cookie", p.serveCookie)
	r.Route("PUT bans/{player}", feature.Staff, p.serveBan(feature.Banned))
	r.Route("DELETE bans/{player}", feature.Staff, p.serveBan(feature.Unbanned))
	r.Route("PATCH players/{player}", feature.Staff, p.change)
	// A card signs in as its regular, so staff cannot issue one.
	r.Route("POST cards", feature.Owner, p.reissue)
	r.OnStatus = append(r.OnStatus, p.describe)
	r.OnSweep = append(r.OnSweep, p.sweep)
	r.OnStart = append(r.OnStart, p.finishForgetting, p.finishBans)
	return nil
}

func (p *players) rename(call feature.Call, request *protocol.Rename) (err error) {
	player := call.Player()
	if player.Name, err = text.Required("name", request.Name, text.MaxName); err != nil {
		return err
	}
	welcome, err := p.welcome(call.Context(), player, call.Session().Token)
	if err != nil {
		return err
	}
	err = p.Store.Write(func(tx *store.Tx) error {
		if err := holdSession(tx, call); err != nil {
			return err
		}
		return setName(tx, player.ID, player.Name)
	})
	if err != nil {
		return err
	}
	if err := p.announce(call.Context(), player.ID); err != nil {
		return err
	}
	return call.Reply(protocol.TypeWelcome, welcome)
}

func (p *players) profile(call feature.Call, request *protocol.AskProfile) error {
	player := call.Player()
	profile := &protocol.Profile{
		Name: player.Name, Tallies: []protocol.Tally{}, Streaks: []protocol.Streak{}, Tables: []protocol.Listing{}, Hands: []protocol.PastHand{},
	}
	for _, add := range p.OnProfile {
		if err := add(call.Context(), player, request, profile); err != nil {
			return err
		}
	}
	return call.Reply(protocol.TypeProfile, profile)
}
