package report

import (
	"context"
	"math"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/outcome"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

const (
	// walkOutsCount is how long a walk-out is held against a player.
	walkOutsCount = 24 * time.Hour
	// freeWalkOuts allows for a flat battery and a call home.
	freeWalkOuts = 2
	firstWait    = 2 * time.Minute
	doublings    = 4
)

var mustWait = refusal.RateLimited(engine.Wording{
	Key: "limit.walk_outs", Text: "{name} has left several quick matches unfinished, and can begin another in {minutes} min",
})

// waitAfter is the time from the latest of so many walk-outs to the next quick match.
func waitAfter(walkOuts int) time.Duration {
	if walkOuts <= freeWalkOuts {
		return 0
	}
	return firstWait << min(walkOuts-freeWalkOuts-1, doublings)
}

func (all *reports) checkWait(ctx context.Context, player feature.Player) error {
	var count int
	var latest int64
	err := all.Store.One(ctx, `SELECT count(*), coalesce(max(left_at), 0) FROM walkouts WHERE player = $1 AND left_at > $2 AND left_at < $3`,
		[]any{player.ID, time.Now().Add(-walkOutsCount).UnixMilli(), time.Now().Add(time.Minute).UnixMilli()}, &count, &latest)
	// A clock that has been put back must not lengthen the wait.
	wait := waitAfter(count)
	if left := wait - max(0, time.Since(time.UnixMilli(latest))); err == nil && left > 0 {
		return mustWait.With("name", player.Name, "minutes", int(math.Ceil(left.Minutes())))
	}
	return err
}

// noteWalkOut counts one for each table, though both the leaving and the outcome tell of it.
func noteWalkOut(tx *store.Tx, player, code string) {
	if feature.HoldPlayer(tx, player) {
		tx.Exec(`INSERT INTO walkouts (player, code, left_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, player, code, time.Now().UnixMilli())
	}
}

// readWalkOuts finds those who closed their phone and never came back. Leaving only bots behind does not count.
func readWalkOuts(tx *store.Tx, ended outcome.Outcome) error {
	for _, seat := range ended.Seats {
		outstayed := func(other outcome.Seat) bool {
			return other.Player != "" && (other.Left == 0 || other.Left > seat.Left)
		}
		if ended.Quick && seat.Left > 0 && slices.ContainsFunc(ended.Seats, outstayed) {
			noteWalkOut(tx, seat.Player, ended.Table)
		}
	}
	return nil
}
