package tournament

import (
	"slices"
	"time"

	"teahouse/server/internal/outcome"
	"teahouse/server/internal/store"
	"teahouse/server/internal/tournament/director"
)

// readOutcome enters a result in the write that marks its outcome as read.
func (s *tournaments) readOutcome(tx *store.Tx, ended outcome.Outcome) error {
	code, id, ours := readPurpose(ended.Purpose)
	var seq int64
	var phase, body string
	// The update locks the row against other nodes.
	if !ours || !tx.Scan(`UPDATE tournaments SET seq = seq WHERE code = $1 RETURNING seq, phase, body`, []any{code}, &seq, &phase, &body) {
		return nil
	}
	before, err := decode(code, seq, phase, body)
	if err != nil {
		return err
	}
	after := before
	after.Tournament = before.Clone()
	b, _ := after.Board(id)
	if b == nil || ended.Revision < b.Revision {
		return nil
	}
	if b.Revision = ended.Revision; ended.Withdrawn {
		after.Resume(id)
	} else {
		after.Finish(id, scoresOf(ended), walkedOut(b, after.Shape, ended), time.Now())
	}
	if !after.advance() {
		return nil
	}
	return s.save(tx, before, after)
}

// scoresOf gives the winner 1 where the rules keep no score.
func scoresOf(ended outcome.Outcome) []int {
	if len(ended.Scores) > 0 {
		return sideScores(ended.Scores, ended.TeamScores)
	}
	scores := make([]int, len(ended.Seats))
	for _, winner := range ended.Winners {
		scores[winner] = 1
	}
	return scores
}

// walkedOut is the entrants who lost by leaving. The last side to leave had nobody left to play.
func walkedOut(b *director.Board, shape director.Shape, ended outcome.Outcome) (entrants []int) {
	present := b.Present()
	seats := ended.Seats[:min(len(ended.Seats), len(present)*shape.People)]
	for nth := 1; nth <= len(ended.Seats) && len(entrants) < len(present)-max(1, b.Through); nth++ {
		if at := slices.IndexFunc(seats, func(seat outcome.Seat) bool { return seat.Left == nth }); at >= 0 && !slices.Contains(entrants, present[at%len(present)]) {
			entrants = append(entrants, present[at%len(present)])
		}
	}
	return entrants
}
