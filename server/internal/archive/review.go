package archive

import (
	"cmp"
	"context"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

const (
	costliest = 5
	// mostJudged bounds the work of one review; in a longer hand the last decisions are weighed.
	mostJudged = 120
)

var notYourHand = engine.Wording{Key: "replay.not_yours", Text: "you did not play in that hand"}

// choice is a moment at which a person had more than one move.
type choice struct {
	step     int
	position engine.Position
}

// Review weighs each choice that a player made in a hand, from what they knew at the time.
func (a Archive) Review(ctx context.Context, player, id string) (protocol.Review, error) {
	past, err := a.read(ctx, id)
	if err != nil {
		return protocol.Review{}, err
	}
	at := slices.IndexFunc(past.results, func(result store.Result) bool { return result.Player == player })
	if at < 0 {
		return protocol.Review{}, protocol.Refuse(protocol.CodeNotFound, notYourHand.With())
	}
	review := protocol.Review{Replay: id, Seat: past.results[at].Seat, Decisions: []protocol.Decision{}}
	choices, err := a.choices(past, review.Seat)
	if err != nil {
		return review, err
	}
	review.Judged = len(choices)
	for _, c := range choices {
		decision := protocol.Decision{Step: c.step, Played: past.record.Moves[c.step].Move}
		// One turn in the pool for each choice, so that bots at tables think in between.
		failed := a.Pool.Run(ctx, func() {
			decision.Verdict, err = c.position.Judge(decision.Played, a.Tuning.Chance(int64(c.step)))
		})
		if err := cmp.Or(failed, err); err != nil {
			return review, err
		}
		if decision.WithinNoise = decision.Cost <= decision.Noise; decision.Cost > 0 {
			review.Decisions = append(review.Decisions, decision)
		}
	}
	slices.SortStableFunc(review.Decisions, func(a, b protocol.Decision) int { return cmp.Compare(b.Cost, a.Cost) })
	review.Decisions = review.Decisions[:min(costliest, len(review.Decisions))]
	return review, nil
}

func (a Archive) choices(past pastHand, seat engine.Seat) ([]choice, error) {
	var found []choice
	err := a.Catalogue.Replay(past.record, func(play engine.Play) error {
		if play.Turn() == seat && !slices.Contains(past.notes.StoodIn, play.Steps()) {
			if position := play.Position(); !position.Forced() {
				found = append(found, choice{play.Steps(), position})
			}
		}
		return nil
	})
	return found[max(0, len(found)-mostJudged):], err
}
