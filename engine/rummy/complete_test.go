package rummy_test

import (
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

const (
	// defeatsGreedy wins only if the long green run is broken up.
	defeatsGreedy = "g1 g2 g3 g4 g5 g6 g7 r4 b4 k1 k2 k3 k4 k5"
	elevenGrouped = "g1 g2 g3 b1 b2 b3 b4 r9 r10 r11 r12 "
	sevenPairs    = "r1 r1 g3 g3 b5 b5 k6 k6 r9 r9 g11 g11 b13 b13"
)

func TestADiscardThatLeavesFourteenGroupedWinsAtOnce(t *testing.T) {
	tb := deal{rules: "okey/erbil", hands: []string{defeatsGreedy}, stock: "r13"}.start(t).play("draw")
	best := tb.View(0).Grouping.BestAfterDiscard
	same(t, "the best fourteen", []any{best.Discard, best.Grouped}, []any{rummy.Piece("r13"), 14})
	result := tb.play("discard r13").result()
	same(t, "result", []any{result.Ending, result.Winners, result.Next}, []any{"out", []int{0}, engine.Standing{Starter: 1}})
	same(t, "turn", tb.Turn(), engine.Nobody)
}

func TestWhatCountsAsAGroup(t *testing.T) {
	for name, c := range map[string]struct {
		rules, last string
		wins        bool
	}{
		"with okey k8, r5 g5 fj is not a group": {"okey/erbil", "r5 g5 fj", false},
		"with okey k8, k6 k7 fj is a run":       {"okey/erbil", "k6 k7 fj", true},
		"the okey is wild":                      {"okey/erbil", "r5 g5 k8", true},
		"a set's colours differ":                {"okey/erbil", "r5 g5 g5", false},
		"the 1 is low only":                     {"okey/erbil", "k12 k13 k1", false},
		"a high one follows the 13":             {"okey/turkish", "k12 k13 k1", true},
		"no run goes round":                     {"okey/turkish", "k13 k1 k2", false},
	} {
		t.Run(name, func(t *testing.T) {
			grouping := deal{rules: c.rules, hands: []string{"", elevenGrouped + c.last}}.start(t).View(1).Grouping
			same(t, "all grouped", grouping.Grouped == 14, c.wins)
		})
	}
}

func TestErbilKonkanHasAHighOneOnlyAsAnOption(t *testing.T) {
	for _, highOne := range []bool{false, true} {
		tb := deal{rules: "konkan/erbil", options: options{"high_one": highOne}, hands: []string{"QS KS AS 2H 3H 4H 5H 7D 8D 9D 10D 7C 8C 9C"}}.start(t)
		same(t, "all grouped", tb.View(0).Grouping.Grouped == 14, highOne)
		_, ended := tb.play("pass").Result()
		same(t, "won", ended, highOne)
	}
}

func TestYouTakeFromTheSeatBeforeAndMayThrowItAgain(t *testing.T) {
	tb := deal{rules: "okey/erbil", hands: []string{"r1 r7"}}.start(t)
	tb.refuse("take", "nothing to take").refuse("discard r7", "draw or take").play("draw")
	tb.refuse("draw", "already").refuse("discard b9", "do not hold b9").refuse("discard b14", "not a tile")
	tb.refuse("finish r7", "no move").refuse("show", "no move").refuse("lay r1 r2 r3", "no move")
	tb.play("discard r7", "take").refuse("take", "already").play("discard r7")
	same(t, "piles", tb.View(2).Piles, [][]rummy.Piece{{}, {"r7"}, {}, {}})
	same(t, "legal", tb.Legal(), []rummy.Move{{Kind: "draw"}, {Kind: "take"}})
}

func TestAMoveIsRecordedInOneForm(t *testing.T) {
	tb := deal{rules: "okey/erbil", hands: []string{"r1 r7"}}.start(t)
	same(t, "draw", tb.send(move("draw r1")), move("draw"))
	same(t, "discard", tb.send(move("discard  R7")), move("discard r7"))
}

func TestAnEmptyStockMakesOkeyVoid(t *testing.T) {
	result := deal{rules: "okey/erbil", hands: []string{""}, stock: "k2 k2"}.start(t).play("pass", "pass").result()
	same(t, "result", []any{result.Ending, result.Cause, result.Winners}, []any{"void", "stock", []int{}})
}

func TestAHundredTurnsWithoutADrawAreVoid(t *testing.T) {
	tb := deal{rules: "okey/erbil", hands: []string{""}}.start(t).play("pass")
	for range 99 {
		tb.play("take", "discard k2")
	}
	tb.play("pass")
	for range 100 {
		tb.play("take", "discard k2")
	}
	same(t, "cause", tb.result().Cause, "stalled")
}

func TestKonkanReshufflesTwiceAndIsVoidTheThirdTime(t *testing.T) {
	for _, rules := range []string{"konkan/erbil", "konkan/table"} {
		tb := deal{rules: rules}.start(t)
		stock := tb.View(0).Stock
		if rules == "konkan/table" {
			tb.send(rummy.Move{Kind: "discard", Tile: tb.View(0).Hand[0]})
		}
		for round := 1; round <= 2; round++ {
			events := tb.play(slices.Repeat([]string{"pass"}, stock)...).events(0)
			view := tb.View(0)
			same(t, "reshuffle", []any{events[1].Kind, view.Stock, view.Reshuffles, view.Piles[0]}, []any{"reshuffle", stock, round, []rummy.Piece{events[0].Tile}})
		}
		same(t, "ending", tb.play(slices.Repeat([]string{"pass"}, stock)...).result().Ending, "void")
	}
}

func turkish(hand string) deal { return deal{rules: "okey/turkish", hands: []string{hand}} }

func TestTurkishWinningIsItsOwnMove(t *testing.T) {
	tb := turkish(defeatsGreedy+" r13").start(t).refuse("draw", "already").refuse("finish g1", "without g1")
	same(t, "listed", []bool{tb.lists("finish r13"), tb.lists("finish g1")}, []bool{true, false})
	same(t, "turn after holding out", tb.play("discard r13").Turn(), 1)
}

func TestTurkishScores(t *testing.T) {
	for name, c := range map[string]struct {
		hand, thrown string
		cost         int
	}{
		"a win costs each opponent 2":         {defeatsGreedy, "r13", 2},
		"doubled for throwing the okey":       {defeatsGreedy, "k8", 4},
		"doubled for pairs":                   {sevenPairs, "r13", 4},
		"doubled for both":                    {sevenPairs, "k8", 8},
		"an okey pairs with anything":         {"k8 " + sevenPairs[3:], "r13", 4},
		"a hand that wins both ways is pairs": {"r1 r1 r2 r2 r3 r3 g7 g7 b7 b7 r7 r7 k7 k8", "r13", 4},
	} {
		t.Run(name, func(t *testing.T) {
			tb := turkish(c.hand + " " + c.thrown).start(t).play("finish " + c.thrown)
			left := 20 - c.cost
			same(t, "next", tb.result().Next, engine.Standing{Played: 1, Starter: 1, Scores: []int{20, left, left, left}})
		})
	}
}

func TestShowingTheIndicatorsTwinCostsEachOpponentOne(t *testing.T) {
	tb := deal{rules: "okey/turkish", hands: []string{"r1 r7", defeatsGreedy, "k7 r1"}}.start(t)
	tb.refuse("show", "do not hold k7").play("discard r7", "pass")
	same(t, "listed", tb.lists("show"), true)
	same(t, "shown by", tb.play("show").View(0).ShownBy, new(2))
	tb.refuse("show", "already").play("pass", "pass", "pass", "draw", "finish k2").scores(-3, -1, -2, -3)
}

func TestTheTwinIsShownBeforeYourFirstDiscard(t *testing.T) {
	turkish("k7 r1 r7").start(t).play("discard r7", "pass", "pass", "pass").refuse("show", "before your first discard")
}

func TestAVoidTurkishHandScoresNothing(t *testing.T) {
	deal{rules: "okey/turkish", hands: []string{"k7 r1 r7"}, stock: "k2"}.start(t).play("show", "discard r7", "pass").scores(0, 0, 0, 0)
}

func TestATurkishMatchEndsAtZeroAndTiedLeadersShareIt(t *testing.T) {
	d := turkish(defeatsGreedy + " r13")
	d.standing = engine.Standing{Played: 6, Scores: []int{7, 2, 9, 5}}
	result := d.start(t).play("finish r13").result()
	same(t, "result", []any{result.Scores, result.MatchWinners, result.Next}, []any{[]int{7, 0, 7, 3}, []int{0, 2}, engine.Standing{Starter: 1}})
}

func TestTurkishPartnersLoseEachAmountOnce(t *testing.T) {
	d := turkish(defeatsGreedy + " k7")
	d.options = options{"partners": true, "starting_score": 10}
	result := d.start(t).play("show", "finish k7").result()
	same(t, "result", [][]int{result.Winners, result.Scores, result.TeamScores}, [][]int{{0, 2}, {10, 7, 10, 7}, {10, 7}})
}
