// Package wall gathers what the house shows to the whole room.
package wall

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/feed"
)

// Feature is the wall.
var Feature = feature.Feature{Register: register}

// As much as a television can show in turn.
const (
	mostTables   = 50
	mostRuleSets = 4
	mostRows     = 8
)

func register(_ context.Context, r *feature.Registry) error {
	topic := feed.Topic{Key: "wall", Type: protocol.TypeWall, Read: func(ctx context.Context) (feed.Message, error) {
		return read(ctx, r.Services)
	}}
	feature.Handle(r, feature.Rule{}, func(call feature.Call, request *protocol.AskWall) error {
		return r.Follow(call, topic, request.Follow)
	})
	return nil
}

// read leaves out the part of a feature that the house does not have.
func read(ctx context.Context, s *feature.Services) (wall *protocol.Wall, err error) {
	wall = &protocol.Wall{Live: []protocol.LiveScore{}}
	if s.Pads != nil {
		pads, err := s.Pads.Shown(ctx)
		if err != nil {
			return nil, err
		}
		wall.Live = append(wall.Live, pads...)
	}
	tables, err := publicTables(ctx, s)
	if wall.Live = append(wall.Live, tables...); err == nil && s.Scorebook != nil {
		wall.Standings, err = s.Scorebook.Leaders(ctx, mostRuleSets, mostRows)
	}
	return wall, err
}

// publicTables knows only what the lobby lists, and so no piece and no private table.
func publicTables(ctx context.Context, s *feature.Services) (live []protocol.LiveScore, _ error) {
	encoded, err := s.Tables.Listed(ctx, mostTables)
	if err != nil {
		return nil, err
	}
	listings := make([]protocol.Listing, len(encoded))
	for i := range listings {
		if err := json.Unmarshal(encoded[i], &listings[i]); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(listings, func(a, b protocol.Listing) int { return cmp.Compare(a.Table, b.Table) })
	for _, table := range listings {
		if table.Public && table.Phase == protocol.PhasePlaying {
			live = append(live, liveScore(table))
		}
	}
	return live, nil
}

func liveScore(table protocol.Listing) protocol.LiveScore {
	names, totals := make([]string, len(table.Seats)), table.Scores
	var bots []engine.Seat
	for seat, occupant := range table.Seats {
		if occupant == nil {
			continue
		}
		if names[seat] = occupant.Name; occupant.Bot != "" {
			bots = append(bots, seat)
		}
	}
	if len(table.Teams) > 0 {
		totals = table.TeamScores
	}
	return protocol.LiveScore{
		Title: table.Name, Game: table.Game, Rules: table.Rules, Over: table.Over,
		Sides: feature.SideScores(names, bots, table.Teams, totals, nil),
	}
}
