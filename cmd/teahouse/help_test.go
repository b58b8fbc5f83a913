//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestHelpAndVersionSayWhatTheirFlagsDo(t *testing.T) {
	for command, flag := range map[string]string{
		"version": "--version", "help": "--help", "help serve": "serve --help", "help arena": "arena --help",
		"help admin tournament new": "admin tournament new --help",
	} {
		got, want := expectRun(t, exitDone, strings.Fields(command)...), expectRun(t, exitDone, strings.Fields(flag)...)
		if got != want || got == "" {
			t.Errorf("teahouse %s printed\n%s\nwant\n%s", command, got, want)
		}
	}
	expectWords(t, expectRun(t, exitUsage, "help", "brew"), "brew")
}
