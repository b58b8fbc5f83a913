package tournament

import (
	"context"
	"encoding/json"
	"time"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

const (
	mostListed = 100
	// lingers is how long a tournament is current after its last change.
	lingers = 6 * time.Hour
)

func listingOf(t stored) protocol.TournamentListing {
	listing := protocol.TournamentListing{
		Tournament: t.code, Name: t.Settings.Name, Game: t.Settings.Game, Rules: t.Settings.Rules, Format: t.Settings.Format,
		Entrants: len(t.Entrants), Round: len(t.Rounds), Over: t.Over(),
	}
	for _, champion := range t.Champions() {
		listing.Champions = append(listing.Champions, t.Entrants[champion].Names())
	}
	return listing
}

type listedRow struct {
	listing          string
	created, changed int64
	// place is -1 for someone who is not an entrant.
	place int
}

func (s *tournaments) list(ctx context.Context, viewer feature.Player, mine bool) (*protocol.Tournaments, error) {
	query := `SELECT listing, created, changed, COALESCE(place, -1) FROM tournaments
		LEFT JOIN tournament_players ON tournament = code AND player = $1
		WHERE phase <> 'deleted' ORDER BY phase, created DESC LIMIT $2`
	if mine {
		query = `SELECT listing, created, changed, place FROM tournament_players JOIN tournaments ON tournament = code
			WHERE player = $1 ORDER BY phase, created DESC LIMIT $2`
	}
	rows, err := store.List(ctx, s.Store, func(r *listedRow) []any { return []any{&r.listing, &r.created, &r.changed, &r.place} },
		query, viewer.ID, mostListed)
	if err != nil {
		return nil, err
	}
	list := &protocol.Tournaments{
		Header:      protocol.Header{Type: protocol.TypeTournaments},
		Tournaments: make([]protocol.TournamentListing, len(rows)), Staff: viewer.Role() >= feature.Staff,
	}
	for i, row := range rows {
		listing := &list.Tournaments[i]
		if err := json.Unmarshal([]byte(row.listing), listing); err != nil {
			return nil, err
		}
		listing.Created, listing.Entered, listing.Place = row.created, row.place >= 0, max(row.place, 0)
		listing.Current = time.Since(time.UnixMilli(row.changed)).Abs() < lingers
	}
	return list, nil
}
