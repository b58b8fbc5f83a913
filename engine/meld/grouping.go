package meld

import (
	"math/bits"
	"strings"
)

// Kind is the shape of a meld.
type Kind uint8

// The kinds of meld. A Pair appears only in a hand that wins by seven pairs.
const (
	Run Kind = iota + 1
	Set
	Pair
)

// String is "run", "set" or "pair".
func (k Kind) String() string { return [...]string{"none", "run", "set", "pair"}[k] }

// Meld is one group. Its places are in natural order: a run rises, so a high one is last, and a
// set goes by colour.
type Meld struct {
	kind    Kind
	size    uint8
	first   Piece  // the face at place 0
	colours uint8  // of a set: one bit for each colour in it
	wild    uint16 // one bit for each place that a wildcard fills
}

// Kind is the meld's shape.
func (m Meld) Kind() Kind { return m.kind }

// Len counts the meld's places.
func (m Meld) Len() int { return int(m.size) }

// Wilds counts the meld's wildcards.
func (m Meld) Wilds() int { return bits.OnesCount16(m.wild) }

// Face is the face at place i: the piece itself, or what the wildcard there stands for.
func (m Meld) Face(i int) Piece {
	switch m.kind {
	case Run:
		if m.first.Number()+i > Numbers {
			return Face(m.first.Colour(), 1)
		}
		return m.first + Piece(i)
	case Set:
		colours := m.colours
		for range i {
			colours &= colours - 1
		}
		return Face(bits.TrailingZeros8(colours), m.first.Number())
	default:
		return m.first
	}
}

// Piece is what lies at place i: Wild, or else the same as Face.
func (m Meld) Piece(i int) Piece {
	if m.wild>>i&1 != 0 {
		return Wild
	}
	return m.Face(i)
}

// String is for debugging: "g1 g2 *g3".
func (m Meld) String() string {
	names := make([]string, m.size)
	for i := range names {
		names[i] = m.Face(i).String()
		if m.Piece(i) == Wild {
			names[i] = "*" + names[i]
		}
	}
	return strings.Join(names, " ")
}

// maxMelds is the most melds in a hand: seven threes, or seven pairs.
const maxMelds = 7

// Grouping is a hand split into melds and the pieces left. It is a plain value that == compares.
type Grouping struct {
	melds [maxMelds]Meld
	count uint8
	// Left is what lies in no meld.
	Left Hand
}

// Melds is the runs, by colour and then number, followed by the sets, by number.
// The slice points into g.
func (g *Grouping) Melds() []Meld { return g.melds[:g.count] }

// Grouped counts the pieces in the melds.
func (g *Grouping) Grouped() int {
	total := 0
	for _, m := range g.Melds() {
		total += m.Len()
	}
	return total
}

// String is for debugging: "g1 g2 *g3 | r5 b5 k5 | left k9".
func (g Grouping) String() string {
	var text strings.Builder
	for _, m := range g.Melds() {
		text.WriteString(m.String() + " | ")
	}
	return strings.TrimSpace(text.String() + "left " + g.Left.String())
}
