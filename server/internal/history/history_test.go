package history

import (
	"path/filepath"
	"strings"
	"testing"

	"teahouse/server/internal/store"
)

// By the player's index instead, forgetting 20,000 results takes half a minute and stalls every table.
func TestForgettingFindsEachResultByItsHand(t *testing.T) {
	db, err := store.Schema{}.Open(t.Context(), filepath.Join(t.TempDir(), "house.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var plan string
	err = db.One(t.Context(), `EXPLAIN QUERY PLAN `+forgetResultSQL, []any{"hand", "player"}, new(int), new(int), new(int), &plan)
	if err != nil || !strings.HasSuffix(plan, "(replay=?)") {
		t.Errorf("%q, %v", plan, err)
	}
}
