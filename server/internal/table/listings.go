package table

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// prominence is how high the lobby lists a table.
type prominence int

const (
	unlisted prominence = iota
	listedFull
	// listedVacant has room, and nobody present.
	listedVacant
	listedOpen
)

const (
	// overviewRows bounds each of the owner's lists.
	overviewRows = 1000
	// wakeAtOnce bounds the tables that one look at the lobby brings into memory.
	wakeAtOnce = 50
)

var manyTables = engine.Wording{Key: "trouble.tables", Text: "{count} of at most {limit} tables are open. Any more are refused: raise --max-tables."}

// prominence keeps a table that nobody is at out of the lobby, unless it is a lasting one.
func (s *saved) prominence(attended bool) prominence {
	switch {
	case !s.Policy.Public || (!attended && !s.Policy.Lasting):
		return unlisted
	case !s.HasRoom():
		return listedFull
	case attended:
		return listedOpen
	}
	return listedVacant
}

// listing shows a deserted table as a newcomer will find it.
func (all *tables) listing(code string, s *saved, h *hand) protocol.Listing {
	listing := protocol.Listing{
		Table: code, Name: s.Name, Game: s.Setup.Game, Rules: s.Setup.Rules, Options: s.Setup.Options,
		Phase: protocol.PhaseWaiting, Seats: make([]*protocol.Occupant, len(s.Seats)), Public: s.Policy.Public,
	}
	if s.Deserted {
		return listing
	}
	for seat, o := range s.Seats {
		if o != nil {
			listing.Seats[seat] = &protocol.Occupant{Name: o.Name, Bot: o.Bot, Regular: o.Regular, Program: o.Program}
		}
	}
	if listing.Locked = s.Locked; h != nil {
		listing.Phase, listing.Over, listing.Teams = protocol.PhasePlaying, h.phase() == protocol.PhaseOver, h.rules.TeamsOf(s.Setup)
	}
	if len(s.Sheet) > 0 {
		last := s.Sheet[len(s.Sheet)-1]
		listing.Scores, listing.TeamScores = last.Scores, last.TeamScores
	}
	return listing
}

// Listed implements feature.Tables. It reads only limit rows of an index, however many tables there are.
func (all *tables) Listed(ctx context.Context, limit int) ([]json.RawMessage, error) {
	rows, err := store.List(ctx, all.Store, func(row *json.RawMessage) []any { return []any{(*[]byte)(row)} },
		`SELECT listing FROM tables WHERE listed > 0 ORDER BY listed DESC, expires DESC LIMIT $1`, limit)
	return slices.DeleteFunc(rows, func(row json.RawMessage) bool { return !json.Valid(row) }), err
}

// Listing implements feature.Tables.
func (all *tables) Listing(ctx context.Context, code string) (listing protocol.Listing, err error) {
	var stored []byte
	if err := all.Store.One(ctx, `SELECT listing FROM tables WHERE code = $1 AND listing IS NOT NULL`, []any{code}, &stored); err != nil {
		return listing, err
	}
	return listing, json.Unmarshal(stored, &listing)
}

// appendListing passes over one that cannot be read, which must not hide the others.
func appendListing(listings []protocol.Listing, stored []byte) []protocol.Listing {
	var listing protocol.Listing
	if json.Unmarshal(stored, &listing) != nil {
		return listings
	}
	return append(listings, listing)
}

// unlistOrphans takes the tables of dead nodes out of the lobby and out of quick match. Whoever
// loads one lists it again.
func (all *tables) unlistOrphans(ctx context.Context) error {
	orphans, err := store.List(ctx, all.Store, func(t *cluster.Tenure) []any { return []any{&t.Code, &t.Epoch} },
		`SELECT code, epoch FROM tables WHERE listed > 0 AND standing = $1 AND `+all.orphaned(), 0, all.node.ID())
	if err != nil || len(orphans) == 0 {
		return err
	}
	return all.Store.Write(func(tx *store.Tx) error {
		for _, orphan := range orphans {
			tx.Exec(`UPDATE tables SET listed = 0, quick = NULL WHERE code = $1 AND epoch = $2`, orphan.Code, orphan.Epoch)
		}
		return nil
	})
}

// wakeListed loads the lasting tables that are listed as full, since only one in memory can find
// that it is deserted.
func (all *tables) wakeListed(ctx context.Context) error {
	codes, err := store.List(ctx, all.Store, store.Only[string],
		`SELECT code FROM tables WHERE listed > 0 AND listed = $3 AND standing = 1 AND `+all.orphaned()+` LIMIT $1`, wakeAtOnce, all.node.ID(), int(listedFull))
	for _, code := range codes {
		if _, failed := all.node.Locate(ctx, code); !errors.Is(failed, cluster.ErrMoved) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// membership is a table that knows a player.
type membership struct {
	code    string
	seated  bool
	listing []byte
}

// memberships lists a player's tables, the most recently changed first.
func (all *tables) memberships(ctx context.Context, player string) ([]membership, error) {
	return store.List(ctx, all.Store, func(m *membership) []any { return []any{&m.code, &m.seated, &m.listing} },
		`SELECT code, seated, listing FROM members JOIN tables USING (code) WHERE player = $1 ORDER BY expires DESC, code`, player)
}

func (all *tables) listSeats(ctx context.Context, player feature.Player, welcome *protocol.Welcome) error {
	memberships, err := all.memberships(ctx, player.ID)
	for _, m := range memberships {
		if m.seated {
			welcome.Tables = append(welcome.Tables, m.code)
		}
	}
	return err
}

func (all *tables) listTables(ctx context.Context, player feature.Player, _ *protocol.AskProfile, profile *protocol.Profile) error {
	memberships, err := all.memberships(ctx, player.ID)
	for _, m := range memberships {
		profile.Tables = appendListing(profile.Tables, m.listing)
	}
	return err
}

// describe lists for the owner the tables that are in some node's memory or in the lobby, and who sits at them.
func (all *tables) describe(ctx context.Context, status *protocol.OwnerStatus) error {
	if count := all.node.Tables(); feature.NearLimit(count, all.Config.MaxTables) {
		status.Troubles = append(status.Troubles, manyTables.With("count", count, "limit", all.Config.MaxTables))
	}
	live := `SELECT code FROM tables WHERE owner IS NOT NULL AND NOT ` + all.orphaned() + ` UNION SELECT code FROM tables WHERE listed > 0`
	listings, err := store.List(ctx, all.Store, store.Only[[]byte],
		`SELECT listing FROM tables WHERE code IN (`+live+`) ORDER BY expires DESC, code LIMIT $1`, overviewRows, all.node.ID())
	if err != nil {
		return err
	}
	for _, stored := range listings {
		status.Tables = appendListing(status.Tables, stored)
	}
	type seated struct{ id, name, code string }
	rows, err := store.List(ctx, all.Store, func(s *seated) []any { return []any{&s.id, &s.name, &s.code} },
		`SELECT id, name, code FROM members JOIN players ON id = player
		WHERE seated = 1 AND banned = 0 AND code IN (`+live+`) ORDER BY name, id, code LIMIT $1`, overviewRows, all.node.ID())
	for i, row := range rows {
		if i == 0 || row.id != rows[i-1].id {
			status.Players = append(status.Players, protocol.KnownPlayer{ID: row.id, Name: row.name})
		}
		known := &status.Players[len(status.Players)-1]
		known.Tables = append(known.Tables, row.code)
	}
	return err
}
