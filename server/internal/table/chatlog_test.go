package table

import (
	"path/filepath"
	"strings"
	"testing"

	"teahouse/server/internal/store"
)

func TestAForgottenPlayersLinesAreFoundByTheirTable(t *testing.T) {
	db, err := store.Schema{migrations}.Open(t.Context(), filepath.Join(t.TempDir(), "house.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var plan string
	err = db.One(t.Context(), `EXPLAIN QUERY PLAN `+forgetChatSQL, []any{"table", "player"}, new(int), new(int), new(int), &plan)
	if err != nil || !strings.HasSuffix(plan, "(code=?)") {
		t.Errorf("%q, %v", plan, err)
	}
}
