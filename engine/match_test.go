package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"teahouse/engine"
)

// forAnyScores draws from so few numbers that most matches have a tie.
func forAnyScores(check func(match engine.Match, scores []int)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		match := engine.Match{Seats: 2 + rng.IntN(3), LowWins: rng.IntN(2) == 0}
		scores := make([]int, match.Seats)
		for seat := range scores {
			scores[seat] = rng.IntN(5) - 2
		}
		if match.Seats == 4 && rng.IntN(2) == 0 {
			match.Teams, match.Shared = [][]engine.Seat{{0, 2}, {1, 3}}, rng.IntN(2) == 0
		}
		if match.Shared {
			copy(scores[2:], scores)
		}
		check(match, scores)
	}
}

func bestFirst(match engine.Match, scores []int) []int {
	ranked := slices.Sorted(slices.Values(match.Totals(scores)))
	if !match.LowWins {
		slices.Reverse(ranked)
	}
	return ranked
}

func TestATeamsTotalIsItsSharedScoreOrItsSum(t *testing.T) {
	forAnyScores(func(match engine.Match, scores []int) {
		want := scores
		if match.Shared {
			want = scores[:2]
		} else if match.Teams != nil {
			want = []int{scores[0] + scores[2], scores[1] + scores[3]}
		}
		if !slices.Equal(match.Totals(scores), want) {
			t.Fatalf("%+v at %v: totals %v, want %v", match, scores, match.Totals(scores), want)
		}
	})
}

func TestTiedSidesShareAPlaceAndTheBestLead(t *testing.T) {
	forAnyScores(func(match engine.Match, scores []int) {
		ranked, totals := bestFirst(match, scores), match.Totals(scores)
		var places, leaders []int
		for _, total := range totals {
			places = append(places, slices.Index(ranked, total))
		}
		for seat := range scores {
			if totals[seat%len(totals)] == ranked[0] {
				leaders = append(leaders, seat)
			}
		}
		if !slices.Equal(match.Places(scores), places) || !slices.Equal(match.Leaders(scores), leaders) {
			t.Fatalf("%+v at %v: places %v and leaders %v, want %v and %v", match, scores, match.Places(scores), match.Leaders(scores), places, leaders)
		}
	})
}

func TestAMatchEndsByItsRulesOrItsLastHandOnceThePlacesAreClear(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	forAnyScores(func(match engine.Match, scores []int) {
		byRules, ending := rng.IntN(2) == 0, engine.MatchEnding{LastHand: rng.IntN(2) == 0, ClearPlaces: rng.IntN(5)}
		before := engine.Standing{Played: rng.IntN(9)}
		result := engine.Result{Points: scores, Next: engine.Standing{Starter: 1}}
		match.Add(&result, before.Scores, before.Played+1, func([]int) bool { return byRules })

		ranked, cut := bestFirst(match, scores), ending.ClearPlaces
		tied := 0 < cut && cut < len(ranked) && ranked[cut-1] == ranked[cut]
		want := result
		want.MatchWinners, want.Next = nil, engine.Standing{Played: before.Played + 1, Starter: 1, Scores: scores}
		if (byRules || ending.LastHand) && !tied {
			want.MatchWinners, want.Next = match.Leaders(scores), engine.Standing{Starter: 1}
		}
		winners, over := match.Winners(result, ending)
		got := result.WithMatchWinners(before, winners)
		if over != (want.MatchWinners != nil) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v under %+v: over is %v with %+v, want %+v", match, ending, over, got, want)
		}
	})
}

func TestAMatchOfOneHandEndsWithItEvenIfNobodyWon(t *testing.T) {
	rules, setup, err := catalogue.Resolve(engine.Setup{Game: "dominoes", Rules: "erbil"})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range [][]engine.Seat{{}, {1}} {
		winners, over := rules.MatchOf(setup).Winners(engine.Result{Winners: want}, engine.MatchEnding{ClearPlaces: 1})
		if !over || !slices.Equal(winners, want) {
			t.Errorf("over is %v with winners %v, want %v", over, winners, want)
		}
	}
}

// A host takes its Match from the profile, and a rule set makes its own, so they could drift apart.
func TestEveryRuleSetScoresAsItsProfilesMatchDoes(t *testing.T) {
	for _, game := range catalogue {
		for _, rules := range game.RuleSets {
			choices := []engine.Options{nil}
			if slices.ContainsFunc(rules.Options, func(option engine.Option) bool { return option.Name == "partners" }) {
				choices = append(choices, engine.Options{"partners": true})
			}
			for _, seats := range rules.Seats {
				for _, options := range choices {
					if rules.Match && (options == nil || seats == 4) {
						checkMatches(t, engine.Setup{Game: game.Name, Rules: rules.Name, Seats: seats, Options: options})
					}
				}
			}
		}
	}
}

func checkMatches(t *testing.T, wanted engine.Setup) {
	rules, setup, err := catalogue.Resolve(wanted)
	if err != nil {
		t.Fatal(err)
	}
	sheet, _ := rules.SheetOf(setup)
	match, rng := rules.MatchOf(setup), rand.New(rand.NewPCG(3, 3))
	step := 25
	if match.Start > 0 {
		step = -2
	}
	var standing engine.Standing
	scores, ended := slices.Repeat([]int{match.Start}, match.Seats), 0
	for range 300 {
		points, made := make([]int, match.Seats), step*rng.IntN(4)
		for _, seat := range match.Sides()[rng.IntN(len(match.Sides()))] {
			points[seat] = made
			scores[seat] += made
		}
		result, err := sheet.Add(standing, points)
		if err != nil {
			t.Fatal(wanted, err)
		}
		winners, over := match.Winners(result, engine.MatchEnding{})
		if !slices.Equal(result.Scores, scores) || !slices.Equal(result.MatchWinners, winners) ||
			match.Teams != nil && !slices.Equal(result.TeamScores, match.Totals(scores)) {
			t.Fatalf("%+v: the rules give %+v, but the match has scores %v and winners %v", wanted, result, scores, winners)
		}
		standing = result.Next
		if over {
			scores, ended = slices.Repeat([]int{match.Start}, match.Seats), ended+1
		}
	}
	if ended == 0 {
		t.Errorf("%+v: no match ended", wanted)
	}
}
