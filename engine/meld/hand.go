package meld

import (
	"iter"
	"strings"
)

// Hand is a multiset of pieces: up to MaxCopies of each face and MaxWilds wildcards. It is a small
// value that == compares, and its zero value is empty. It can hold a whole pack, but a search
// panics on more than MaxPieces.
type Hand struct {
	once, twice Faces // held at least once; held twice
	wilds       int
}

// NewHand is the hand of these pieces. It panics as With does.
func NewHand(pieces ...Piece) Hand {
	var h Hand
	for _, p := range pieces {
		h.Add(p)
	}
	return h
}

// Fits reports whether p is a piece, and the hand has room for another copy of it.
func (h Hand) Fits(p Piece) bool {
	return (AllFaces &^ h.twice).Has(p) || p == Wild && h.wilds < MaxWilds
}

// With is the hand with one more p. It panics unless p Fits.
func (h Hand) With(p Piece) Hand {
	switch bit := Faces(1) << p & AllFaces &^ h.twice; {
	case bit != 0:
		h.twice |= h.once & bit
		h.once |= bit
	case p == Wild && h.wilds < MaxWilds:
		h.wilds++
	default:
		panic("meld: the piece does not fit in the hand")
	}
	return h
}

// Without is the hand with one p fewer. It panics if the hand holds none.
func (h Hand) Without(p Piece) Hand {
	switch bit := Faces(1) << p & h.once; {
	case bit != 0:
		h.once &^= bit &^ h.twice
		h.twice &^= bit
	case p == Wild && h.wilds > 0:
		h.wilds--
	default:
		panic("meld: the hand does not hold the piece")
	}
	return h
}

// Add is With in place.
func (h *Hand) Add(p Piece) { *h = h.With(p) }

// Remove is Without in place.
func (h *Hand) Remove(p Piece) { *h = h.Without(p) }

// Count is how many copies of p the hand holds.
func (h Hand) Count(p Piece) int {
	if p == Wild {
		return h.wilds
	}
	return int(h.once>>p&1 + h.twice>>p&1)
}

// Len counts the pieces, wildcards included.
func (h Hand) Len() int { return h.once.Len() + h.twice.Len() + h.wilds }

// Wilds counts the wildcards.
func (h Hand) Wilds() int { return h.wilds }

// Faces is the faces held at least once.
func (h Hand) Faces() Faces { return h.once }

// Twins is the faces held twice.
func (h Hand) Twins() Faces { return h.twice }

// All yields every piece, copies included, in order.
func (h Hand) All() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for p := range h.once.All() {
			if !yield(p) || h.twice.Has(p) && !yield(p) {
				return
			}
		}
		for range h.wilds {
			if !yield(Wild) {
				return
			}
		}
	}
}

// String is for debugging.
func (h Hand) String() string {
	names := make([]string, 0, h.Len())
	for p := range h.All() {
		names = append(names, p.String())
	}
	return strings.Join(names, " ")
}

// less is the hand with one copy fewer of each of these faces that it holds.
func (h Hand) less(f Faces) Hand {
	return Hand{h.once&^f | h.twice, h.twice &^ f, h.wilds}
}

// Naturals is the hand without its wildcards.
func (h Hand) Naturals() Hand { return Hand{once: h.once, twice: h.twice} }
