package engine_test

import (
	"os"
	"os/exec"
	"testing"
)

func TestTheEngineAndItsGamesBuildForABrowser(t *testing.T) {
	build := exec.CommandContext(t.Context(), "go", "build", "teahouse/engine", "teahouse/engine/games")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
