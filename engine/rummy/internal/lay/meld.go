// Package lay is the lay-down games in the search's terms: melds on the table, what may be added
// to them, and what a hand costs. The rules judge with it, and the bots imagine with it.
package lay

import (
	"math/bits"

	"teahouse/engine/meld"
)

const (
	pairSize = 2
	smallest = 3
	fullSet  = meld.Colours
	// highPlace is the place in a run of a 1 that follows the 13.
	highPlace = meld.Numbers + 1
)

// End is where a piece joins a meld. A set has no ends.
type End uint8

// The ends of a run.
const (
	NoEnd End = iota
	Low
	High
)

// Meld is a group on the table.
type Meld struct {
	Kind  meld.Kind
	Owner uint8
	// Colour is a run's or a pair's. Low is a run's first number, or a set's or pair's only one.
	Colour, Low uint8
	Size        uint8
	// LaidOff counts this turn's lay-offs.
	LaidOff uint8
	// colours has a bit for each natural piece of a set. wild has one for each place of a run or
	// pair that a wildcard fills.
	colours uint8
	// locks has a bit for each End that is locked.
	locks uint8
	wild  uint16
}

// FromSearch is a set or run that the search found.
func FromSearch(found meld.Meld) Meld {
	first := found.Face(0)
	m := Meld{Kind: found.Kind(), Low: uint8(first.Number())}
	if m.Kind == meld.Run {
		m.Colour = uint8(first.Colour())
	}
	for i := range found.Len() {
		m = m.With(found.Piece(i), High)
	}
	return m
}

// PairOf is a face with its twin, or with a wildcard.
func PairOf(face, mate meld.Piece) Meld {
	return Meld{Kind: meld.Pair, Colour: uint8(face.Colour()), Low: uint8(face.Number())}.With(face, High).With(mate, High)
}

// Wilds counts the wildcards.
func (m Meld) Wilds() int {
	if m.Kind == meld.Set {
		return int(m.Size) - bits.OnesCount8(m.colours)
	}
	return bits.OnesCount16(m.wild)
}

// Piece is what lies at a place. A set goes by colour, with its wildcards last.
func (m Meld) Piece(place int) meld.Piece {
	if m.Kind != meld.Set {
		if m.wild>>place&1 != 0 {
			return meld.Wild
		}
		return m.face(place)
	}
	colours := m.colours
	for range place {
		colours &= colours - 1
	}
	if colours == 0 {
		return meld.Wild
	}
	return meld.Face(bits.TrailingZeros8(colours), int(m.Low))
}

// face is what a place of a run or pair stands for.
func (m Meld) face(place int) meld.Piece {
	if m.Kind == meld.Pair {
		place = 0
	}
	return faceAt(int(m.Colour), int(m.Low)+place)
}

func faceAt(colour, number int) meld.Piece {
	if number == highPlace {
		number = 1
	}
	return meld.Face(colour, number)
}

// Holds reports whether a piece lies in the meld.
func (m Meld) Holds(piece meld.Piece) bool {
	for place := range int(m.Size) {
		if m.Piece(place) == piece {
			return true
		}
	}
	return false
}

// Points is what the meld is worth in an opening.
func (m Meld) Points(values *meld.Values) int {
	if m.Kind == meld.Set {
		if m.Low == 1 {
			return int(m.Size) * values.SetOne
		}
		return int(m.Size) * values.Number[m.Low]
	}
	total := 0
	for number := m.Low; number < m.Low+m.Size; number++ {
		if number == highPlace {
			total += values.HighOne
		} else {
			total += values.Number[number]
		}
	}
	return total
}

// Takes is the faces that could be laid off at an end. A wildcard fits wherever any face does.
func (m Meld) Takes(end End, highOne bool) (faces meld.Faces) {
	switch above := int(m.Low + m.Size); {
	case m.Locked(end):
	case m.Kind == meld.Set && end == NoEnd && m.Size < fullSet:
		return m.missing()
	case m.Kind == meld.Run && end == Low && m.Low > 1:
		return faces.With(m.face(-1))
	case m.Kind == meld.Run && end == High && above <= topPlace(highOne):
		return faces.With(faceAt(int(m.Colour), above))
	}
	return 0
}

func topPlace(highOne bool) int {
	if highOne {
		return highPlace
	}
	return meld.Numbers
}

// missing is the faces that a set lacks.
func (m Meld) missing() (faces meld.Faces) {
	for colour := range meld.Colours {
		if m.colours>>colour&1 == 0 {
			faces = faces.With(meld.Face(colour, int(m.Low)))
		}
	}
	return faces
}

// Ends lists where pieces may join a meld of this kind.
func (m Meld) Ends() []End {
	return endsByKind[m.Kind]
}

var endsByKind = [...][]End{meld.Run: {Low, High}, meld.Set: {NoEnd}, meld.Pair: nil}

// Fits reports whether a piece could be laid off at an end.
func (m Meld) Fits(piece meld.Piece, end End, highOne bool) bool {
	faces := m.Takes(end, highOne)
	return faces.Has(piece) || piece == meld.Wild && faces != 0
}

// With is the meld with a piece that fits added.
func (m Meld) With(piece meld.Piece, end End) Meld {
	place := m.Size
	m.Size++
	if m.Kind == meld.Run && end == Low {
		m.Low, m.wild, place = m.Low-1, m.wild<<1, 0
	}
	switch {
	case m.Kind == meld.Set && piece != meld.Wild:
		m.colours |= 1 << piece.Colour()
	case m.Kind != meld.Set && piece == meld.Wild:
		m.wild |= 1 << place
	}
	return m
}

// Frees is the faces that could be swapped for a wildcard. In a set, only the fourth colour can.
func (m Meld) Frees() (faces meld.Faces) {
	if m.Kind == meld.Set && m.Size == fullSet && m.Wilds() == 1 {
		return m.missing()
	}
	for wild := m.wild; wild != 0; wild &= wild - 1 {
		faces = faces.With(m.face(bits.TrailingZeros16(wild)))
	}
	return faces
}

// swapped is the meld with a face that it Frees in place of the wildcard.
func (m Meld) swapped(face meld.Piece) Meld {
	if m.Kind == meld.Set {
		m.colours |= 1 << face.Colour()
	}
	for wild := m.wild; wild != 0; wild &= wild - 1 {
		if place := bits.TrailingZeros16(wild); m.face(place) == face {
			m.wild &^= 1 << place
			break
		}
	}
	return m
}
