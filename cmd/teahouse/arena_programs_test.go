//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"teahouse/engine/arena"
	"teahouse/engine/games"
	"teahouse/internal/testtool"
)

const pythonExample = "../../clients/python/bot.py"

func python(t testing.TB, args ...string) string {
	return shellquote.Join(append([]string{testtool.Find(t, "python3")}, args...)...)
}

func arenaReport(t *testing.T, args ...string) (report arena.Report) {
	t.Helper()
	succeed(t, json.Unmarshal([]byte(expectRun(t, exitDone, append([]string{"arena", "--json"}, args...)...)), &report))
	return report
}

func TestThePythonExamplePlaysEveryRuleSet(t *testing.T) {
	for _, game := range games.Catalogue() {
		for _, rules := range game.RuleSets {
			bots := "Mine" + strings.Repeat(",classic", rules.Seats[0]-1)
			report := arenaReport(t, "--game", game.Name, "--rules", rules.Name, "--bots", bots, "--hands", "2", "--fixed-seats",
				"--program", "mine="+python(t, pythonExample))
			if report.Hands != 2 || report.Bots[0].Decisions == 0 {
				t.Errorf("%+v", report)
			}
		}
	}
}

func TestTwoProgramsMeetAndALadderRanksThem(t *testing.T) {
	first := python(t, "-uc", "import sys, json\nfor s in map(json.loads, sys.stdin):\n if s['legal']: print('', json.dumps(s['legal'][0]), sep='\\n', end='\\r\\n')")
	shown := expectRun(t, exitDone, "arena", "--game", "dominoes", "--ladder", "--bots", "first,example,regular", "--hands", "100",
		"--program", "first="+first, "--program", "example="+python(t, pythonExample))
	if lines := strings.Split(shown, "\n"); strings.Join(strings.Fields(lines[2]), " ") != "bot mean regular example first" || strings.Count(shown, "±") != 9 {
		t.Error(shown)
	}
}

// running reports whether a process is alive, as opposed to gone or waiting to be reaped.
func running(pid string) bool {
	state, err := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
	return err == nil && !strings.HasPrefix(strings.TrimSpace(string(state)), "Z")
}

func TestAFaultyProgramIsNamedWithItsPositionAndLeavesNothingBehind(t *testing.T) {
	testtool.Need(t, "sh", "sleep", "yes", "cat", "ps")
	for script, want := range map[string]string{
		"sleep 600":             "did not answer in 300ms",
		"yes ''":                "did not answer in 300ms",
		"exit 3":                "exit status 3",
		"cat /dev/zero":         "a line of over 8192 bytes",
		`yes '{"kind":"pass"}'`: "unasked",
		"echo hello; cat":       `"hello", which is not a JSON object`,
		"echo oops >&2; exit 1": "oops",
		`echo '{"kind":"play","tile":"9-9"}'; sleep 600`: `"tile":"9-9"} was refused`,
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			pids, patience := filepath.Join(t.TempDir(), "pids"), "1m"
			if strings.Contains(want, "300ms") {
				patience = "300ms"
			}
			command := shellquote.Join("sh", "-c", `sleep 600 >/dev/null 2>&1 & echo $$ $! >"$0"; `+script, pids)
			shown := expectRun(t, exitFailed, "arena", "--game", "okey", "--bots", "bad,classic,classic,classic", "--hands", "1",
				"--move-time", patience, "--program", "bad="+command)
			expectWords(t, shown, "hand 1: bad, in seat 0: ", want, `position: {"view":{"hand":["`, `"legal":[{`)
			started, _ := os.ReadFile(pids) // On a busy machine it may have been killed before it wrote this.
			for pid := range strings.FieldsSeq(string(started)) {
				testtool.Await(t, "process "+pid+" to end", func() bool { return !running(pid) })
			}
		})
	}
}

func TestAProgramThatOutlivesItsInputIsEnded(t *testing.T) {
	testtool.Need(t, "sh", "sleep")
	command := shellquote.Join("sh", "-c", python(t, pythonExample)+"; sleep 600")
	if report := arenaReport(t, "--game", "dominoes", "--bots", "slow,classic", "--hands", "1", "--program", "slow="+command); report.Hands != 1 {
		t.Errorf("%+v", report)
	}
}

func TestArenaRefusesAProgramThatItCannotUse(t *testing.T) {
	testtool.Need(t, "cat")
	for given, want := range map[string]string{
		"mine": "NAME=COMMAND", "mine= ": "NAME=COMMAND", "mine=cat 'x": "Unterminated", "other=cat": "not among --bots", "classic=cat": "is a level",
	} {
		expectWords(t, expectRun(t, exitUsage, "arena", "--game", "dominoes", "--bots", "classic,mine", "--hands", "1", "--program", given), want)
	}
	expectWords(t, expectRun(t, exitFailed, "arena", "--game", "dominoes", "--bots", "classic,mine", "--hands", "1", "--program", "mine=./absent"), "cannot be started")
}

// BenchmarkProgram gives the arena's own CPU time, and the elapsed time, for each move at a
// table of programs that play their first legal move. Each move is shown to every seat.
func BenchmarkProgram(b *testing.B) {
	trivial := filepath.Join(b.TempDir(), "first")
	if output, err := exec.Command("go", "build", "-o", trivial, "./testdata/first").CombinedOutput(); err != nil {
		b.Fatal(err, string(output))
	}
	for _, table := range []string{"dominoes erbil 2", "konkan erbil 2", "okey erbil 4", "okey 101 4"} {
		b.Run(table, func(b *testing.B) {
			var game, rules string
			var seats int
			_, _ = fmt.Sscan(table, &game, &rules, &seats)
			args := []string{"arena", "--json", "--game", game, "--rules", rules, "--bots", "first" + strings.Repeat(",first", seats-1),
				"--hands", fmt.Sprint(b.N), "--fixed-seats", "--workers", "1", "--program", "first=" + shellquote.Join(trivial)}
			var printed strings.Builder
			var report arena.Report
			before := ownCPU()
			if run(b.Context(), args, &console{nil, &printed, io.Discard}) != exitDone || json.Unmarshal([]byte(printed.String()), &report) != nil {
				b.Fatal("the arena failed")
			}
			var moves float64
			for _, bot := range report.Bots {
				moves += float64(bot.Decisions)
			}
			b.ReportMetric(float64((ownCPU()-before).Microseconds())/moves, "cpu-µs/decision")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/moves, "µs/decision")
		})
	}
}

func ownCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
