package meld

import (
	"encoding/binary"
	"math/bits"
)

// lanes holds one byte for each count of places from 0 to 23: the most natural pieces that runs
// with exactly so many places can hold, plus bias. No runs have 1 or 2 places, and those bytes are
// 0: so far below bias that no sum with them ever wins. Bytes stay under 128, so that eight are
// added or compared in one word.
type lanes struct{ low, mid, high uint64 }

const (
	laneCount = 24
	bias      = 32

	eachByte = 0x0101_0101_0101_0101
	topBits  = 0x80 * eachByte
)

// noPieces is the lanes of an empty suit.
var noPieces = lanes{bias * eachByte &^ 0xffff00, bias * eachByte, bias * eachByte}

func maxBytes(a, b uint64) uint64 {
	difference := (a | topBits) - b
	larger := difference & topBits
	return b + difference&(larger-larger>>7)
}

// gatherTops packs the top bit of each byte into one byte.
func gatherTops(word uint64) uint32 { return uint32(word & topBits * 0x0002_0408_1020_4081 >> 56) }

func (l lanes) max(o lanes) lanes {
	return lanes{maxBytes(l.low, o.low), maxBytes(l.mid, o.mid), maxBytes(l.high, o.high)}
}

// plus adds a run of 1 to 7 places that holds so many natural pieces.
func (l lanes) plus(places, naturals int) lanes {
	add, up := uint64(naturals)*eachByte, uint(8*places)&63
	low, mid, down := l.low+add, l.mid+add, -up&63
	return lanes{low << up, mid<<up | low>>down, (l.high+add)<<up | mid>>down}
}

// odd has a bit for each lane with an odd count. One piece more or fewer changes a count by at
// most one, so comparing these bits shows where it does.
func (l lanes) odd() uint32 {
	return gatherTops(l.low<<7) | gatherTops(l.mid<<7)<<8 | gatherTops(l.high<<7)<<16
}

// reach has a byte for each count of wildcards from 0 to MaxWilds: the most places that can be filled.
func (l lanes) reach() reach {
	const places = 0x0706_0504_0302_0100
	var all reach
	for wilds := range uint64(MaxWilds + 1) {
		lift := (0x80-bias+wilds)*eachByte - places
		filled := gatherTops(l.low+lift) | gatherTops(l.mid+lift-8*eachByte)<<8 | gatherTops(l.high+lift-16*eachByte)<<16
		all |= reach(bits.Len32(filled)-1) << (8 * wilds)
	}
	return all
}

// profile is lanes, ready to be laid against other lanes back to front.
type profile struct {
	lanes
	// backwards is the lanes from last to first and then zeros; it also fills one cache line.
	backwards [40]byte
}

func (p *profile) set(l lanes) *profile {
	p.lanes = l
	binary.BigEndian.PutUint64(p.backwards[0:], l.high)
	binary.BigEndian.PutUint64(p.backwards[8:], l.mid)
	binary.BigEndian.PutUint64(p.backwards[16:], l.low)
	return p
}

// at is the most natural pieces in so many places; negative for 1 or 2 places.
func (p *profile) at(places int) int { return int(p.backwards[laneCount-1-places]) - bias }

// joined is the lanes of two suits together. It is quickest with the poorer suit as p.
func (p *profile) joined(other lanes) lanes {
	best, before := other, 0
	moved := other.plus(shortestRun-1, 0)
	for places := shortestRun; places < laneCount; places++ {
		moved = moved.plus(1, 0)
		// A place that gains nothing here gains nothing that it would not on the other side,
		// unless that side has no run to lengthen: the last line covers that.
		if naturals := p.at(places); naturals > before {
			add := uint64(naturals) * eachByte
			best, before = best.max(lanes{moved.low + add, moved.mid + add, moved.high + add}), naturals
			if naturals == p.at(laneCount-1) {
				break
			}
		}
	}
	best.low &^= 0xffff00
	return best.max(p.lanes)
}

// sums has, in lane i, what p holds in i places and o in the rest of them, with both biases.
func (p *profile) sums(o *profile, places int) lanes {
	rest := o.backwards[laneCount-1-places:]
	total := lanes{low: p.low + binary.LittleEndian.Uint64(rest), mid: p.mid + binary.LittleEndian.Uint64(rest[8:])}
	if places >= 16 {
		total.high = p.high + binary.LittleEndian.Uint64(rest[16:])
	}
	return total
}

// most is the largest of some sums; negative for 1 or 2 places.
func (l lanes) most() int {
	word := maxBytes(maxBytes(l.low, l.mid), l.high)
	word = maxBytes(word, word>>32)
	word = maxBytes(word, word>>16)
	return int(max(uint8(word), uint8(word>>8))) - 2*bias
}

// reaches reports whether any of some sums is at least naturals.
func (l lanes) reaches(naturals int) bool {
	lift := uint64(0x80-2*bias-max(naturals, 0)) * eachByte
	return ((l.low+lift)|(l.mid+lift)|(l.high+lift))&topBits != 0
}

// reaching has a bit for each of some sums that is at least naturals.
func (l lanes) reaching(naturals int) uint32 {
	lift := uint64(0x80-2*bias-naturals) * eachByte
	return gatherTops(l.low+lift) | gatherTops(l.mid+lift)<<8 | gatherTops(l.high+lift)<<16
}

// reach has a byte for each count of wildcards: the most pieces, those included, that lie in runs.
type reach uint64

func (r reach) with(wilds int) int { return int(uint8(r >> (uint(8*wilds) & 63))) }

// joined is the reach of two suits together, exact up to so many wildcards.
func (r reach) joined(o reach, wilds int) reach {
	best := uint64(r) + uint64(uint8(o))*eachByte
	for spent := 1; spent <= wilds; spent++ {
		best = maxBytes(best, (uint64(r)+uint64(o.with(spent))*eachByte)<<(uint(8*spent)&63))
	}
	return reach(best)
}
