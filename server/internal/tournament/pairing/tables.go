package pairing

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// The searches are bounded by steps rather than time, so that they always give the same answer.
const (
	searchSteps = 2_000_000
	// improveSteps is shared among the entrants, since each round of swaps takes longer in a large field.
	improveSteps  = 4000
	repeatAtTable = 1 << 10
)

// Tables seats a field, given best first, at tables of four, with as few repeats as it can find
// and otherwise with neighbours together. Those left over make tables of three if the rules allow
// it, and else have byes, which go to the lowest of those who have had the fewest.
func Tables(field []int, threes bool, h History) [][]int {
	sizes, byes := tableSizes(len(field), threes)
	resting := slices.Clone(field)
	slices.Reverse(resting)
	slices.SortStableFunc(resting, func(a, b int) int { return cmp.Compare(h.byes(a), h.byes(b)) })
	return seat(field, resting[:byes], sizes, h)
}

// LeagueTables is Tables for a field in which everyone must meet: unless all have, some two meet
// for the first time.
func LeagueTables(field []int, threes bool, h History) [][]int {
	boards := Tables(field, threes, h)
	if h.AllMet(field) || slices.ContainsFunc(boards, func(board []int) bool { return !h.AllMet(board) }) {
		return boards
	}
	// Those with somebody to meet had the byes, so two of them change places with others.
	a := field[slices.IndexFunc(field, func(a int) bool { return h.strangers(a, field) > 0 })]
	b := field[slices.IndexFunc(field, func(b int) bool { return b != a && h[a][b] == 0 })]
	for place, entrant := range []int{a, b} {
		for _, board := range boards {
			if at := slices.Index(board, entrant); at >= 0 {
				board[at], boards[0][place] = boards[0][place], entrant
				break
			}
		}
	}
	return boards
}

func tableSizes(count int, threes bool) (sizes []int, byes int) {
	short := (4 - count%4) % 4
	if !threes || 3*short > count {
		return slices.Repeat([]int{4}, count/4), count % 4
	}
	return slices.Concat(slices.Repeat([]int{4}, (count-3*short)/4), slices.Repeat([]int{3}, short)), 0
}

func seat(field, resting, sizes []int, h History) [][]int {
	playing := slices.DeleteFunc(slices.Clone(field), func(entrant int) bool { return slices.Contains(resting, entrant) })
	s := seating{history: h, field: playing, sizes: sizes, steps: searchSteps, taken: make([]bool, len(playing))}
	s.least = math.MaxInt
	s.openTable(nil, 0)
	if s.least > 0 && s.steps <= 0 {
		s.improve()
	}
	return slices.AppendSeq(s.best, slices.Chunk(resting, 1))
}

// seating searches for the tables with the fewest repeats.
type seating struct {
	history      History
	field, sizes []int
	taken        []bool
	steps        int
	best         [][]int
	least        int
}

// cost is what seating an entrant beside others adds. A third meeting is a little worse than a second.
func (s *seating) cost(entrant int, others []int) (sum int) {
	for _, other := range others {
		if met := s.history[entrant][other]; met > 0 && other != entrant {
			sum += repeatAtTable + met
		}
	}
	return sum
}

// search fills tables in the field's order, by branch and bound. It is exact unless its steps run out.
func (s *seating) search(full [][]int, table []int, from, cost int) {
	if len(table) == cap(table) {
		s.openTable(append(full, table), cost)
		return
	}
	for _, repeats := range []bool{false, true} {
		for i := from; i < len(s.field) && (s.steps > 0 || s.best == nil) && cost < s.least; i++ {
			if s.taken[i] {
				continue
			}
			s.steps--
			if added := s.cost(s.field[i], table); added > 0 == repeats && cost+added < s.least {
				s.taken[i] = true
				s.search(full, append(table, s.field[i]), i+1, cost+added)
				s.taken[i] = false
			}
		}
	}
}

// openTable seats the best entrant who is left, at a table of each size that is left.
func (s *seating) openTable(full [][]int, cost int) {
	first := slices.Index(s.taken, false)
	if first < 0 {
		s.keep(full, cost)
		return
	}
	s.taken[first] = true
	sizes := s.sizes
	for i, size := range sizes {
		if i == 0 || size != sizes[i-1] {
			s.sizes = slices.Concat(sizes[:i], sizes[i+1:])
			s.search(full, append(make([]int, 0, size), s.field[first]), first+1, cost)
		}
	}
	s.sizes, s.taken[first] = sizes, false
}

func (s *seating) keep(tables [][]int, cost int) {
	s.best, s.least = cloneBoards(tables), cost
}

// improve takes over in a field too large to search. It swaps entrants while that helps, and
// then starts again from a few random swaps.
func (s *seating) improve() {
	random := rand.New(rand.NewPCG(1, 1))
	tables := cloneBoards(s.best)
	for range improveSteps / len(s.field) {
		for s.swapOnce(tables) {
		}
		if cost := s.total(tables); cost < s.least {
			s.keep(tables, cost)
		} else if cost > s.least {
			tables = cloneBoards(s.best)
		}
		if s.least == 0 {
			return
		}
		for range 3 {
			a, b := tables[random.IntN(len(tables))], tables[random.IntN(len(tables))]
			i, j := random.IntN(len(a)), random.IntN(len(b))
			a[i], b[j] = b[j], a[i]
		}
	}
}

// swapOnce tries each entrant who has a repeat at the other tables, the nearest first.
func (s *seating) swapOnce(tables [][]int) (improved bool) {
	for at, a := range tables {
		for i := range a {
			for away := 1; away < len(tables) && s.cost(a[i], a) > 0; away++ {
				for _, other := range []int{at + away, at - away} {
					if other >= 0 && other < len(tables) && s.swap(a, i, tables[other]) {
						improved = true
					}
				}
			}
		}
	}
	return improved
}

func (s *seating) swap(a []int, i int, b []int) bool {
	for j := range b {
		before := s.cost(a[i], a) + s.cost(b[j], b)
		a[i], b[j] = b[j], a[i]
		if s.cost(a[i], a)+s.cost(b[j], b) < before {
			return true
		}
		a[i], b[j] = b[j], a[i]
	}
	return false
}

func (s *seating) total(tables [][]int) (sum int) {
	for _, table := range tables {
		for i, entrant := range table {
			sum += s.cost(entrant, table[:i])
		}
	}
	return sum
}

func cloneBoards(boards [][]int) [][]int {
	cloned := make([][]int, len(boards))
	for i, board := range boards {
		cloned[i] = slices.Clone(board)
	}
	return cloned
}
