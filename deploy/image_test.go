//go:build linux && prerelease

package deploy

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// TestImage builds the Dockerfile and runs the result as its own user, with no registry and no engine.
func TestImage(t *testing.T) {
	storage := t.TempDir()
	t.Setenv("BUILDAH_ISOLATION", "chroot")
	buildah := []string{testtool.Find(t, "buildah"), "--root", storage + "/root", "--runroot", storage + "/run", "--storage-driver", "vfs"}
	do := func(args ...string) string {
		t.Helper()
		return expectOutput(t, slices.Concat(buildah, args), 0, "")
	}

	// The stand-in for the golang image has this machine's shell and authorities, and its Go is mounted.
	base := do("from", "scratch")
	files := []string{"/bin/sh", "/bin/mkdir", "/etc/ssl/certs/ca-certificates.crt"}
	libraries := expectOutput(t, []string{"ldd", files[0], files[1]}, 0, "")
	for _, library := range regexp.MustCompile(`(/\S+) \(0x`).FindAllStringSubmatch(libraries, -1) {
		files = append(files, library[1])
	}
	expectOutput(t, slices.Concat([]string{"cp", "--parents", "--dereference", "--target-directory", do("mount", base)}, slices.Compact(slices.Sorted(slices.Values(files)))), 0, "")
	do("run", base, "/bin/mkdir", "/tmp")
	do("config", "--env", "PATH=/GOROOT/bin:/bin", "--env", "GOMODCACHE=/GOMODCACHE", "--env", "GOCACHE=/GOCACHE", "--env", "GOPROXY=off", base)
	do("commit", base, "localhost/golang-stand-in")

	expectOutput(t, []string{"go", "mod", "download"}, 0, "")
	// Only Docker's format keeps a HEALTHCHECK.
	build := []string{"build", "--format", "docker", "--pull-never", "--from", "localhost/golang-stand-in", "--build-arg", "VERSION=v-test", "--tag", "teahouse"}
	for _, folder := range []string{"GOROOT", "GOMODCACHE", "GOCACHE"} {
		build = append(build, "--volume", expectOutput(t, []string{"go", "env", folder}, 0, "/")+":/"+folder)
	}
	do(append(build, "..")...)

	var image struct {
		Docker struct {
			Config struct {
				Entrypoint, Cmd []string
				Healthcheck     struct{ Test []string }
			}
		}
	}
	must(t, json.Unmarshal([]byte(do("inspect", "--type", "image", "teahouse")), &image))
	config := image.Docker.Config
	inside := slices.Concat(buildah, []string{"run", do("from", "--pull-never", "teahouse"), "--"})
	expectOutput(t, slices.Concat(inside, config.Entrypoint, []string{"--version"}), 0, "v-test")
	health := slices.Concat(inside, config.Healthcheck.Test[1:])
	expectOutput(t, health, 1, "no server is running")

	server := serveproc.New(slices.Concat(inside, config.Entrypoint, config.Cmd)...)
	must(t, server.Start(t.Context()))
	sitDown(t, server.Address).play(t, 4)
	expectOutput(t, health, 0, "ready")
	expectOutput(t, slices.Concat(inside, config.Entrypoint, []string{"admin", "backup", "saved.db"}), 0, "saved.db")
	if owners := expectOutput(t, []string{"find", storage, "-name", "teahouse.db", "-printf", "%U "}, 0, ""); !slices.Equal(strings.Fields(owners), []string{"65532"}) {
		t.Errorf("the database belongs to %q", owners)
	}
	_ = server.Stop() // buildah answers a signal by killing what it runs

	address := serveproc.FreeAddress()
	secure := slices.Concat(inside, config.Entrypoint, config.Cmd,
		[]string{"--listen", address, "--acme-domain", "tea.test", "--acme-directory", "https://" + serveproc.FreeAddress()})
	running := exec.Command(secure[0], secure[1:]...)
	testtool.Start(t, running, address)
	defer func() { _, _ = running.Process.Signal(syscall.SIGTERM), running.Wait() }()
	testtool.Await(t, "the health check to pass under ACME", func() bool { return exec.Command(health[0], health[1:]...).Run() == nil })
}
