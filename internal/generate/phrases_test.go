package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func goFile(declarations string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("package p\n" + declarations)}
}

func TestEveryWayOfWritingAWordingIsCollected(t *testing.T) {
	got, err := collectPhrases(fstest.MapFS{
		"a.go":      goFile(`var a = engine.Wording{Key: "a", Text: "one " + "line"}.With()`),
		"b/b.go":    goFile(`var b, none = []Wording{{Key: "b", Text: "listed"}}, Wording{}`),
		"c.go":      goFile(`var c = map[int]engine.Wording{1: {Text: "mapped", Key: "c"}}`),
		"a_test.go": goFile(`var d = engine.Wording{Key: "d", Text: "only in a test"}`),
	})
	if diff := cmp.Diff(map[string]string{"a": "one line", "b": "listed", "c": "mapped"}, got); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
}

func TestAWordingThatCannotBeTranslatedIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		`var a = Wording{Key: key, Text: "x"}`:                                "a.go:2:9: a Wording needs",
		`var a = Wording{Key: "a", Text: "x" + name}`:                         "a.go:2:9: a Wording needs",
		`var a = []Wording{{Key: "a", Text: "one"}, {Key: "a", Text: "two"}}`: `the key "a" is already used at a.go:2:19`,
	} {
		if _, err := collectPhrases(fstest.MapFS{"a.go": goFile(source)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
