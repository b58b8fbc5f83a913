package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"teahouse/engine"
)

// Ladder is a contest between each two of several bots, all on the same deals. At a table of four,
// each of the two has opposite seats.
type Ladder struct {
	bots     []string
	pairings []pairing
}

type pairing struct {
	*Contest
	first, second int
}

// LadderReport is the outcome of a Ladder.
type LadderReport struct {
	engine.Setup
	// Hands, or else Matches, is what each two bots played.
	Hands   int    `json:"hands,omitempty"`
	Matches int    `json:"matches,omitempty"`
	Seed    uint64 `json:"seed"`
	// Rungs has the strongest bot first.
	Rungs []Rung `json:"ladder"`
}

// Rung is how one bot fared in a Ladder.
type Rung struct {
	Name string `json:"name"`
	// WinRate is the mean of Against. Its margin is the mean of theirs, since they share their deals.
	WinRate Estimate `json:"win_rate"`
	// Against is its share of the hands or matches against each other bot, by name.
	Against map[string]Estimate `json:"against"`
}

// NewLadder checks a ladder, in which Config.Bots lists each entry once.
func NewLadder(catalogue engine.Catalogue, config Config) (*Ladder, error) {
	if len(config.Bots) < 2 {
		return nil, errors.New("name at least two bots for a ladder")
	}
	rules, setup, err := catalogue.Resolve(engine.Setup{Game: config.Game, Rules: config.Rules, Options: config.Options})
	if err != nil {
		return nil, err
	}
	ladder := &Ladder{bots: config.Bots}
	for second, name := range ladder.bots {
		if slices.Index(ladder.bots, name) != second {
			return nil, fmt.Errorf("%s is in the ladder twice", engine.Quote(name))
		}
		for first := range second {
			config.Bots = []string{ladder.bots[first], name}
			contest := newContest(config, rules, setup)
			if err := errors.Join(config.check(), contest.checkBots()); err != nil {
				return nil, err
			}
			ladder.pairings = append(ladder.pairings, pairing{contest, first, second})
		}
	}
	return ladder, nil
}

// Played counts the hands, or the matches, that all the pairs have finished. It may be called during Run.
func (l *Ladder) Played() (played int) {
	for _, p := range l.pairings {
		played += p.Played()
	}
	return played
}

// Run plays every pair.
func (l *Ladder) Run(ctx context.Context) (LadderReport, error) {
	each := l.pairings[0]
	report := LadderReport{Setup: each.setup, Hands: each.config.Hands, Matches: each.config.Matches, Seed: each.config.Seed}
	for _, name := range l.bots {
		report.Rungs = append(report.Rungs, Rung{Name: name, Against: map[string]Estimate{}})
	}
	for _, p := range l.pairings {
		result, err := p.Run(ctx)
		if err != nil {
			return LadderReport{}, fmt.Errorf("%s against %s: %w", l.bots[p.first], l.bots[p.second], err)
		}
		report.Rungs[p.first].add(l.bots[p.second], result.Bots[0].WinRate, len(l.bots)-1)
		report.Rungs[p.second].add(l.bots[p.first], result.Bots[1].WinRate, len(l.bots)-1)
	}
	slices.SortStableFunc(report.Rungs, func(a, b Rung) int { return cmp.Compare(b.WinRate.Mean, a.WinRate.Mean) })
	return report, nil
}

func (r *Rung) add(opponent string, rate Estimate, opponents int) {
	r.Against[opponent] = rate
	r.WinRate.Mean += rate.Mean / float64(opponents)
	r.WinRate.Margin += rate.Margin / float64(opponents)
}
