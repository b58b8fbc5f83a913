package tuning_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyASeededBuildSaysThatItIsOne(t *testing.T) {
	for tags, want := range map[string]bool{"seeded": true, "": false} {
		// This package's own test program, with no test to run, is the smallest that holds the code.
		said, err := exec.CommandContext(t.Context(), "go", "test", "-tags="+tags, "-run=^$").CombinedOutput()
		if err != nil || strings.Contains(string(said), "this is a seeded build") != want {
			t.Errorf("with the tags %q: %v: %s", tags, err, said)
		}
	}
}
