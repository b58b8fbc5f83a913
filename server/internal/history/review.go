package history

import (
	"cmp"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
)

const (
	costliest = 5
	// mostJudged bounds the work of one review; in a longer hand the last decisions are weighed.
	mostJudged = 120
)

var notYourHand = refusal.NotFound(engine.Wording{Key: "replay.not_yours", Text: "you did not play in that hand"})

// choice is a moment at which a person had more than one move.
type choice struct {
	step     int
	position engine.Position
}

// review weighs each choice that a player made in a hand, from what they knew at the time.
func (h history) review(call feature.Call, request *protocol.AskReview) error {
	ctx := call.Context()
	past, err := h.read(ctx, request.Replay)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(past.people, func(p person) bool { return p.player == call.Player().ID })
	if at < 0 {
		return notYourHand.With()
	}
	review := protocol.Review{Replay: request.Replay, Seat: past.people[at].seat, Decisions: []protocol.Decision{}}
	choices, err := h.choices(past, review.Seat)
	if err != nil {
		return err
	}
	review.Judged = len(choices)
	for _, c := range choices {
		decision := protocol.Decision{Step: c.step, Played: past.record.Moves[c.step].Move}
		// One turn in the pool for each choice, so that bots at tables think in between.
		failed := h.Pool.Run(ctx, func() {
			decision.Verdict, err = c.position.Judge(decision.Played, h.Tuning.Chance(int64(c.step)))
		})
		if err := cmp.Or(failed, err); err != nil {
			return err
		}
		if decision.WithinNoise = decision.Cost <= decision.Noise; decision.Cost > 0 {
			review.Decisions = append(review.Decisions, decision)
		}
	}
	slices.SortStableFunc(review.Decisions, func(a, b protocol.Decision) int { return cmp.Compare(b.Cost, a.Cost) })
	review.Decisions = review.Decisions[:min(costliest, len(review.Decisions))]
	return call.Reply(protocol.TypeReview, &review)
}

func (h history) choices(past pastHand, seat engine.Seat) ([]choice, error) {
	var found []choice
	err := h.Catalogue.Replay(past.record, func(play engine.Play) error {
		if play.Turn() == seat && !slices.Contains(past.notes.StoodIn, play.Steps()) {
			if position := play.Position(); !position.Forced() {
				found = append(found, choice{play.Steps(), position})
			}
		}
		return nil
	})
	return found[max(0, len(found)-mostJudged):], err
}
