package bots

import (
	"math"

	"teahouse/engine/dominoes/internal/bones"
)

// What a player may weigh in a move.
const (
	isDouble = iota
	perPip
	perTileToFollow
	followsOpened
	followsKept
	keepsCovered
	perDoubleToFollow
	coversOwnDouble
	nextLacksOpened
	nextLacksKept
	nextLacksBoth
	perEndPartnerLacks
	perEndPreviousLacks
	perEndPartnerLed
	perEndOpponentsLed
	perUnseenFit
	noUnseenFit
	oneUnseenFit
	perUnseenDouble
	closesLine
	perCoveredHeld
	perUnseenCovered
	considerations
)

// style is a way of choosing at a glance: what each consideration is worth.
type style [considerations]int32

var (
	// heavy is how classic plays.
	heavy = style{perPip: 1}

	carefulAlone = style{
		isDouble: 112, perPip: -4, perTileToFollow: -14, followsOpened: 57, followsKept: 117,
		keepsCovered: -47, perDoubleToFollow: 49, coversOwnDouble: -33, nextLacksOpened: 53, nextLacksKept: 155,
		nextLacksBoth: 133, perCoveredHeld: -76,
	}

	countingAlone = style{
		isDouble: 83, perPip: -2, perTileToFollow: 10, followsOpened: 43, followsKept: 187,
		keepsCovered: -69, perDoubleToFollow: -27, coversOwnDouble: -34, nextLacksOpened: 35, nextLacksKept: 137,
		nextLacksBoth: -93, perUnseenFit: -58, noUnseenFit: 134, oneUnseenFit: 63, perUnseenDouble: -119,
		closesLine: 203, perCoveredHeld: -67, perUnseenCovered: 73,
	}

	carefulInTeam = style{
		isDouble: 151, perPip: 23, perTileToFollow: 14, followsOpened: 74, followsKept: -4,
		keepsCovered: 20, perDoubleToFollow: 60, coversOwnDouble: 49, nextLacksOpened: 52, nextLacksKept: 179,
		nextLacksBoth: 6, perEndPartnerLacks: 64, perEndPreviousLacks: 39, perEndPartnerLed: 108, perEndOpponentsLed: -17,
		perCoveredHeld: -68,
	}

	countingInTeam = style{
		isDouble: 246, perPip: 37, perTileToFollow: 21, followsOpened: 113, followsKept: 1,
		keepsCovered: 80, perDoubleToFollow: 47, coversOwnDouble: 68, nextLacksOpened: -11, nextLacksKept: 166,
		nextLacksBoth: 53, perEndPartnerLacks: -31, perEndPreviousLacks: 66, perEndPartnerLed: 73, perEndOpponentsLed: -119,
		perUnseenFit: -65, noUnseenFit: 1, oneUnseenFit: 67, perUnseenDouble: -45, closesLine: -116,
		perCoveredHeld: -87, perUnseenCovered: 50,
	}
)

func (s *style) choose(b *board, hand bones.Set, moves []move, dice *dice) move {
	best, highest, noise := moves[0], math.MinInt, dice.roll()
	for _, m := range moves {
		// The low bits break ties at random.
		if score := s.score(b, hand, m)<<8 | int(noise&0xff); score > highest {
			best, highest = m, score
		}
		noise = noise>>8 | noise<<56
	}
	return best
}

func (s *style) score(b *board, hand bones.Set, m move) int {
	if s == &heavy {
		return m.tile.Pips()
	}
	rest, fits, covered := hand&^m.tile.Set(), m.fits(), bones.Suit(m.tile.Other(m.opened))
	next := b.lacks[b.after(1)]
	score := s.of(isDouble, some(m.tile.Set()&bones.Doubles)) +
		s.of(perPip, m.tile.Pips()) +
		s.of(perTileToFollow, (rest&fits).Len()) +
		s.of(followsOpened, some(rest&bones.Suit(m.opened))) +
		s.of(followsKept, some(rest&bones.Suit(m.kept))) +
		s.of(keepsCovered, some(rest&covered)) +
		s.of(perCoveredHeld, (rest&covered).Len()) +
		s.of(perDoubleToFollow, (rest&fits&bones.Doubles).Len()) +
		s.of(coversOwnDouble, some(rest&covered&bones.Doubles)) +
		s.of(nextLacksOpened, next.count(m.opened)) +
		s.of(nextLacksKept, next.count(m.kept)) +
		s.of(nextLacksBoth, next.count(m.opened)&next.count(m.kept))
	if b.seats == mostSeats {
		ends := func(n numbers) int { return n.count(m.opened) + n.count(m.kept) }
		score += s.of(perEndPartnerLacks, ends(b.lacks[b.after(2)])) +
			s.of(perEndPreviousLacks, ends(b.lacks[b.after(3)])) +
			s.of(perEndPartnerLed, ends(b.led[b.after(2)])) +
			s.of(perEndOpponentsLed, ends(b.led[b.after(1)]|b.led[b.after(3)]))
	}
	if s[perUnseenFit] != 0 {
		unseen := bones.All &^ (b.played | hand)
		threats := unseen & fits &^ next.tiles()
		score += s.of(perUnseenFit, threats.Len()) +
			s.of(noUnseenFit, 1-some(threats)) +
			s.of(oneUnseenFit, 1-some(threats&(threats-1))) +
			s.of(perUnseenDouble, (threats&bones.Doubles).Len()) +
			s.of(closesLine, 1-some((unseen|rest)&fits)) +
			s.of(perUnseenCovered, (unseen&covered).Len())
	}
	return score
}

func (s *style) of(consideration, times int) int { return int(s[consideration]) * times }

// some is 1 for a set with tiles in it, and 0 for an empty one.
func some(tiles bones.Set) int { return int(-uint64(tiles) >> 63) }
