package ownerapi

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestNodesThatStartTogetherShareOnePrivateSecret(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret")
	secrets, failures := make([]string, 8), make([]error, 8)
	var nodes sync.WaitGroup
	for i := range secrets {
		nodes.Go(func() { secrets[i], failures[i] = EnsureSecret(path) })
	}
	nodes.Wait()
	if err := errors.Join(failures...); err != nil {
		t.Fatal(err)
	}
	if strings.Join(secrets, "") != strings.Repeat(secrets[0], len(secrets)) || len(secrets[0]) != 24 {
		t.Errorf("got %q", secrets)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v (%v)", info, err)
	}
}

func TestAnEmptiedFileOpensNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(path, []byte("\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if secret, err := EnsureSecret(path); err == nil {
		t.Errorf("got %q", secret)
	}
}
