// Package meld splits a hand into sets and runs, exactly. It knows pieces only as a colour and a
// number, and no tile, card or game.
//
// A set is three or four pieces of one number in different colours. A run is three or more
// consecutive numbers in one colour. A wildcard stands for any face, and must itself lie in a meld.
//
// Every search is safe for concurrent use, and equal hands give equal answers.
// docs/search.md explains the method.
package meld

import (
	"iter"
	"math/bits"
	"strconv"
)

// The shape of the pack, and the limits of a search.
const (
	Colours   = 4
	Numbers   = 13
	MaxCopies = 2
	MaxWilds  = 4
	MaxPieces = 22
)

// Piece is a face or a wildcard. It is always below 64, so it can index a [64]T.
// Faces sort by colour and then number, and Wild sorts last.
type Piece uint8

const (
	// None is the zero Piece, which no hand holds.
	None Piece = 0
	// Wild is a wildcard.
	Wild Piece = 63
)

// Face is the piece of a colour from 0 to 3 and a number from 1 to 13.
func Face(colour, number int) Piece {
	if uint(colour) >= Colours || uint(number-1) >= Numbers {
		panic("meld: no such face")
	}
	return Piece(colour*laneBits + number)
}

// Colour is a face's colour, from 0 to 3.
func (p Piece) Colour() int { return int(p) / laneBits }

// Number is a face's number, from 1 to 13.
func (p Piece) Number() int { return int(p) % laneBits }

// String is for debugging: "r7", "g13", "b1", "k5" or "*".
func (p Piece) String() string {
	switch {
	case p == Wild:
		return "*"
	case AllFaces.Has(p):
		return string("rgbk"[p.Colour()]) + strconv.Itoa(p.Number())
	default:
		return "none"
	}
}

// Faces is a set of faces: bit p is set for Piece p, so |, & and &^ work on it.
// Each colour has a lane of 16 bits, in which bit n is the number n.
type Faces uint64

const (
	laneBits       = 16
	lane     Faces = 1<<laneBits - 1
	// column, shifted left by a number, is that number in every colour.
	column Faces = 0x0001_0001_0001_0001

	// AllFaces holds the 52 faces.
	AllFaces = column * (1<<(Numbers+1) - 2)
)

// Has reports whether the set holds p.
func (f Faces) Has(p Piece) bool { return f>>p&1 != 0 }

// With is the set with the face p added.
func (f Faces) With(p Piece) Faces { return f | 1<<p }

// Len counts the faces.
func (f Faces) Len() int { return bits.OnesCount64(uint64(f)) }

// First is the lowest face, or None if the set is empty.
func (f Faces) First() Piece { return Piece(bits.TrailingZeros64(uint64(f)) & 63) }

func (f Faces) last() Piece { return Piece(bits.Len64(uint64(f)) - 1) }

// All yields the faces in order.
func (f Faces) All() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for rest := f; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
