package meld

import "math/bits"

// suit is the pieces of one colour. Bit 0 is the number 1.
type suit struct{ once, twice uint32 }

const (
	wholeSuit = 1<<Numbers - 1

	// Any longer run splits into runs of these lengths, so the searches try no others.
	shortestRun = 3
	longestRun  = 5
)

func (h Hand) suit(colour int) suit {
	shift := uint(colour*laneBits+1) & 63
	return suit{uint32(h.once>>shift) & wholeSuit, uint32(h.twice>>shift) & wholeSuit}
}

// inColour turns a suit's bits into faces.
func inColour(numbers uint32, colour int) Faces {
	return Faces(numbers) << (uint(colour*laneBits+1) & 63)
}

func (s suit) more(numbers uint32) suit { return suit{s.once | numbers, s.twice | s.once&numbers} }
func (s suit) less(numbers uint32) suit { return suit{s.once&^numbers | s.twice, s.twice &^ numbers} }
func (s suit) key() uint32              { return s.once | s.twice<<Numbers }
func (s suit) lowest() uint32           { return s.once & -s.once }

// wraps reports whether the suit holds a 1 and a piece that could share a run with it as a high one.
func (s suit) wraps() bool {
	return s.once&1 != 0 && s.once>>(Numbers+1-longestRun) != 0
}

// wraps reports whether any suit does.
func (h Hand) wraps() bool {
	ones := h.once & (column << 1)
	return h.once&(ones<<Numbers-ones<<(Numbers+1-longestRun)) != 0
}

// rotated moves the 1s above the 13s, and everything down by one to make room.
func (s suit) rotated() suit {
	return suit{s.once>>1 | s.once&1<<(Numbers-1), s.twice>>1 | s.twice&1<<(Numbers-1)}
}

// window is the places of a run: its first bit, and its length. Bit 13 is the high one.
type window struct{ start, size int }

// numbers is the window's bits in a suit, where the high one is the 1.
func (w window) numbers() uint32 {
	places := uint32(1<<(w.size&15)-1) << (w.start & 15)
	return places&wholeSuit | places>>Numbers
}

// lowWindow is the run that holds the suit's lowest piece and reaches furthest up. No other run of
// its size with that piece can hold more.
func (s suit) lowWindow(size int) window {
	return window{min(bits.TrailingZeros32(s.once), Numbers-size), size}
}

// highWindow is the run that ends in the high one.
func highWindow(size int) window { return window{Numbers + 1 - size, size} }

// run is the meld in a window, with wildcards wherever the suit's bits in naturals are missing.
func (w window) run(colour int, naturals uint32) Meld {
	filled := (naturals | naturals&1<<Numbers) >> w.start
	return Meld{kind: Run, size: uint8(w.size), first: Face(colour, w.start+1), wild: uint16(^filled & (1<<w.size - 1))}
}
