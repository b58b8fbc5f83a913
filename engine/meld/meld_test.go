package meld_test

import (
	"slices"
	"sync"
	"testing"

	"teahouse/engine/meld"
)

func TestTakingTheLongestRunFirstIsWrong(t *testing.T) {
	h := parse(t, "g1 g2 g3 g4 g5 g6 g7 r4 b4 k1 k2 k3 k4 k5")
	const want = "g1 g2 g3 | g5 g6 g7 | k1 k2 k3 k4 k5 | r4 g4 b4 | left"
	if got := plain.Group(h).String(); got != want || !plain.Wins(h) || textbook(h, false).grouped != 14 {
		t.Errorf("got %s, want %s", got, want)
	}
	if afterGreedy := parse(t, "r4 b4 k1 k2 k3 k4 k5"); plain.Wins(afterGreedy) {
		t.Errorf("%v wins, so the hand does not defeat greedy", afterGreedy)
	}
}

func TestPositions(t *testing.T) {
	high := meld.Rules{HighOne: true}
	const wholeSuit = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13"
	for _, c := range []struct {
		name     string
		rules    meld.Rules
		hand     string
		want     string
		distance int
	}{
		{"six in a row are one run", plain, "g1 g2 g3 g4 g5 g6", "g1 g2 g3 g4 g5 g6 | left", 0},
		{"a wildcard has a face", plain, "b7 b9 *", "b7 *b8 b9 | left", 0},
		{"a wildcard goes below the 13", plain, "r12 r13 *", "*r11 r12 r13 | left", 0},
		{"a set has no colour twice", plain, "r13 g13 k13 k13", "r13 g13 k13 | left k13", 1},
		{"the 1 is low only", plain, "r12 r13 r1", "left r1 r12 r13", 1},
		{"the high one", high, "r12 r13 r1", "r12 r13 r1 | left", 0},
		{"no run goes round", high, "r13 r1 r2", "left r1 r2 r13", 1},
		{"a 1 at each end", high, wholeSuit + " r1", wholeSuit + " r1 | left", 0},
		{"a wildcard lengthens a set", plain, "r5 g5 b5 *", "r5 g5 b5 *k5 | left", 0},
		{"a full set takes no wildcard", plain, "r5 g5 b5 k5 *", "r5 g5 b5 k5 | left *", 3},
		{"a set of three takes only one", plain, "r5 g5 b5 * *", "r5 g5 b5 *k5 | left *", 2},
		{"two wildcards split a full set", plain, "r5 g5 b5 k5 * *", "r5 *r6 *r7 | g5 b5 k5 | left", 0},
		{"three wildcards are a meld", plain, "* * *", "*k11 *k12 *k13 | left", 0},
		{"two are not", plain, "* *", "left * *", meld.NoDistance},
		{"more swaps than there are wildcards", plain, "r1 r1 g4 g4 b7 b7 k10 k10 r13 r13 g9 b12 k2 *",
			"left r1 r1 r13 r13 g4 g4 g9 b7 b7 b12 k2 k10 k10 *", 9},
		{"seven pairs", turkish, "r1 r1 g4 g4 b7 b7 k10 k10 r13 r13 g9 g9 k2 *",
			"r1 r1 | r13 r13 | g4 g4 | g9 g9 | b7 b7 | k2 *k2 | k10 k10 | left", 0},
		{"six pairs are nothing", turkish, "r1 r1 g4 g4 b7 b7 k10 k10 r13 r13 g9 g9 k2 k5",
			"left r1 r1 r13 r13 g4 g4 g9 g9 b7 b7 k2 k5 k10 k10", 1},
		{"runs come before pairs", turkish, "r1 r1 r2 r2 r3 r3 g5 g5 g6 g6 g7 g7 g8 g8",
			"r1 r2 r3 | r1 r2 r3 | g5 g6 g7 g8 | g5 g6 g7 g8 | left", 0},
	} {
		h := parse(t, c.hand)
		if got, distance := c.rules.Group(h).String(), c.rules.Distance(h); got != c.want || distance != c.distance {
			t.Errorf("%s: got %s at distance %d, want %s at %d", c.name, got, distance, c.want, c.distance)
		}
	}
}

func TestUseful(t *testing.T) {
	for _, c := range []struct{ name, hand, want string }{
		{"either end", "g4 g5 k9", "g3 g6"},
		{"no third copy", "g4 g5 g6 g6 g7", "g3 g8"},
		{"a hand that wins needs nothing", "g4 g5 g6", ""},
	} {
		if got := handOf(plain.Useful(parse(t, c.hand))).String(); got != c.want {
			t.Errorf("%s: got [%s], want [%s]", c.name, got, c.want)
		}
	}
	// Only two sets of four show that the green 1 helps.
	if h := parse(t, "r12 b6 b11 k1 k11 * * *"); !turkish.Useful(h).Has(meld.Face(1, 1)) {
		t.Errorf("%v: g1 is not among [%v]", h, handOf(turkish.Useful(h)))
	}
}

func TestBestDiscard(t *testing.T) {
	for _, c := range []struct{ name, hand, want string }{
		{"a wildcard takes the place of what is thrown", "r5 g5 b5 k5 *", "k5"},
		{"a wildcard, when there is nothing else", "* * * *", "*"},
		{"the higher of equals", "r5 r6 r7 *", "r7"},
		{"the piece with no future", "r5 r6 r7 k12 k13 g2 b9", "b9"},
		{"nothing from nothing", "", "none"},
	} {
		if got, _ := plain.BestDiscard(parse(t, c.hand)); got.String() != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestHandIsAMultiset(t *testing.T) {
	five, six := meld.Face(2, 5), meld.Face(0, 6)
	h := meld.NewHand(five, meld.Wild, six, five)
	if got := slices.Collect(h.All()); !slices.Equal(got, []meld.Piece{six, five, five, meld.Wild}) || h.Len() != 4 {
		t.Errorf("got %v", got)
	}
	if h != meld.NewHand(meld.Wild, five, five, six) || h.Without(five).Count(five) != 1 || h.Without(six).With(six) != h {
		t.Errorf("%v depends on the order of its pieces", h)
	}
	if h.Fits(five) || h.Fits(meld.None) || !h.Fits(six) || !h.Fits(meld.Wild) {
		t.Errorf("%v misjudges what fits", h)
	}
}

func TestMisusePanics(t *testing.T) {
	tooMany := newDealer(1, 0, false).random(meld.MaxPieces + 1)
	for name, misuse := range map[string]func(){
		"a third copy":     func() { parse(t, "r1 r1 r1") },
		"a fifth wildcard": func() { parse(t, "* * * * *") },
		"a piece not held": func() { parse(t, "r1").Without(meld.Wild) },
		"no such face":     func() { meld.Face(0, 14) },
		"too many to win":  func() { plain.Wins(tooMany) },
		"too many to fit":  func() { plain.Distance(tooMany) },
		"too many to lay":  func() { opening(tooMany) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			misuse()
		})
	}
}

func askEverything(h meld.Hand) [7]int {
	return [...]int{
		winsUnder(turkish)(h), groupUnder(turkish)(h), turkish.Distance(h), usefulUnder(turkish)(h),
		discards(h), bestDiscard(h), opening(h),
	}
}

func TestNoSearchAllocates(t *testing.T) {
	eachHand(50, meld.MaxPieces, func(h meld.Hand, _ meld.Rules) {
		if allocations := testing.AllocsPerRun(2, func() { askEverything(h) }); allocations != 0 {
			t.Fatalf("%v: %v allocations", h, allocations)
		}
	})
}

func TestSearchesRunTogether(t *testing.T) {
	var answers [4][][7]int
	var all sync.WaitGroup
	for i := range answers {
		all.Go(func() {
			eachHand(100, 15, func(h meld.Hand, _ meld.Rules) { answers[i] = append(answers[i], askEverything(h)) })
		})
	}
	all.Wait()
	for _, got := range answers[1:] {
		if !slices.Equal(got, answers[0]) {
			t.Error("the same hands got different answers")
		}
	}
}
