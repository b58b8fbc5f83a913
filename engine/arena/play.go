package arena

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"teahouse/engine"
)

// mostHands is far beyond any match in which somebody scores.
const mostHands = 1000

// round is one hand, or one match, of a deal: the same seeds, with the bots moved on by rotation seats.
type round struct {
	*Contest
	deal, rotation int
	rngs           []*rand.Rand
	counts         *dealCounts
}

func (c *Contest) playDeal(deal int) (*dealCounts, error) {
	counts := &dealCounts{bots: make([]botCounts, len(c.config.Bots))}
	for rotation := range min(c.rotations(), c.config.rounds()-deal*c.rotations()) {
		r := &round{Contest: c, deal: deal, rotation: rotation, counts: counts}
		for seat := range c.setup.Seats {
			r.rngs = append(r.rngs, rand.New(rand.NewChaCha8(c.derive("bot", deal, rotation*c.setup.Seats+seat))))
		}
		if err := r.play(); err != nil {
			return nil, err
		}
		c.played.Add(1)
	}
	return counts, nil
}

func (r *round) botAt(seat engine.Seat) int {
	bots := len(r.config.Bots)
	return (seat + bots - r.rotation) % bots
}

// where names a hand of this round, counted from 0, for an error.
func (r *round) where(hand int) string {
	number := r.deal*r.rotations() + r.rotation + 1
	if r.config.Matches == 0 {
		return fmt.Sprintf("hand %d", number)
	}
	return fmt.Sprintf("match %d, hand %d", number, hand+1)
}

func (r *round) play() error {
	var standing engine.Standing
	for hand := range mostHands {
		result, err := r.playHand(hand, standing)
		if err != nil {
			return fmt.Errorf("%s: %w", r.where(hand), err)
		}
		r.countHand(result)
		switch {
		case r.config.Matches == 0 || !r.rules.Match:
			r.countWinners(result.Winners)
			return nil
		case len(result.MatchWinners) > 0:
			r.countWinners(r.unlessTied(result.MatchWinners))
			return nil
		}
		standing = result.Next
	}
	return fmt.Errorf("%s: the match does not end", r.where(mostHands-1))
}

func (r *round) playHand(hand int, standing engine.Standing) (engine.Result, error) {
	play := r.rules.Deal(r.setup, standing, r.derive("deal", r.deal, hand))
	for seat := play.Turn(); seat != engine.Nobody; seat = play.Turn() {
		bot := r.botAt(seat)
		if err := decide(play, r.config.Bots[bot], r.rngs[seat], &r.counts.bots[bot]); err != nil {
			return engine.Result{}, err
		}
	}
	result, _ := play.Result()
	return result, nil
}

func (r *round) countHand(result engine.Result) {
	r.counts.hands++
	if result.Ending == engine.EndingBlocked {
		r.counts.blocked++
	}
	for seat := range min(len(r.config.Bots), len(result.Points)) {
		r.counts.bots[r.botAt(seat)].points += result.Points[seat]
	}
}

// unlessTied makes a draw of a match that opponents share.
func (r *round) unlessTied(winners []engine.Seat) []engine.Seat {
	together := slices.ContainsFunc(r.rules.TeamsOf(r.setup), func(team []engine.Seat) bool { return slices.Equal(team, winners) })
	if len(winners) > 1 && !together {
		return nil
	}
	return winners
}

func (r *round) countWinners(winners []engine.Seat) {
	r.counts.rounds++
	if len(winners) == 0 {
		r.counts.draws++
	}
	for bot := range r.counts.bots {
		if slices.ContainsFunc(winners, func(winner engine.Seat) bool { return r.botAt(winner) == bot }) {
			r.counts.bots[bot].wins++
		}
	}
}

func decide(play engine.Play, level string, rng *rand.Rand, counts *botCounts) error {
	position := play.Position()
	if !position.Forced() {
		started := threadTime()
		move := position.Choose(level, rng)
		counts.thinking += threadTime() - started
		counts.decisions++
		return submit(play, level, move)
	}
	return submit(play, level, position.Choose(level, rng))
}

func submit(play engine.Play, level string, move []byte) error {
	if _, err := play.Move(move); err != nil {
		return fmt.Errorf("%s chose %s, which was refused: %w", level, move, err)
	}
	return nil
}
