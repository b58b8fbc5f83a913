// Package solve answers hands as people type them, for teahouse solve.
package solve

import (
	"errors"
	"fmt"
	"io"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

// Solver answers hands under one rule set.
type Solver struct {
	rules *engine.RuleSet
	setup engine.Setup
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
	setup.Options[rummy.SolveIndicator] = indicator
	// Any rules take a lone wildcard, so a refusal is the indicator's.
	if _, err := rules.Solve(setup, []string{"*"}); err != nil {
		return nil, fmt.Errorf("--indicator: %w", err)
	}
	return &Solver{rules, setup}, nil
}

// Hand answers one hand, and reports whether it was a good one. The error is the output's.
func (s *Solver) Hand(text string, out Printer) (good bool, err error) {
	return s.answer(splitPieces(text), 0, out), out.flush()
}

// Stream answers each line that is not blank, and reports whether all were good hands. The error is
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
			if pieces := splitPieces(text); len(pieces) > 0 && !s.answer(pieces, lines.number, out) {
				allGood = false
			}
		}
	}
}

func (s *Solver) answer(pieces []string, line int, out Printer) (good bool) {
	solution, err := s.rules.Solve(s.setup, pieces)
	if err != nil {
		out.refusal(line, err)
		return false
	}
	out.solution(solution)
	return true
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
