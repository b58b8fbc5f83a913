package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"teahouse/cmd/teahouse/internal/solve"
	"teahouse/engine"
	"teahouse/engine/games"
)

type solveCommand struct {
	Game      string            `default:"okey" help:"The game: okey or konkan."`
	Rules     string            `placeholder:"NAME" help:"The rule set; erbil unless given."`
	Indicator string            `placeholder:"TILE" help:"The turned tile. It makes the okey wild, and gives fj the okey's face."`
	Option    map[string]string `placeholder:"NAME=VALUE" help:"An option of the rule set, such as high_one=true; may be repeated."`
	JSON      bool              `name:"json" help:"Print one line of JSON for each hand."`
	Pieces    []string          `arg:"" optional:"" name:"tile" help:"One hand, such as r7 g13 fj, or red 7 green 13, or AS 10H JK. '*', in quotes, is a wildcard. With none, hands are read from standard input, one a line."`
}

func (s *solveCommand) Run(streams *console) error {
	setup := engine.Setup{Game: tidyName(s.Game), Rules: tidyName(s.Rules), Options: typedOptions(s.Option)}
	solver, err := solve.New(games.Catalogue(), setup, s.Indicator)
	if err != nil {
		return usageError{err}
	}
	out := bufio.NewWriter(streams.out)
	printer := solve.JSON(out)
	if !s.JSON {
		printer = solve.Text(out, streams.err, isTerminal(streams.out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
	}

	var allGood bool
	if len(s.Pieces) > 0 {
		allGood, err = solver.Hand(strings.Join(s.Pieces, " "), printer)
	} else {
		if isTerminal(streams.in) {
			fmt.Fprintln(streams.err, "Type a hand on each line. Ctrl-D ends.")
		}
		allGood, err = solver.Stream(streams.in, printer)
	}
	if err == nil && !allGood {
		return errReported
	}
	return err
}
