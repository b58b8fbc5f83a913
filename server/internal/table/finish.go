package table

import (
	"context"
	"slices"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// Notes is stored beside a record, for replays and reviews. Like saved, it only ever gains fields.
type Notes struct {
	// Bots is the level in each seat at the deal; empty for a person.
	Bots []string `json:"bots"`
	// StoodIn is the places, among the record's moves, of those that a bot made for a person.
	StoodIn []int `json:"stood_in,omitempty"`
}

// finish adds all that the end of a hand brings to the change that holds its last move.
func (t *Table) finish(change *store.Change) {
	result := t.hand.result
	record, notes := t.record()
	change.Hand = &store.Hand{Replay: t.Deal.Replay, Number: t.Hand, Record: Encode(record), Notes: Encode(notes)}
	for seat, player := range t.Deal.Players {
		if player != "" {
			change.Hand.Results = append(change.Hand.Results, store.Result{Player: player, PastHand: protocol.PastHand{
				Game: t.Setup.Game, Rules: t.Setup.Rules, EndedAt: time.Now().UnixMilli(), Seat: seat, Outcome: t.outcome(seat),
			}})
		}
	}
	if seat, _, counts := t.streakSeat(); counts && change.Streak == nil {
		switch {
		case t.outcome(seat) != protocol.OutcomeWon:
			change.Streak = t.streakStep(store.StreakBreak)
		case t.Deal.Hinted:
			change.Streak = t.streakStep(store.StreakHold)
		default:
			change.Streak = t.streakStep(store.StreakWin)
		}
	}
	if t.rules.Match {
		t.Sheet = append(t.Sheet, t.sheetRow(result))
	}
	t.honourClaims()
}

func (t *Table) sheetRow(result *engine.Result) protocol.SheetRow {
	row := protocol.SheetRow{Points: result.Points, Scores: result.Scores, TeamScores: result.TeamScores}
	if row.Points == nil {
		row.Points = make([]int, len(t.Seats))
	}
	return row
}

// outcome counts a hand as lost for someone who gave up their seat in it.
func (t *Table) outcome(seat engine.Seat) string {
	winners := t.hand.result.Winners
	switch {
	case t.Seats[seat].Player != t.Deal.Players[seat]:
		return protocol.OutcomeLost
	case len(winners) == 0:
		return protocol.OutcomeDrawn
	case slices.Contains(winners, seat):
		return protocol.OutcomeWon
	}
	return protocol.OutcomeLost
}

func (t *Table) record() (engine.Record, Notes) {
	record := engine.Record{
		Format: engine.RecordFormat, Setup: t.Setup, Standing: t.Deal.Standing,
		Commitment: t.Deal.Secret.Commitment(), Secret: t.Deal.Secret, Entropy: t.Deal.Entropy,
		Deal: t.freshHand().Reveal(), Moves: make([]engine.RecordedMove, len(t.hand.moves)), Result: *t.hand.result,
	}
	notes := Notes{Bots: t.Deal.Bots}
	for i, move := range t.hand.moves {
		seat := engine.Seat(move.seat)
		record.Moves[i] = engine.RecordedMove{Seat: seat, Move: move.move()}
		if move.byBot && t.Deal.Players[seat] != "" {
			notes.StoodIn = append(notes.StoodIn, i)
		}
	}
	return record, notes
}

// streakSeat finds the person whose run this hand counts for: the only one at the deal, against
// bots of one level.
func (t *Table) streakSeat() (seat engine.Seat, level string, counts bool) {
	if !t.rules.Streak || t.Deal == nil {
		return 0, "", false
	}
	seat = slices.Index(t.Deal.Bots, "")
	if seat < 0 {
		return 0, "", false
	}
	others := slices.Compact(slices.Delete(slices.Clone(t.Deal.Bots), seat, seat+1))
	return seat, others[0], len(others) == 1 && others[0] != ""
}

// streakStep is nil if this hand counts for no run.
func (t *Table) streakStep(step store.StreakStep) *store.StreakChange {
	seat, level, counts := t.streakSeat()
	if !counts {
		return nil
	}
	return &store.StreakChange{Player: t.Deal.Players[seat], Level: level, Hand: t.Deal.Replay, Step: step}
}

// readStreak asks the store, because the same run may go on at other tables.
func (t *Table) readStreak() {
	t.streak = nil
	seat, level, counts := t.streakSeat()
	if !counts {
		return
	}
	runs, err := t.Store.Streaks(context.Background(), t.Deal.Players[seat])
	if err != nil {
		t.Log.Warn("a streak cannot be read", t.named(), zap.Error(err))
	}
	if at := slices.IndexFunc(runs, func(run protocol.Streak) bool { return run.Level == level }); at >= 0 {
		t.streak = &runs[at]
	}
}
