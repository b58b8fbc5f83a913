package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	client "teahouse/clients/go"
	"teahouse/engine/games"
)

func TestTheOwnerHidesTheRuleSetsThatTheHouseDoesNotPlay(t *testing.T) {
	h := serveOn(t, newDatabase(t))
	expectWords(t, h.admin(exitDone, "set", "--hide", "Okey/101, dominoes=streak,konkan/tiles"), "dominoes/streak")
	h.admin(exitDone, "set", "--show", "konkan/tiles", "--hide", "okey/101")
	h.admin(exitDone, "notice", "Other changes leave them hidden.")
	expectWords(t, h.admin(exitFailed, "set", "--hide", "okey/erbil,dominoes/chess"), "chess")
	expectWords(t, h.admin(exitFailed, "set", "--show", "streak"), "dominoes/streak")
	var all []string
	for _, game := range games.Catalogue() {
		for _, rules := range game.RuleSets {
			all = append(all, game.Name+"/"+rules.Name)
		}
	}
	expectWords(t, h.admin(exitFailed, "set", "--hide", strings.Join(all, ",")), "at least one")
	h.stop()

	told := serveOn(t, h.db).guest(client.Options{Name: "Shad"}).Welcome().House.Hidden
	if diff := cmp.Diff([]string{"dominoes/streak", "okey/101"}, told); diff != "" {
		t.Error(diff)
	}
}
