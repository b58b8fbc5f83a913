package meld_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"teahouse/engine/meld"
)

// plainMelds is the faces of every set and run of a size.
func plainMelds(size int, highOne bool) (melds [][]meld.Piece) {
	for colour := range meld.Colours {
		for low := 1; low+size-1 <= meld.Numbers || highOne && low+size-1 == meld.Numbers+1; low++ {
			var run []meld.Piece
			for number := low; number < low+size; number++ {
				run = append(run, meld.Face(colour, (number-1)%meld.Numbers+1))
			}
			melds = append(melds, run)
		}
	}
	for number := 1; number <= meld.Numbers; number++ {
		for colours := range 1 << meld.Colours {
			var set []meld.Piece
			for colour := range meld.Colours {
				if colours>>colour&1 != 0 {
					set = append(set, meld.Face(colour, number))
				}
			}
			if len(set) == size {
				melds = append(melds, set)
			}
		}
	}
	return melds
}

// plainTenDistance takes each run and each group, and tries every place with its own piece, with a
// wildcard and empty.
func plainTenDistance(goal meld.TenAndGroup, hand meld.Hand) int {
	least := meld.LongRun + goal.GroupSize
	var visit func(places []meld.Piece, held meld.Hand, wildRoom, empty int)
	visit = func(places []meld.Piece, held meld.Hand, wildRoom, empty int) {
		switch {
		case empty >= least:
			return
		case len(places) == 0:
			least = empty
			return
		case len(places) == goal.GroupSize:
			wildRoom = goal.GroupSize - goal.MinNaturals
		}
		if held.Count(places[0]) > 0 {
			visit(places[1:], held.Without(places[0]), wildRoom, empty)
		}
		if held.Wilds() > 0 && wildRoom > 0 {
			visit(places[1:], held.Without(meld.Wild), wildRoom-1, empty)
		}
		visit(places[1:], held, wildRoom, empty+1)
	}
	groups := plainMelds(goal.GroupSize, goal.HighOne)
	for _, run := range plainMelds(meld.LongRun, goal.HighOne) {
		for _, group := range groups {
			visit(slices.Concat(run, group), hand, meld.LongRun-goal.MinNaturals, 0)
		}
	}
	return least
}

// nearTen is a run of ten and a group that often overlap it, with some pieces exchanged.
func nearTen(rng *rand.Rand, goal meld.TenAndGroup, exchanges int) (hand meld.Hand) {
	runs, groups := plainMelds(meld.LongRun, true), plainMelds(goal.GroupSize, true)
	pieces := slices.Concat(runs[rng.IntN(len(runs))], groups[rng.IntN(len(groups))])
	for range exchanges {
		pieces[rng.IntN(len(pieces))] = meld.Face(rng.IntN(meld.Colours), 1+rng.IntN(meld.Numbers))
	}
	for range rng.IntN(meld.MaxWilds) {
		pieces[rng.IntN(len(pieces))] = meld.Wild
	}
	if rng.IntN(2) == 0 {
		pieces = append(pieces, meld.Face(rng.IntN(meld.Colours), 1+rng.IntN(meld.Numbers)))
	}
	for _, piece := range pieces {
		if hand.Fits(piece) {
			hand.Add(piece)
		}
	}
	return hand
}

// faultInAim checks that an aim uses the hand's own pieces, in places of real melds.
func faultInAim(goal meld.TenAndGroup, hand meld.Hand, aim meld.Aim) string {
	used, lacking := aim.Left, 0
	for size, places := range map[int][]meld.Piece{meld.LongRun: aim.Run, goal.GroupSize: aim.Group} {
		stands := func(face, piece meld.Piece) bool { return piece == face || piece == meld.Wild || piece == meld.None }
		if !slices.ContainsFunc(plainMelds(size, goal.HighOne), func(faces []meld.Piece) bool { return slices.EqualFunc(faces, places, stands) }) {
			return fmt.Sprintf("%v is no meld", places)
		}
		wilds := used.Wilds()
		for _, piece := range places {
			if piece == meld.None {
				lacking++
			} else {
				used.Add(piece)
			}
		}
		if used.Wilds()-wilds > size-goal.MinNaturals {
			return fmt.Sprintf("%v has too many wildcards", places)
		}
	}
	if used != hand || lacking != aim.Distance {
		return fmt.Sprintf("it uses %v and lacks %d", used, lacking)
	}
	return ""
}

func TestTenAndGroupAgreesWithAPlainSearch(t *testing.T) {
	rng, met := rand.New(rand.NewPCG(10, 4)), map[int]bool{}
	for i := range 160 * *effort {
		goal := meld.TenAndGroup{GroupSize: 3 + i%2, HighOne: i/2%2 == 0, MinNaturals: i / 4 % 2 * 2}
		hand := nearTen(rng, goal, []int{0, 1, 2, 4, 30}[i/8%5])
		want, aim := plainTenDistance(goal, hand), goal.Nearest(hand)
		if got := goal.Distance(hand); got != want || aim.Distance != want {
			t.Fatalf("%+v, %v: the distance is %d and the aim's %d, want %d", goal, hand, got, aim.Distance, want)
		}
		if fault := faultInAim(goal, hand, aim); fault != "" {
			t.Fatalf("%+v, %v: %+v: %s", goal, hand, aim, fault)
		}
		met[want] = true
	}
	if len(met) < 7 {
		t.Errorf("the hands had only the distances %v", met)
	}
}

func TestTenAndGroupPositions(t *testing.T) {
	const ten = "b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 "
	for _, c := range []struct {
		name, hand  string
		group, want int
	}{
		{"a set of four", ten + "r12 g12 b12 k12", 4, 0},
		{"one long run", ten + "b11 b12 b13 b1", 4, 0},
		{"a run of eleven and a set of three", ten + "b11 r5 g5 k5", 4, 1},
		{"a piece cannot lie in both", ten + "r5 g5 k5 k9", 4, 1},
		{"its twin can", ten + "r5 g5 k5 b5", 4, 0},
		{"a high one", "r5 r6 r7 r8 r9 r10 r11 r12 r13 r1 k1 k2 k3", 3, 0},
		{"no run goes round", "r6 r7 r8 r9 r10 r11 r12 r13 r1 r2 k1 k2 k3", 3, 1},
		{"the group needs two natural pieces", ten + "k13 * *", 3, 1},
		{"which it may borrow from the run", ten + "k5 * *", 3, 0},
	} {
		goal := meld.TenAndGroup{GroupSize: c.group, HighOne: true, MinNaturals: 2}
		if got := goal.Distance(parse(t, c.hand)); got != c.want {
			t.Errorf("%s: the distance is %d, want %d", c.name, got, c.want)
		}
	}
}

func BenchmarkTenAndGroup(b *testing.B) {
	goal, rng := meld.TenAndGroup{GroupSize: 4, HighOne: true, MinNaturals: 2}, rand.New(rand.NewPCG(1, 1))
	hands := make([]meld.Hand, 1024)
	for i := range hands {
		hands[i] = nearTen(rng, goal, 30)
	}
	for name, search := range map[string]func(meld.TenAndGroup, meld.Hand) int{"Distance": meld.TenAndGroup.Distance, "Plain": plainTenDistance} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				search(goal, hands[i%len(hands)])
			}
		})
	}
}
