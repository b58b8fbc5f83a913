package meld_test

import (
	"testing"

	"teahouse/engine/meld"
)

// checkGrouping fails unless the melds are lawful, and with what is left make up the hand.
func checkGrouping(t *testing.T, h meld.Hand, g meld.Grouping, highOne bool) {
	t.Helper()
	all := g.Left
	for _, m := range g.Melds() {
		if !isLawful(m, highOne) {
			t.Fatalf("%v: %v is no %v", h, m, m.Kind())
		}
		for i := range m.Len() {
			all.Add(m.Piece(i))
		}
		for _, next := range g.Melds() {
			last := m.Face(0).Number() + m.Len() - 1
			if m.Kind() == meld.Run && next.Kind() == meld.Run && last < meld.Numbers && next.Face(0) == m.Face(m.Len()-1)+1 {
				t.Fatalf("%v: %v and %v are one run", h, m, next)
			}
		}
	}
	if all != h {
		t.Fatalf("%v: the grouping %v has other pieces", h, g)
	}
}

func isLawful(m meld.Meld, highOne bool) bool {
	first := m.Face(0)
	if m.Kind() == meld.Pair {
		return m.Len() == 2 && m.Face(1) == first
	}
	for i := 1; i < m.Len(); i++ {
		p, place := m.Face(i), first.Number()+i
		if m.Kind() == meld.Run && (place > topPlace(highOne) || p != faceAt(first.Colour(), place)) ||
			m.Kind() == meld.Set && (p.Number() != first.Number() || p.Colour() <= m.Face(i-1).Colour()) {
			return false
		}
	}
	return m.Len() >= 3 && meld.AllFaces.Has(first)
}

func TestGroupingAgreesWithTheTextbook(t *testing.T) {
	eachHand(3000, meld.MaxPieces, func(h meld.Hand, rules meld.Rules) {
		want := textbookGrouped(h, rules)
		g := rules.Group(h)
		checkGrouping(t, h, g, rules.HighOne)
		if rules.Grouped(h) != want || g.Grouped() != want || rules.Wins(h) != (want == h.Len()) {
			t.Fatalf("%+v %v: grouped %d, wins %v, %v; want %d", rules, h, rules.Grouped(h), rules.Wins(h), g, want)
		}
		if (rules.Distance(h) == 0) != rules.Wins(h) {
			t.Fatalf("%+v %v: distance %d, but wins is %v", rules, h, rules.Distance(h), rules.Wins(h))
		}
	})
}

func TestDistanceIsTheFewestSwaps(t *testing.T) {
	eachHand(100, 14, func(h meld.Hand, rules meld.Rules) {
		got := rules.Distance(h)
		if want, found := swapDistance(h, rules); found && got != want || !found && got+h.Wilds() <= meld.MaxWilds {
			t.Fatalf("%+v %v: distance %d, want %d (found %v)", rules, h, got, want, found)
		}
	})
}

func TestDistanceAgreesWithTheBestCover(t *testing.T) {
	eachHand(600, meld.MaxPieces, func(h meld.Hand, rules meld.Rules) {
		if got, want := rules.Distance(h), newCoverOracle(rules).distance(h); got != want {
			t.Fatalf("%+v %v: distance %d, want %d", rules, h, got, want)
		}
	})
}

func TestUsefulIsEveryDrawThatHelps(t *testing.T) {
	eachHand(1500, meld.MaxPieces, func(h meld.Hand, rules meld.Rules) {
		var want meld.Faces
		now := rules.Distance(h)
		for drawn := range (meld.AllFaces &^ h.Twins()).All() {
			for thrown := range (h.Faces() &^ meld.Faces(0).With(drawn)).All() {
				if rules.Distance(h.Without(thrown).With(drawn)) < now {
					want = want.With(drawn)
					break
				}
			}
		}
		if got := rules.Useful(h); got != want {
			t.Fatalf("%+v %v: useful lacks [%v] and adds [%v]", rules, h, handOf(want&^got), handOf(got&^want))
		}
	})
}

func handOf(faces meld.Faces) (h meld.Hand) {
	for p := range faces.All() {
		h.Add(p)
	}
	return h
}

func TestDiscardsJudgesEveryDiscard(t *testing.T) {
	eachHand(5000, meld.MaxPieces, func(h meld.Hand, rules meld.Rules) {
		least, spare := rules.Discards(h)
		if h.Len() < 4 {
			if least != meld.NoDistance || spare != 0 {
				t.Fatalf("%v: got %d [%v]", h, least, handOf(spare))
			}
			return
		}
		if spare&^h.Faces() != 0 || (spare == 0) != (h.Faces() == 0) {
			t.Fatalf("%+v %v: spare is [%v]", rules, h, handOf(spare))
		}
		for p := range h.All() {
			want, got := least+1, rules.Distance(h.Without(p))
			if spare.Has(p) {
				want = least
			}
			if p != meld.Wild && got != want || got < least {
				t.Fatalf("%+v %v: without %v is %d, but got %d [%v]", rules, h, p, got, least, handOf(spare))
			}
		}
	})
}

func TestBestDiscardLeavesTheMostGrouped(t *testing.T) {
	eachHand(3000, meld.MaxPieces, func(h meld.Hand, rules meld.Rules) {
		best, g := rules.BestDiscard(h)
		checkGrouping(t, h.Without(best), g, rules.HighOne)
		for p := range h.All() {
			grouped := rules.Grouped(h.Without(p))
			nearer := rules.Distance(h.Without(p)) < rules.Distance(h.Without(best))
			if grouped > g.Grouped() || grouped == g.Grouped() && p != meld.Wild && (best == meld.Wild || nearer) {
				t.Fatalf("%+v %v: throws %v for %v, but %v is better", rules, h, best, g, p)
			}
		}
	})
}
