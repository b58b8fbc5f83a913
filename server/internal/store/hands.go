package store

import (
	"context"

	"teahouse/protocol"
)

// Hand is a finished hand.
type Hand struct {
	Replay string
	Number int
	// Record is the engine's record; Notes is what replays and reviews need besides. Both are JSON.
	Record, Notes []byte
	Results       []Result
}

// Result is how a hand went for one person.
type Result struct {
	protocol.PastHand
	Player string
	// Name is the player's name now. It is read, never written, so that it goes when they do.
	Name string
}

func (s *Store) addHand(tx *session, code string, hand *Hand) {
	tx.exec(`INSERT INTO hands (replay, code, number, age, notes, record) VALUES ($1, $2, $3, $4, $5, $6)`,
		hand.Replay, code, hand.Number, s.age.Load(), string(hand.Notes), string(hand.Record))
	for _, result := range hand.Results {
		tx.exec(`INSERT INTO results (replay, seat, player, game, rules, outcome, ended_at)
			SELECT $1, $2, id, $4, $5, $6, $7 FROM players WHERE id = $3`,
			hand.Replay, result.Seat, result.Player, result.Game, result.Rules, result.Outcome, result.EndedAt)
	}
}

// Record is the record of a table's nth hand, or ErrNotFound.
func (s *Store) Record(ctx context.Context, code string, number int64) (record []byte, err error) {
	err = s.one(ctx, `SELECT record FROM hands WHERE code = $1 AND number = $2`, []any{code, number}, &record)
	return record, err
}

// HandByReplay finds a hand by its replay id, or returns ErrNotFound.
func (s *Store) HandByReplay(ctx context.Context, replay string) (Hand, error) {
	hand := Hand{Replay: replay}
	err := s.one(ctx, `SELECT number, record, notes FROM hands WHERE replay = $1`, []any{replay}, &hand.Number, &hand.Record, &hand.Notes)
	if err != nil {
		return hand, err
	}
	hand.Results, err = list(ctx, s, func(r *Result) []any { return append(pastHandColumns(&r.PastHand), &r.Player, &r.Name) },
		`SELECT replay, game, rules, ended_at, seat, outcome, player, name FROM results JOIN players ON id = player
		WHERE replay = $1 ORDER BY seat`, replay)
	return hand, err
}

func pastHandColumns(h *protocol.PastHand) []any {
	return []any{&h.Replay, &h.Game, &h.Rules, &h.EndedAt, &h.Seat, &h.Outcome}
}

// PastHands lists up to limit of a player's hands that ended before a time, the newest first.
func (s *Store) PastHands(ctx context.Context, player string, before int64, limit int) ([]protocol.PastHand, error) {
	return list(ctx, s, pastHandColumns, `SELECT replay, game, rules, ended_at, seat, outcome FROM results
		WHERE player = $1 AND ended_at < $2 ORDER BY ended_at DESC LIMIT $3`, player, before, limit)
}

// Tallies counts a player's results by rule set.
func (s *Store) Tallies(ctx context.Context, player string) ([]protocol.Tally, error) {
	return list(ctx, s, func(t *protocol.Tally) []any { return []any{&t.Game, &t.Rules, &t.Played, &t.Won, &t.Drawn} },
		`SELECT game, rules, count(*), count(*) FILTER (WHERE outcome = $2), count(*) FILTER (WHERE outcome = $3)
		FROM results WHERE player = $1 GROUP BY game, rules ORDER BY game, rules`, player, protocol.OutcomeWon, protocol.OutcomeDrawn)
}
