package dominoes_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
)

var iraqi = engine.Setup{Rules: "iraqi", Options: engine.Options{"target": 151}}

func TestIraqiOpensItsFirstHandAsErbilDoes(t *testing.T) {
	arrange(t, iraqi, fresh, "6-5 1-1 | 6-4 2-2 / 6-6").offers(1, "2-2")
}

func TestInIraqiWhoCannotPlayDrawsUntilTheyCan(t *testing.T) {
	arrange(t, iraqi, fresh, "6-6 1-0 | 2-1 / 3-2 3-1 4-1 5-1 6-1").plays("6-6", "draw", "draw", "draw").
		refuses("pass", "dominoes.must_draw").plays("draw", "draw").offers(1, "6-1 left", "6-1 right")
}

func TestInIraqiGoingOutScoresTheLosersPipsAndLeadsAnyTileNext(t *testing.T) {
	result := arrange(t, iraqi, engine.Standing{Played: 1, Scores: []int{10, 40}}, "6-6 5-4 2-1 | 6-1").
		plays("6-6", "6-1").ends(engine.EndingOut, 1)
	equal(t, "points", result.Points, []int{0, 12})
	equal(t, "team scores", result.TeamScores, nil)
	equal(t, "next", result.Next, engine.Standing{Played: 2, Starter: 1, Scores: []int{10, 52}})
	arrange(t, iraqi, result.Next, "6-6 | 1-0 3-2").offers(1, "1-0", "3-2")
}

func TestInIraqiABlockedHandsWinnerScoresTheLosersPipsAndLeadsNext(t *testing.T) {
	result := arrange(t, iraqi, fresh, "6-6 5-4 | 1-0 2-1").plays("6-6", "pass", "pass").ends(engine.EndingBlocked, 1)
	equal(t, "next", result.Next, engine.Standing{Played: 1, Starter: 1, Scores: []int{0, 9}})
}

func TestInIraqiADrawnHandScoresNothingAndTheNextOpensAsInErbil(t *testing.T) {
	result := arrange(t, iraqi, fresh, "6-6 3-1 | 4-0").plays("6-6", "pass", "pass").ends(engine.EndingBlocked)
	equal(t, "points", result.Points, []int{0, 0})
	arrange(t, iraqi, result.Next, "6-5 | 1-0 3-3").offers(1, "3-3")
}

func TestInIraqiTheFirstToTheTargetWins(t *testing.T) {
	for before, winners := range map[int][]engine.Seat{140: nil, 141: {0}} {
		result := arrange(t, iraqi, engine.Standing{Played: 4, Scores: []int{before, 150}}, "1-0 | 5-5").plays("1-0").ends(engine.EndingOut, 0)
		equal(t, "match winners", result.MatchWinners, winners)
	}
}

func TestEachMatchOffersItsTargets(t *testing.T) {
	for _, test := range []struct {
		rules   dominoes.Rules
		usual   any
		targets []engine.Choice
	}{
		{dominoes.Partners(), 151, []engine.Choice{{Value: 101}, {Value: 151}, {Value: 201}, {Value: 251}}},
		{dominoes.Iraqi(), 151, []engine.Choice{{Value: 101}, {Value: 151}, {Value: 201}, {Value: 251}}},
		{dominoes.Aznif(), 350, []engine.Choice{{Value: 150}, {Value: 250}, {Value: 350}}},
	} {
		equal(t, test.rules.Name+"'s targets", test.rules.Options[0].Choices, test.targets)
		equal(t, test.rules.Name+"'s usual target", test.rules.Options[0].Default, test.usual)
	}
}
