package report

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

const (
	// deskRows bounds each of the desk's lists, and foundRows each of a search's.
	deskRows  = 100
	foundRows = 30

	fileSQL = `players.id, players.name, players.regular, players.staff, players.card_hash IS NOT NULL AND players.regular = 0,
		players.banned, players.muted_until, (SELECT count(*) FROM members WHERE members.player = players.id AND seated = 1)`
)

func fileColumns(f *protocol.PlayerFile) []any {
	return []any{&f.Player, &f.Name, &f.Regular, &f.Staff, &f.Applicant, &f.Banned, &f.MutedUntil, &f.Seats}
}

func (all *reports) files(ctx context.Context, where string, args ...any) ([]protocol.PlayerFile, error) {
	return store.List(ctx, all.Store, fileColumns,
		`SELECT `+fileSQL+` FROM players WHERE `+where+` ORDER BY name, id LIMIT $1`, append([]any{deskRows}, args...)...)
}

func (all *reports) desk(request *http.Request, by feature.Player) (any, error) {
	var desk protocol.Desk
	var failed [4]error
	ctx := request.Context()
	desk.Reports, failed[0] = all.queue(ctx, by)
	desk.Applicants, failed[1] = all.files(ctx, `card_hash IS NOT NULL AND regular = 0 AND banned = 0`)
	desk.Muted, failed[2] = all.files(ctx, `muted_until > 0 AND muted_until > $2`, time.Now().UnixMilli())
	desk.Staff, failed[3] = all.files(ctx, `staff = 1`)
	return desk, errors.Join(failed[:]...)
}

// queue shows reports about staff to the owner alone.
func (all *reports) queue(ctx context.Context, by feature.Player) ([]protocol.OpenReport, error) {
	queue, err := store.List(ctx, all.Store, func(r *protocol.OpenReport) []any {
		return append(fileColumns(&r.About), &r.Report, &r.MadeAt, &r.Reporter, &r.Table, &r.Reason)
	}, `SELECT `+fileSQL+`, report, made_at, teller.name, code, reason
		FROM reports JOIN players ON players.id = about JOIN players teller ON teller.id = reporter
		WHERE players.staff <= $2 ORDER BY made_at, report LIMIT $1`, foundRows, store.Bit(by.Owner))
	for i := 0; i < len(queue) && err == nil; i++ {
		queue[i].Chat, err = store.List(ctx, all.Store, func(q *protocol.Quote) []any { return []any{&q.Player, &q.Name, &q.Text} },
			`SELECT player, name, words FROM quotes WHERE report = $1 ORDER BY place`, queue[i].Report)
	}
	return queue, err
}

// find takes part of a name as it looks, a player's id, or a table's code. With no text, it lists the latest.
func (all *reports) find(request *http.Request, _ feature.Player) (any, error) {
	typed, err := text.Optional("text", request.URL.Query().Get("text"), text.MaxChat)
	if err != nil {
		return nil, err
	}
	found := protocol.Found{Players: []protocol.PlayerFile{}, Tables: []protocol.Listing{}}
	code, _ := text.Code(typed)
	wanted := text.Likeness(typed)
	alike := func(name string) bool { return wanted == "" || strings.Contains(text.Likeness(name), wanted) }
	if err := all.findPlayers(request.Context(), &found, feature.PlayerID(typed), code, alike); err != nil {
		return nil, err
	}
	return &found, all.findTables(request.Context(), &found, code, alike)
}

// findPlayers reads every name, since only regulars have their likeness stored.
func (all *reports) findPlayers(ctx context.Context, found *protocol.Found, id, code string, alike func(string) bool) error {
	type row struct {
		id, name string
		atTable  bool
	}
	rows, err := store.List(ctx, all.Store, func(r *row) []any { return []any{&r.id, &r.name, &r.atTable} },
		`SELECT id, name, id IN (SELECT player FROM members WHERE code = $1) FROM players ORDER BY age DESC`, code)
	for _, r := range rows {
		if r.id != id && !r.atTable && !alike(r.name) {
			continue
		}
		if found.More = len(found.Players) == foundRows; found.More {
			break
		}
		file, err := all.files(ctx, `id = $2`, r.id)
		if err != nil {
			return err
		}
		found.Players = append(found.Players, file...)
	}
	return err
}

func (all *reports) findTables(ctx context.Context, found *protocol.Found, code string, alike func(string) bool) error {
	rows, err := store.List(ctx, all.Store, store.Only[[]byte], `SELECT listing FROM tables WHERE listing IS NOT NULL ORDER BY expires DESC, code`)
	sitsThere := func(o *protocol.Occupant) bool { return o != nil && o.Bot == "" && alike(o.Name) }
	for _, stored := range rows {
		var listing protocol.Listing
		if json.Unmarshal(stored, &listing) != nil || (listing.Table != code && !alike(listing.Name) && !slices.ContainsFunc(listing.Seats, sitsThere)) {
			continue
		}
		if len(found.Tables) == foundRows {
			found.More = true
			break
		}
		found.Tables = append(found.Tables, listing)
	}
	return err
}
