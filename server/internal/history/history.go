// Package history keeps finished hands, and answers for them: records, replays, reviews and each
// player's results.
package history

import (
	"context"
	"embed"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// handsPerPage bounds a profile's list.
var pastHands = store.Pager[protocol.PastHand]{
	Size: 30,
	Columns: func(p *protocol.PastHand) []any {
		return []any{&p.Replay, &p.Game, &p.Rules, &p.EndedAt, &p.Seat, &p.Outcome}
	},
	Key: func(p protocol.PastHand) int64 { return p.EndedAt },
}

// Feature is the finished hands.
var Feature = feature.Feature{Migrations: migrations, Register: register}

//go:embed migrations/*.sql
var migrations embed.FS

type history struct {
	*feature.Registry
	reviews queue
	// downloads and longDownloads hold one item for each that is under way.
	downloads, longDownloads chan struct{}
}

func register(_ context.Context, r *feature.Registry) error {
	h := &history{Registry: r, downloads: make(chan struct{}, downloadsAtOnce), longDownloads: make(chan struct{}, longDownloads)}
	reviews := r.Limit(4, 15*time.Second, engine.Wording{Key: "limit.reviews", Text: "that is too many reviews; wait a little"})
	feature.Handle(r, feature.Rule{Limit: reviews, Aside: true, Stores: 2 << 10}, h.review)
	r.Get("/records/{table}/{hand}", h.serveRecord)
	r.Get("/replays/{id}", h.serveReplay)
	r.OnHand = append(r.OnHand, h.keep)
	r.OnProfile = append(r.OnProfile, h.describe)
	r.OnForget = append(r.OnForget, h.forget)
	r.OnSweep = append(r.OnSweep, h.sweep)
	return nil
}

// notes is stored as JSON beside a record, and only ever gains fields.
type notes struct {
	// Bots is the level in each seat at the deal, or of the stand-in that played it; empty for a person.
	Bots []string `json:"bots"`
	// StoodIn is the places, among the record's moves, of those that a bot made for a person.
	StoodIn []int `json:"stood_in,omitempty"`
}

func (h *history) keep(tx *store.Tx, event feature.HandEvent) {
	if event.Kind != feature.HandEnded {
		return
	}
	ended := event.Ended
	kept := notes{Bots: slices.Clone(event.Bots), StoodIn: ended.StoodIn}
	for seat, player := range event.Players {
		switch {
		case player == "":
		case ended.Results[seat] == "":
			kept.Bots[seat] = engine.LevelRegular
		default:
			tx.Exec(`INSERT INTO results (replay, seat, player, game, rules, outcome, ended_at)
				SELECT $1, $2, id, $4, $5, $6, $7 FROM players WHERE id = $3`,
				event.Replay, seat, player, event.Setup.Game, event.Setup.Rules, ended.Results[seat], ended.EndedAt)
		}
	}
	tx.Exec(`INSERT INTO hands (replay, code, number, age, notes, record, packed) VALUES ($1, $2, $3, $4, $5, '', $6)`,
		event.Replay, event.Table, event.Number, h.Store.Age(), string(feature.Encode(kept)), pack(ended.Record))
}

func (h *history) describe(ctx context.Context, player feature.Player, request *protocol.AskProfile, profile *protocol.Profile) (err error) {
	profile.Tallies, err = store.List(ctx, h.Store, func(t *protocol.Tally) []any { return []any{&t.Game, &t.Rules, &t.Played, &t.Won, &t.Drawn} },
		`SELECT game, rules, count(*), count(*) FILTER (WHERE outcome = $2), count(*) FILTER (WHERE outcome = $3)
		FROM results WHERE player = $1 GROUP BY game, rules ORDER BY game, rules`, player.ID, protocol.OutcomeWon, protocol.OutcomeDrawn)
	if err != nil {
		return err
	}
	profile.Hands, _, err = pastHands.Page(ctx, h.Store, request.Before, `SELECT replay, game, rules, ended_at, seat, outcome FROM results
		WHERE player = $3 AND ended_at < $1 ORDER BY ended_at DESC LIMIT $2`, player.ID)
	return err
}

// The || keeps SQLite from going through all of the player's results to find each one.
const forgetResultSQL = `DELETE FROM results WHERE replay = $1 AND player || '' = $2`

// forget leaves the records, which name nobody.
func (h *history) forget(ctx context.Context, player string) error {
	return h.Store.Sweep(ctx, func(tx *store.Tx, replay string) {
		tx.Exec(forgetResultSQL, replay, player)
	}, `SELECT replay FROM results WHERE player = $2 LIMIT $1`, player)
}

func (h *history) sweep(ctx context.Context) error {
	return h.Store.Sweep(ctx, func(tx *store.Tx, replay string) {
		tx.Exec(`DELETE FROM hands WHERE replay = $1`, replay)
		tx.Exec(`DELETE FROM reviews WHERE replay = $1`, replay)
		tx.Exec(`DELETE FROM results WHERE replay = $1`, replay)
	}, `SELECT replay FROM hands WHERE age < $2 LIMIT $1`, h.Store.AgeIn(-h.Config.KeepHands))
}
