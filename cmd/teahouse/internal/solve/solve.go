// Package solve answers hands as people type them, for teahouse solve.
package solve

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"teahouse/cmd/teahouse/internal/written"
	"teahouse/engine"
	"teahouse/engine/rummy"
)

// Solver answers hands under one rule set.
type Solver struct {
	rules *engine.RuleSet
	setup engine.Setup
	// own is the words for these rules' pieces, and other those for the other kind.
	own, other *written.Vocabulary
}

// New checks the rules and the indicator, which may be empty.
func New(catalogue engine.Catalogue, wanted engine.Setup, indicator string) (*Solver, error) {
	rules, setup, err := catalogue.Resolve(wanted)
	if err != nil {
		return nil, err
	}
	if rules.Solve == nil {
		return nil, fmt.Errorf("%s has no sets or runs to search for", setup.Game)
	}
	s := &Solver{rules, setup, written.Tiles, written.Cards}
	if _, err := rules.Solve(setup, []string{string(rummy.Joker)}); err == nil {
		s.own, s.other = s.other, s.own
	}
	if named, _ := written.Tiles.Read(indicator); len(named) == 1 {
		indicator = named[0].String()
	}
	setup.Options[rummy.SolveIndicator] = indicator
	// Any rules take a lone wildcard, so a refusal is the indicator's.
	if _, err := rules.Solve(setup, []string{written.Wildcard}); err != nil {
		return nil, fmt.Errorf("--indicator: %w", err)
	}
	return s, nil
}

// Hand answers one hand, and reports whether it was a good one. The error is the output's.
func (s *Solver) Hand(text string, out Printer) (good bool, err error) {
	return s.answer(text, 0, out), out.flush()
}

// Stream answers each line that holds more than a comment, and reports whether all were good hands. The error is
// the input's or the output's.
func (s *Solver) Stream(in io.Reader, out Printer) (allGood bool, err error) {
	lines := newLineReader(flushingReader{in, out})
	for allGood = true; ; {
		text, err := lines.next()
		switch {
		case errors.Is(err, io.EOF):
			return allGood, out.flush()
		case errors.Is(err, errLongLine):
			out.refusal(lines.number, err)
			allGood = false
		case err != nil:
			return false, err
		default:
			allGood = s.answer(text, lines.number, out) && allGood
		}
	}
}

// answer is given line 0 for a hand from the arguments, which may not be blank.
func (s *Solver) answer(text string, line int, out Printer) (good bool) {
	text, _, _ = strings.Cut(text, "#")
	pieces, err := s.own.Read(text)
	if err != nil {
		out.refusal(line, err)
		return false
	}
	if len(pieces) == 0 && line > 0 {
		return true
	}
	names := make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = piece.String()
	}
	solution, err := s.rules.Solve(s.setup, names)
	if err != nil {
		out.refusal(line, s.advise(err, text, pieces))
		return false
	}
	out.solution(solution)
	return true
}

// advise adds the way to the other kind of piece, if the hand reads better as those.
func (s *Solver) advise(refusal error, text string, pieces []written.Piece) error {
	switch others, _ := s.other.Read(text); {
	case len(others) == 0 || unknown(others) >= unknown(pieces):
		return refusal
	case s.own == written.Cards:
		return fmt.Errorf("%w. For tiles, use --game okey, or --rules tiles", refusal)
	case s.setup.Game == "konkan":
		return fmt.Errorf("%w. For cards, use --game konkan with --rules erbil or table", refusal)
	}
	return fmt.Errorf("%w. For cards, use --game konkan", refusal)
}

func unknown(pieces []written.Piece) (count int) {
	for _, piece := range pieces {
		if !piece.Known {
			count++
		}
	}
	return count
}

// flushingReader sends the answers so far before it waits for more input, since whoever writes the
// next hand may be waiting for them. It also ends the stream once the output has failed.
type flushingReader struct {
	in  io.Reader
	out Printer
}

func (r flushingReader) Read(into []byte) (int, error) {
	if err := r.out.flush(); err != nil {
		return 0, err
	}
	return r.in.Read(into)
}
