//go:build exhaustive

package meld_test

import (
	"testing"

	"teahouse/engine/meld"
)

// TestEveryWinningHand counts the winning hands of fourteen without wildcards. It walks every hand
// in which each piece lies in some meld, a condition that every winner meets, and lets the search
// judge: so a win that it misses or invents changes the count.
func TestEveryWinningHand(t *testing.T) {
	for rules, want := range map[meld.Rules]int{{}: 10_232_524, {HighOne: true}: 12_839_586} {
		candidates, wins := 0, 0
		eachCandidate(rules.HighOne, func(h meld.Hand) {
			won := rules.Wins(h)
			if won != (rules.Grouped(h) == 14) || won != (rules.Distance(h) == 0) || won != (rules.Group(h).Left.Len() == 0) {
				t.Fatalf("%+v %v: the searches disagree", rules, h)
			}
			if candidates++; won {
				wins++
			}
		})
		t.Logf("%+v: %d wins in %d candidates", rules, wins, candidates)
		if wins != want {
			t.Errorf("%+v: %d hands win, want %d", rules, wins, want)
		}
	}
}

// eachCandidate builds hands number by number, and gives one up once a piece is sure to lie in no meld.
func eachCandidate(highOne bool, yield func(meld.Hand)) {
	var extend func(h meld.Hand, room, next int, later meld.Faces)
	extend = func(h meld.Hand, room, next int, later meld.Faces) {
		if room == 0 {
			if h.Faces() == inMelds(h.Faces(), highOne) {
				yield(h)
			}
			return
		}
		// Each piece to come can bring at most six into melds: two below, two above and two in a set.
		if (h.Faces() &^ inMelds(h.Faces(), highOne)).Len() > 6*room {
			return
		}
		for ; later != 0 && h.Faces()&^inMelds(h.Faces()|later, highOne) == 0; next++ {
			p := meld.Face(next%meld.Colours, 1+next/meld.Colours)
			later &^= meld.Faces(0).With(p)
			extend(h.With(p), room-1, next+1, later)
			if room > 1 {
				extend(h.With(p).With(p), room-2, next+1, later)
			}
		}
	}
	extend(meld.Hand{}, 14, 0, meld.AllFaces)
}

// inMelds is those of the faces that lie in some meld of three of them.
func inMelds(faces meld.Faces, highOne bool) meld.Faces {
	const ones, nextColour = meld.Faces(0x0002_0002_0002_0002), 16
	line := faces
	if highOne {
		line |= faces & ones << meld.Numbers
	}
	middles := line & (line << 1) & (line >> 1)
	inRuns := middles | middles<<1 | middles>>1
	turn := func(colours int) meld.Faces { return faces<<(nextColour*colours) | faces>>(64-nextColour*colours) }
	return faces & (inRuns | inRuns>>meld.Numbers&ones | turn(1)&turn(2) | turn(1)&turn(3) | turn(2)&turn(3))
}
