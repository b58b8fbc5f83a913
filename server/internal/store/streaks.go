package store

import (
	"context"

	"teahouse/protocol"
)

// StreakStep is what a hand does to a run of wins.
type StreakStep int

// Only the hand begun last counts, and only until its first other step.
const (
	// StreakBegin opens a hand. If another is still open, that is walking away from it.
	StreakBegin StreakStep = iota
	StreakWin
	// StreakHold closes the hand and leaves the run as it is.
	StreakHold
	StreakBreak
)

// StreakChange is one step of a person's run against one bot level.
type StreakChange struct {
	Player, Level string
	// Hand is the hand's replay id.
	Hand string
	Step StreakStep
}

func (c *StreakChange) apply(tx *session) {
	const counted = ` WHERE player = $1 AND level = $2 AND open_hand = $3`
	tx.exec([...]string{
		StreakBegin: `INSERT INTO streaks (player, level, wins, best, open_hand) SELECT id, $2, 0, 0, $3 FROM players WHERE id = $1
			ON CONFLICT (player, level) DO UPDATE
			SET wins = CASE WHEN streaks.open_hand IS NULL THEN streaks.wins ELSE 0 END, open_hand = excluded.open_hand`,
		StreakWin:   `UPDATE streaks SET open_hand = NULL, wins = wins + 1, best = CASE WHEN wins >= best THEN wins + 1 ELSE best END` + counted,
		StreakHold:  `UPDATE streaks SET open_hand = NULL` + counted,
		StreakBreak: `UPDATE streaks SET open_hand = NULL, wins = 0` + counted,
	}[c.Step], c.Player, c.Level, c.Hand)
}

// Streaks lists a player's runs by bot level.
func (s *Store) Streaks(ctx context.Context, player string) ([]protocol.Streak, error) {
	return list(ctx, s, func(r *protocol.Streak) []any { return []any{&r.Level, &r.Current, &r.Best} },
		`SELECT level, wins, best FROM streaks WHERE player = $1 ORDER BY level`, player)
}
