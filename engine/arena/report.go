package arena

import (
	"math"
	"time"

	"teahouse/engine"
)

// Report is the outcome of a contest. Wins and Bots have an entry for each of Config.Bots.
type Report struct {
	Hands int `json:"hands"`
	// Matches is set if whole matches were played. Wins, Draws and each WinRate then count matches.
	Matches int   `json:"matches,omitempty"`
	Wins    []int `json:"wins"`
	// Draws counts the hands that nobody won, or the matches that opponents shared.
	Draws int `json:"draws"`
	// Blocked always counts hands.
	Blocked int `json:"blocked"`
	engine.Setup
	Seed uint64      `json:"seed"`
	Bots []BotReport `json:"bots"`
}

// BotReport is how one bot fared.
type BotReport struct {
	Level string `json:"level"`
	// WinRate is its share of all hands or matches, from 0 to 1.
	WinRate Estimate `json:"win_rate"`
	// Points is what a hand added to its score, where there are points.
	Points *Estimate `json:"points_per_hand,omitempty"`
	// Decisions counts the turns on which it had a choice or, for an outside bot, every turn.
	Decisions int `json:"decisions"`
	// PerDecision is the mean time that those took: the one figure that a seed does not fix.
	PerDecision time.Duration `json:"-"`
}

// Estimate is a mean for each hand or match, and the half-width of its 95% interval.
type Estimate struct {
	Mean   float64 `json:"mean"`
	Margin float64 `json:"margin"`
}

// dealCounts is what the hands of one deal came to.
type dealCounts struct {
	rounds, hands, draws, blocked int
	bots                          []botCounts
}

type botCounts struct {
	wins, points, decisions int
	thinking                time.Duration
}

// tally holds whole numbers only, so that the order in which deals finish changes nothing.
type tally struct {
	rounds, hands, draws, blocked int
	bots                          []botTally
}

type botTally struct {
	wins, points series
	decisions    int
	thinking     time.Duration
}

func newTally(bots int) *tally { return &tally{bots: make([]botTally, bots)} }

func (t *tally) add(deal *dealCounts) {
	t.rounds += deal.rounds
	t.hands += deal.hands
	t.draws += deal.draws
	t.blocked += deal.blocked
	for i, counts := range deal.bots {
		bot := &t.bots[i]
		bot.wins.add(counts.wins, deal.rounds)
		bot.points.add(counts.points, deal.hands)
		bot.decisions += counts.decisions
		bot.thinking += counts.thinking
	}
}

func (t *tally) report(c *Contest) Report {
	report := Report{Hands: t.hands, Draws: t.draws, Blocked: t.blocked, Setup: c.setup, Seed: c.config.Seed}
	if c.config.Matches > 0 {
		report.Matches = t.rounds
	}
	for i, bot := range t.bots {
		entry := BotReport{
			Level: c.config.Bots[i], WinRate: bot.wins.estimate(), Decisions: bot.decisions,
			PerDecision: bot.thinking / time.Duration(max(bot.decisions, 1)),
		}
		// A short run may show no spread at all; the rule of three says what it can still hide.
		entry.WinRate.Margin = min(1, max(entry.WinRate.Margin, 3/float64(t.rounds)))
		if c.rules.Match {
			entry.Points = new(bot.points.estimate())
		}
		report.Wins = append(report.Wins, int(bot.wins.sum))
		report.Bots = append(report.Bots, entry)
	}
	return report
}

// series sums a figure deal by deal. The hands of one deal are not independent, but deals are.
type series struct {
	deals, hands, sum                   int64
	handsSquared, sumSquared, sumByHand int64
}

func (s *series) add(sum, hands int) {
	s.deals++
	s.hands += int64(hands)
	s.sum += int64(sum)
	s.handsSquared += int64(hands * hands)
	s.sumSquared += int64(sum * sum)
	s.sumByHand += int64(sum * hands)
}

func (s series) estimate() Estimate {
	const z95 = 1.96
	if s.deals == 0 {
		return Estimate{}
	}
	mean := float64(s.sum) / float64(s.hands)
	residuals := float64(s.sumSquared) - 2*mean*float64(s.sumByHand) + mean*mean*float64(s.handsSquared)
	variance := max(0, residuals) * float64(s.deals) / float64(max(s.deals-1, 1))
	return Estimate{Mean: mean, Margin: z95 * math.Sqrt(variance) / float64(s.hands)}
}
