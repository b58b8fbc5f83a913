//go:build unix

package deploy

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"teahouse/internal/testtool"
)

// release runs scripts/release for this machine, into a folder that it returns.
func release(t *testing.T, env ...string) (out, said string, err error) {
	testtool.Need(t, "bash", "dirname", "mkdir", "mktemp", "find", "sort", "cat", "cp", "rm", "tar", "gzip")
	out = t.TempDir()
	script := exec.Command("../scripts/release", "test", runtime.GOOS+"/"+runtime.GOARCH)
	script.Env = append(os.Environ(), append(env, "OUT="+out)...)
	output, err := script.CombinedOutput()
	return out, string(output), err
}

func TestASeededBuildCannotBeReleased(t *testing.T) {
	out, said, err := release(t, "GOFLAGS=-tags=seeded")
	if made, _ := os.ReadDir(out); err == nil || len(made) > 0 || !strings.Contains(said, "seeded build") {
		t.Errorf("it made %v and ended with %v: %s", made, err, said)
	}
}

func TestAnArchiveHoldsEveryFileThatItsDocsLinkTo(t *testing.T) {
	// The program is left out, since a release's flags would compile everything afresh.
	// scripts/test release runs a whole archive.
	bin := t.TempDir()
	skipBuild := write(t, bin, "go", "#!/bin/sh\n[ \"$1\" = build ] || exec '"+testtool.Find(t, "go")+"' \"$@\"\n")
	must(t, os.Chmod(skipBuild, 0o700))
	out, said, err := release(t, "PATH="+bin+":"+os.Getenv("PATH"))
	archives, _ := filepath.Glob(out + "/test/*.tar.gz")
	if err != nil || len(archives) != 1 {
		t.Fatalf("it made %v and ended with %v: %s", archives, err, said)
	}
	root := t.TempDir()
	must(t, exec.Command("tar", "-C", root, "--strip-components=1", "-xzf", archives[0]).Run())

	link, followed := regexp.MustCompile(`\]\(([^):# ]+)[)#]`), 0
	for _, pattern := range []string{"/*.md", "/docs/*.md", "/docs/*/*.md"} {
		pages, _ := filepath.Glob(root + pattern)
		for _, page := range pages {
			for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
				followed++
				if _, err := os.Stat(filepath.Join(filepath.Dir(page), found[1])); err != nil {
					t.Errorf("%s links to %s, which the archive lacks", filepath.Base(page), found[1])
				}
			}
		}
	}
	if followed == 0 {
		t.Error("the archive has no docs")
	}
}
