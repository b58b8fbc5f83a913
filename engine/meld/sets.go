package meld

import "math/bits"

const (
	smallSet = 3
	fullSet  = 4
)

// numberSet is a set of numbers: bit n is the number n.
type numberSet uint16

const allNumbers = numberSet(AllFaces & lane)

func (n numberSet) count() int { return bits.OnesCount16(uint16(n)) }

// firstColumn is the lowest of the numbers, in every colour.
func (n numberSet) firstColumn() Faces { return column * Faces(n&-n) }

// shared is the numbers that the faces show in at least two colours, and in at least three.
func (f Faces) shared() (two, three numberSet) {
	either, both := f|f>>(2*laneBits), f&(f>>(2*laneBits))
	two = numberSet(both | both>>laneBits | either&(either>>laneBits))
	three = numberSet(both&(either>>laneBits) | either&(both>>laneBits))
	return two, three
}

// columns is every face that has the number of one of these.
func (f Faces) columns() Faces {
	f |= f >> (2 * laneBits)
	return column * ((f | f>>laneBits) & lane)
}

// pairSets counts the sets of two natural pieces that the hand could make in these numbers, each of
// which it holds in exactly two colours.
func (h Hand) pairSets(in numberSet) int {
	again, _ := h.twice.shared()
	return in.count() + (in & again).count()
}

// setOf is the set of a size that holds these faces of one number. Wildcards take the first colours left.
func setOf(naturals Faces, size int) Meld {
	faces := naturals
	for free := naturals.columns() &^ naturals; faces.Len() < size; free &= free - 1 {
		faces = faces.With(free.First())
	}
	m := Meld{kind: Set, first: faces.First()}
	for p := range faces.All() {
		m.colours |= 1 << p.Colour()
		if !naturals.Has(p) {
			m.wild |= 1 << m.size
		}
		m.size++
	}
	return m
}
