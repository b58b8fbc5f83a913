package arena

import (
	"strings"
	"testing"
)

func layingDown(rules, first, others string) Config {
	config := Config{Game: "konkan", Rules: rules, Bots: []string{first, others}, Seed: 1}
	if rules == "101" {
		config.Game, config.Bots = "okey", strings.Split(first+strings.Repeat(","+others, 3), ",")
	}
	return config
}

// The figures are those of the master of the first release.
func TestTheHolderPlaysAsItAlwaysHas(t *testing.T) {
	type figures struct {
		decisions     int
		own, opposing float64
	}
	for rules, want := range map[string]figures{"table": {108, 3.75, 2.25}, "tiles": {103, 25, 55.75}, "101": {58, 83.25, -1.25}} {
		config := layingDown(rules, "holder", "regular")
		config.Hands = 4
		bots := run(t, config).Bots
		if got := (figures{bots[0].Decisions, bots[0].Points.Mean, bots[1].Points.Mean}); got != want {
			t.Errorf("%s: got %v, want %v", rules, got, want)
		}
	}
}

func TestEveryHabitOfThePoolPlaysWholeHands(t *testing.T) {
	for _, rules := range []string{"table", "tiles", "kurdish", "101"} {
		for _, habit := range []string{"hasty", "sweeper", "pairer", "hoarder"} {
			config := layingDown(rules, habit, "regular")
			config.Hands = 4
			run(t, config)
		}
	}
}

func TestTheLayDownMasterWinsMoreMatchesThanRegular(t *testing.T) {
	config := layingDown("table", "master", "regular")
	config.Matches = 24
	if report := run(t, config); 2*report.Wins[0] < 3*report.Wins[1] {
		t.Errorf("%v", report.Wins)
	}
}
