package spool

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func notice(dropped int) []byte { return fmt.Appendf(nil, "dropped %d\n", dropped) }

func TestWritesArriveInOrder(t *testing.T) {
	var got, want bytes.Buffer
	w := New(&got, notice)
	for i := range 1000 {
		fmt.Fprintln(io.MultiWriter(w, &want), i)
	}
	w.Close()
	if got.String() != want.String() {
		t.Errorf("got %q", got.String())
	}
}

func TestAStalledConsoleBlocksNobodyAndIsToldWhatItMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		console, stalled := io.Pipe()
		w := New(stalled, notice)
		fmt.Fprintln(w, "first")
		synctest.Wait()
		line := strings.Repeat("x", 1023) + "\n"
		for range capacity/len(line) + 7 {
			fmt.Fprint(w, line)
		}
		w.Close()
		go func() { <-w.done; stalled.Close() }()
		got, _ := io.ReadAll(console)
		if want := "first\n" + strings.Repeat(line, capacity/len(line)) + "dropped 7\n"; string(got) != want {
			t.Errorf("got %d bytes that end in %q, want %d", len(got), got[len(got)-20:], len(want))
		}
	})
}
