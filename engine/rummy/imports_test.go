package rummy_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsNeverRunUpward(t *testing.T) {
	const (
		below    = `engine|engine/meld|engine/internal/.*|engine/rummy/internal/lay`
		beside   = below + `|engine/rummy(/.*)?`
		fixtures = beside + `|engine/(enginetest|okey|konkan)`
	)
	format := `{{.ImportPath}}|{{join .Imports " "}}|{{join .TestImports " "}} {{join .XTestImports " "}}`
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, "./...").Output()
	if err != nil || !strings.Contains(string(listed), "teahouse/engine/rummy/laybots|") {
		t.Fatal("go list failed: ", err)
	}
	check := func(who, imports, allowed string) {
		pattern := regexp.MustCompile(`^teahouse/(` + allowed + `)$`)
		for path := range strings.FieldsSeq(imports) {
			if strings.HasPrefix(path, "teahouse/") && !pattern.MatchString(path) {
				t.Errorf("%s imports %s", who, path)
			}
		}
	}
	for line := range strings.Lines(string(listed)) {
		columns, allowed := strings.Split(line, "|"), beside
		if name := columns[0]; name == "teahouse/engine/rummy" || name == "teahouse/engine/rummy/internal/lay" {
			allowed = below
		}
		check(columns[0], columns[1], allowed)
		check("a test of "+columns[0], columns[2], fixtures)
	}
}
