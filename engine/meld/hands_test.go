package meld_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"teahouse/engine/meld"
)

var effort = flag.Int("effort", 1, "multiplies the number of seeded hands in each test")

var allRules = []meld.Rules{{}, {HighOne: true}, {SevenPairs: true}, {HighOne: true, SevenPairs: true}}

func parse(t testing.TB, text string) meld.Hand {
	t.Helper()
	var h meld.Hand
	for name := range strings.FieldsSeq(text) {
		if name == "*" {
			h.Add(meld.Wild)
			continue
		}
		number, err := strconv.Atoi(name[1:])
		if err != nil {
			t.Fatal(err)
		}
		h.Add(meld.Face(strings.IndexByte("rgbk", name[0]), number))
	}
	return h
}

// dealer makes seeded hands from a pack with two copies of each face and some wildcards.
type dealer struct {
	*rand.Rand
	wilds   int
	highOne bool
}

func newDealer(seed uint64, wilds int, highOne bool) dealer {
	return dealer{rand.New(rand.NewPCG(seed, 1)), wilds, highOne}
}

// draw is a piece at random from those of the faces, and the wildcards, that the hand lacks.
func (d dealer) draw(h meld.Hand, faces []meld.Piece) meld.Piece {
	for {
		card := d.IntN(2*len(faces) + d.wilds)
		if wild := card - 2*len(faces); wild >= h.Wilds() {
			return meld.Wild
		} else if wild < 0 && card%2 >= h.Count(faces[card/2]) {
			return faces[card/2]
		}
	}
}

var allFaces = slices.Collect(meld.AllFaces.All())

func (d dealer) fill(h meld.Hand, size int, faces []meld.Piece) meld.Hand {
	for h.Len() < size {
		h.Add(d.draw(h, faces))
	}
	return h
}

func (d dealer) held(h meld.Hand) meld.Piece { return slices.Collect(h.All())[d.IntN(h.Len())] }

func (d dealer) random(size int) meld.Hand { return d.fill(meld.Hand{}, size, allFaces) }

// dense deals from a few colours and neighbouring numbers, so twins and rival melds abound.
func (d dealer) dense(size int) meld.Hand {
	colours := 1 + d.IntN(meld.Colours)
	numbers := min(meld.Numbers, size/(2*colours)+1+d.IntN(4))
	first, shift := d.IntN(meld.Numbers), d.IntN(meld.Colours)
	var faces []meld.Piece
	for i := range colours * numbers {
		faces = append(faces, faceAt((i%colours+shift)%meld.Colours, first+1+i/colours))
	}
	return d.fill(meld.Hand{}, size, faces)
}

// winning is random melds, of three pieces or more in all, in which from none to all of the pack's
// wildcards then replace a piece.
func (d dealer) winning(size int) meld.Hand {
	var h meld.Hand
	for h.Len() < size {
		shapes := shortShapes[d.highOne]
		faces := shapes[d.IntN(len(shapes))]
		if left := size - h.Len() - faces.Len(); faces&h.Twins() == 0 && (left == 0 || left >= 3) {
			for p := range faces.All() {
				h.Add(p)
			}
		}
	}
	for range d.IntN(d.wilds + 1) {
		h = h.Without(d.held(h)).With(meld.Wild)
	}
	return h
}

// near is a winning hand with one or two pieces exchanged at random.
func (d dealer) near(size int) meld.Hand {
	h := d.winning(size)
	for range 1 + d.IntN(2) {
		h.Remove(d.held(h))
	}
	return d.fill(h, size, allFaces)
}

// paired is pairs, with a few pieces at random.
func (d dealer) paired(size int) meld.Hand {
	var h meld.Hand
	for goal := size - d.IntN(7); h.Len()+2 <= goal; {
		if p := allFaces[d.IntN(len(allFaces))]; h.Count(p) == 0 {
			h = h.With(p).With(p)
		}
	}
	return d.fill(h, size, allFaces)
}

// eachHand yields seeded hands of every kind, under all rules. Half have 14 or 15 pieces, and the
// others from 3 to largest.
func eachHand(count, largest int, yield func(meld.Hand, meld.Rules)) {
	for seed := range count * *effort {
		d := newDealer(uint64(seed), 0, false)
		rules := allRules[d.IntN(len(allRules))]
		d.wilds, d.highOne = d.IntN(meld.MaxWilds+1), rules.HighOne
		size := 3 + d.IntN(largest-2)
		if d.IntN(2) == 0 {
			size = min(largest, 14+d.IntN(2))
		}
		kinds := []func(int) meld.Hand{d.random, d.dense, d.dense, d.near, d.winning, d.paired}
		h := kinds[d.IntN(len(kinds))](size)
		for d.IntN(4) == 0 && h.Fits(meld.Wild) {
			h = h.Without(d.held(h)).With(meld.Wild)
		}
		yield(h, rules)
	}
}
