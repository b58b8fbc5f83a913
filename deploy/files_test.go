//go:build unix

package deploy

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// verifyUnit takes any remark as a fault, because systemd only warns of a misspelt setting.
func verifyUnit(t *testing.T, binary string) {
	if runtime.GOOS != "linux" {
		t.Skip("skipped: systemd runs only on Linux")
	}
	unit := write(t, t.TempDir(), "teahouse.service", strings.Replace(read(t, "teahouse.service"), "/usr/local/bin/teahouse", binary, 1))
	said, err := exec.Command(testtool.Find(t, "systemd-analyze"), "verify", unit).CombinedOutput()
	if err != nil || strings.Contains(string(said), "teahouse.service") {
		t.Errorf("%v: %s", err, said)
	}
}

// checkRestarts ends the server both ways, with the unit's environment.
func checkRestarts(t *testing.T, binary string) {
	testtool.Need(t, "sh")
	setting := func(name string) []string {
		return strings.Fields(regexp.MustCompile(`(?m)^` + name + `=(.*)$`).FindStringSubmatch(read(t, "teahouse.service"))[1])
	}
	isRestarted := func(ended error) bool {
		exit, failed := errors.AsType[*exec.ExitError](ended)
		return failed && !slices.Contains(setting("RestartPreventExitStatus"), strconv.Itoa(exit.ExitCode()))
	}
	address := serveproc.FreeAddress()
	serve := func(flags ...string) *exec.Cmd {
		command := exec.Command("sh", slices.Concat([]string{"-c", `ulimit -c "$0" && exec "$@"`, setting("LimitCORE")[0], binary, "serve"}, flags)...)
		command.Dir, command.Env = t.TempDir(), setting("Environment")
		return command
	}
	if ended := serve("--listen", "nonsense").Run(); ended == nil || isRestarted(ended) {
		t.Errorf("a bad setting ends with %v", ended)
	}
	server := serve("--listen", address)
	testtool.Start(t, server, address)
	must(t, server.Process.Signal(syscall.SIGSEGV))
	if ended := server.Wait(); !isRestarted(ended) {
		t.Errorf("a crash ends with %v", ended)
	}
}

// checkCompose needs no Docker engine.
func checkCompose(t *testing.T, binary string) {
	compose := []string{"docker", "compose"}
	if exec.Command("docker", "compose", "version").Run() != nil {
		compose = []string{testtool.Find(t, "docker-compose")}
	}
	config := func(args ...string) string {
		command := exec.Command(compose[0], slices.Concat(compose[1:], []string{"--file", "../docker-compose.yml"}, args)...)
		command.Stderr = os.Stderr
		said, err := command.Output()
		must(t, err)
		return string(said)
	}
	help, err := exec.Command(binary, "serve", "--help").Output()
	must(t, err)
	cluster := config("--profile", "cluster", "config")
	services := strings.Fields(config("--profile", "cluster", "config", "--services"))
	if profiled := strings.Count(cluster, "\n    profiles:"); len(services) != 5 || profiled != 4 {
		t.Errorf("%d of %v are in the profile; want one node by default, and four services in the profile", profiled, services)
	}
	for _, variable := range regexp.MustCompile(`TEAHOUSE_\w+`).FindAllString(cluster+read(t, "../Dockerfile"), -1) {
		if !strings.Contains(string(help), "($"+variable+")") {
			t.Errorf("serve does not read %s", variable)
		}
	}
}
