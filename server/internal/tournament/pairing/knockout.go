package pairing

import "slices"

// Bracket is a knockout's first round in the order of the bracket, for a field given best first.
// The best seeds have the byes, and meet as late as they can.
func Bracket(field []int) (boards [][]int) {
	seeds := []int{0}
	for len(seeds) < len(field) {
		var doubled []int
		for _, seed := range seeds {
			doubled = append(doubled, seed, 2*len(seeds)-1-seed)
		}
		seeds = doubled
	}
	for two := range slices.Chunk(seeds, 2) {
		board := []int{field[two[0]]}
		if two[1] < len(field) {
			board = append(board, field[two[1]])
		}
		boards = append(boards, board)
	}
	return boards
}

// Heats is the first round of a knockout at tables of four, for more than four entrants given best
// first, and how many go on from each board. It leaves 4, 8, 16… entrants. If an odd number must
// go out, one table is of three if the rules allow it. Otherwise one table sends on three, or only
// its winner where there are too few to fill another.
func Heats(field []int, threes bool) (boards [][]int, through []int) {
	remain := 4
	for 2*remain < len(field) {
		remain *= 2
	}
	out := len(field) - remain
	sizes, through := slices.Repeat([]int{4}, out/2), slices.Repeat([]int{2}, out/2)
	playing := out / 2 * 4
	switch {
	case out%2 == 0:
	case threes:
		sizes, through, playing = append(sizes, 3), append(through, 2), playing+3
	case playing+4 <= len(field):
		sizes, through, playing = append(sizes, 4), append(through, 3), playing+4
	default:
		through[len(through)-1] = 1
	}
	byes := len(field) - playing
	boards = snake(field[byes:], sizes)
	for _, entrant := range field[:byes] {
		boards, through = append(boards, []int{entrant}), append(through, 1)
	}
	return boards, through
}

// snake deals a field to tables there and back, so that they are of even strength.
func snake(field, sizes []int) [][]int {
	boards := make([][]int, len(sizes))
	for turn := 0; len(field) > 0; turn++ {
		at := turn % (2 * len(sizes))
		at = min(at, 2*len(sizes)-1-at)
		if len(boards[at]) < sizes[at] {
			boards[at], field = append(boards[at], field[0]), field[1:]
		}
	}
	return boards
}
