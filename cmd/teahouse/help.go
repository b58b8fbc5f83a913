package main

import (
	"fmt"

	"github.com/alecthomas/kong"
)

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"A command, such as serve or admin backup."`
}

func (h *helpCommand) Run(parsed *kong.Context) error {
	topic, err := kong.Trace(parsed.Kong, h.Command)
	if err != nil {
		return err
	}
	if topic.Error != nil {
		return usageError{topic.Error}
	}
	return topic.PrintUsage(false)
}

type versionCommand struct{}

func (versionCommand) Run(streams *console) error {
	_, err := fmt.Fprintln(streams.out, defaults()["version"])
	return err
}
