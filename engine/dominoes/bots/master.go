package bots

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"teahouse/engine/dominoes"
)

// The master's budget. Each batch is a walk of its own, so batches are independent samples.
const (
	worldsInBatch = 96
	fewestBatches = 4
	mostBatches   = 24
	// dropAt is by how many standard errors a move must trail the leader to be given up.
	dropAt = 3.0
)

// search weighs the plays that are open from one sight.
type search struct {
	*memory
	stakes stakes
	dice   dice
	worlds *worlds
	named  map[move]dominoes.Move
	// lines has every different play; after run, the best is first.
	lines []line
	// solved is set if nothing is hidden: two seats, and an empty boneyard.
	solved bool
}

// line is a play, and how it has fared.
type line struct {
	move
	// batches is its mean worth in each batch so far.
	batches []float64
	// certain is its worth against the best defence, in a solved position.
	certain float64
}

func master(s sight, rng *rand.Rand) dominoes.Move {
	if len(s.Legal) == 1 {
		return s.Legal[0]
	}
	search := newSearch(s, rng)
	search.run()
	return search.named[search.lines[0].move]
}

func newSearch(s sight, rng *rand.Rand) *search {
	se := &search{memory: remember(s), stakes: stakesOf(s), dice: dice(rng.Uint64())}
	se.worlds = newWorlds(se.memory, s.View.Stock, &se.dice)
	se.solved = !se.stakes.partners && s.View.Stock == 0
	var moves []move
	moves, se.named = se.candidates(s.Legal)
	for _, m := range moves {
		se.lines = append(se.lines, line{move: m})
	}
	return se
}

// run spends the budget on the plays that are still in contention.
func (s *search) run() {
	contenders := s.lines
	if s.solved {
		contenders = s.solveLines()
	}
	for batch := 1; batch <= mostBatches && len(contenders) > 1; batch++ {
		s.playBatch(contenders)
		slices.SortStableFunc(contenders, func(a, b line) int { return cmp.Compare(mean(b.batches), mean(a.batches)) })
		for batch >= fewestBatches && len(contenders) > 1 {
			if gap, standardError := contenders[0].lead(contenders[len(contenders)-1]); gap < dropAt*standardError {
				break
			}
			contenders = contenders[:len(contenders)-1]
		}
	}
}

// solveLines returns the plays that do best against the best defence. The play-outs then choose
// among them the one that gives the opponent most room to go wrong.
func (s *search) solveLines() []line {
	known := table{board: s.board}
	known.hands[s.me], known.hands[1-s.me] = s.hand, s.unseen()
	exact := endgame{&s.stakes, map[question]bool{}}
	for i := range s.lines {
		s.lines[i].certain = exact.solve(known, s.lines[i].move)
	}
	slices.SortStableFunc(s.lines, func(a, b line) int { return cmp.Compare(b.certain, a.certain) })
	best := 1
	for best < len(s.lines) && s.lines[best].certain == s.lines[0].certain {
		best++
	}
	return s.lines[:best]
}

// playBatch plays each line out in the same worlds, so that luck cancels between them.
func (s *search) playBatch(lines []line) {
	var totals [mostMoves]float64
	s.worlds.restart()
	for range worldsInBatch {
		world, styles := s.worlds.next()
		luck := dice(s.dice.roll())
		for i := range lines {
			played, ties := world, luck
			played.playOut(lines[i].move, &styles, &ties)
			totals[i] += s.stakes.worth(&played)
		}
	}
	for i := range lines {
		lines[i].batches = append(lines[i].batches, totals[i]/worldsInBatch)
	}
}

// lead is by how much a line beats another, over the two or more batches that both have played.
func (l line) lead(other line) (gap, standardError float64) {
	n := min(len(l.batches), len(other.batches))
	gap = mean(l.batches[:n]) - mean(other.batches[:n])
	squares := 0.0
	for i := range n {
		deviation := l.batches[i] - other.batches[i] - gap
		squares += deviation * deviation
	}
	return gap, math.Sqrt(squares / float64(n*(n-1)))
}

func mean(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += value
	}
	return total / float64(len(values))
}
