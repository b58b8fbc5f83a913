// Package bones is the double-six set as bits, shared by the rules and the bots.
package bones

import (
	"iter"
	"math/bits"
	"strings"
)

// The size of the set, of a hand, and how many numbers a half can show.
const (
	Count    = 28
	HandSize = 7
	Numbers  = 7
)

// Bone is a tile's place in the canonical order: 0-0, 1-0, 1-1, 2-0, … 6-6.
type Bone uint8

// Set has one bit for each Bone.
type Set uint32

// The whole set, and its seven doubles.
const (
	All     Set = 1<<Count - 1
	Doubles Set = 1<<0 | 1<<2 | 1<<5 | 1<<9 | 1<<14 | 1<<20 | 1<<27
)

// The tables are a power of two long, so that a mask spares the search every bounds check.
var (
	highs, lows [32]uint8
	suits       [8]Set
	names       [Numbers][Numbers]string
)

func init() {
	for a := range uint8(Numbers) {
		for b := range uint8(Numbers) {
			bone := Of(a, b)
			highs[bone], lows[bone] = max(a, b), min(a, b)
			suits[a] |= bone.Set()
			names[a][b] = string([]byte{'0' + a, '-', '0' + b})
		}
	}
}

// Of is the tile with these halves, in either order.
func Of(a, b uint8) Bone {
	high, low := max(a, b), min(a, b)
	return Bone(high*(high+1)/2 + low)
}

// Parse reads a tile, with either half first.
func Parse(text string) (Bone, bool) {
	text = strings.TrimSpace(text)
	if len(text) != 3 || text[1] != '-' {
		return 0, false
	}
	first, second := text[0]-'0', text[2]-'0'
	if first >= Numbers || second >= Numbers {
		return 0, false
	}
	return Of(first, second), true
}

// Lying writes a tile with its halves in the order given.
func Lying(first, second uint8) string { return names[first][second] }

func (b Bone) String() string { return Lying(b.High(), b.Low()) }

// High is the higher half.
func (b Bone) High() uint8 { return highs[b&31] }

// Low is the lower half.
func (b Bone) Low() uint8 { return lows[b&31] }

// Other is the half that stays open when the tile is joined by the given one.
func (b Bone) Other(half uint8) uint8 { return b.High() + b.Low() - half }

// Pips is the sum of the halves.
func (b Bone) Pips() int { return int(b.High() + b.Low()) }

// Double reports whether the halves are equal.
func (b Bone) Double() bool { return Doubles.Has(b) }

// Set is the set of this tile alone.
func (b Bone) Set() Set { return 1 << (b & 31) }

// Rank orders tiles by their claim to open: doubles, then weight, then the higher half.
func (b Bone) Rank() int {
	rank := b.Pips()*Numbers + int(b.High())
	if b.Double() {
		rank += 100
	}
	return rank
}

// Suit is the seven tiles that show a number.
func Suit(number uint8) Set { return suits[number&7] }

// Has reports whether the tile is in the set.
func (s Set) Has(bone Bone) bool { return s&bone.Set() != 0 }

// Len counts the tiles.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First is the earliest tile of a set that is not empty.
func (s Set) First() Bone { return Bone(bits.TrailingZeros32(uint32(s))) }

// Bones visits the tiles in canonical order.
func (s Set) Bones() iter.Seq[Bone] {
	return func(yield func(Bone) bool) {
		for left := s; left != 0 && yield(left.First()); {
			left &= left - 1
		}
	}
}

// Pips adds up the tiles.
func (s Set) Pips() int {
	total := 0
	for ; s != 0; s &= s - 1 {
		total += s.First().Pips()
	}
	return total
}
