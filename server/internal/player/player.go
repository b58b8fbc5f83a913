// Package player is who people are: saying hello, names, bans, and being forgotten.
package player

import (
	"context"
	"net/http"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/text"
)

// Feature is the players.
var Feature = feature.Feature{Register: register}

type players struct {
	*feature.Registry
	// A whole tea house shares one address, so these bind only those who come without a token.
	newcomers, keyGuesses *feature.Limit
}

func register(_ context.Context, r *feature.Registry) error {
	p := &players{
		Registry:   r,
		newcomers:  r.Limit(120, 5*time.Second, engine.Wording{Key: "limit.newcomers", Text: "too many new players have come from this address; wait a little"}),
		keyGuesses: r.Limit(20, 10*time.Second, engine.Wording{Key: "limit.key_guesses", Text: "too many wrong house keys have come from this address; wait a little"}),
	}
	r.Players = p
	feature.Handle(r, feature.Rule{Role: feature.Stranger}, p.hello)
	feature.Handle(r, feature.Rule{Limit: feature.Unmetered}, func(call feature.Call, _ *protocol.Ping) error { return call.OK() })
	feature.Handle(r, feature.Rule{}, p.rename)
	feature.Handle(r, feature.Rule{}, p.profile)
	feature.Handle(r, feature.Rule{}, p.forget)
	for pattern, banned := range map[string]bool{"PUT bans/{player}": true, "DELETE bans/{player}": false} {
		r.Route(pattern, feature.Owner, func(request *http.Request, _ feature.Player) (any, error) {
			return nil, p.Ban(request.Context(), request.PathValue("player"), banned)
		})
	}
	r.OnStatus = append(r.OnStatus, p.describe)
	r.OnSweep = append(r.OnSweep, p.sweep)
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
	if err := p.Store.Change(`UPDATE players SET name = $2 WHERE id = $1`, player.ID, player.Name); err != nil {
		return err
	}
	if err := p.Sockets.Update(player); err != nil {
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
