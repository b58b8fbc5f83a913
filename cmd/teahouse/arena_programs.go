package main

import (
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"teahouse/clients/go/bot"
	"teahouse/cmd/teahouse/internal/program"
	"teahouse/engine/arena"
)

// entrants reads each --program, for a contest among these bots.
func (a *arenaCommand) entrants(bots []string, stderr io.Writer) (map[string]arena.Entrant, error) {
	entrants, log := map[string]arena.Entrant{}, &program.Log{Out: stderr}
	for _, given := range a.Program {
		name, line, _ := strings.Cut(given, "=")
		name = tidyName(name)
		words, err := shellquote.Split(line)
		switch {
		case err != nil:
			return nil, usageError{fmt.Errorf("--program %q: %w", name, err)}
		case name == "" || len(words) == 0:
			return nil, usageError{fmt.Errorf("--program takes NAME=COMMAND, not %q", given)}
		case entrants[name] != nil:
			return nil, usageError{fmt.Errorf("two programs are named %q", name)}
		case !slices.Contains(bots, name):
			return nil, usageError{fmt.Errorf("the program %q is not among --bots", name)}
		}
		if _, err := exec.LookPath(words[0]); err != nil {
			return nil, fmt.Errorf("the program %q cannot be started: %w", name, err)
		}
		command, err := a.command(words, log)
		if err != nil {
			return nil, err
		}
		entrants[name] = bot.Entrant(command.Start)
	}
	return entrants, nil
}
