package bots

import (
	"math/rand/v2"

	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

func random(s sight, rng *rand.Rand) rummy.Move {
	t := newTurn(s)
	if t.drawing() {
		if t.top != meld.None && len(winningDiscards(t.rules, t.hand.With(t.top))) > 0 {
			return t.pickUp(true)
		}
	} else if wins := winningDiscards(t.rules, t.hand); len(wins) > 0 {
		return t.finish(wins[rng.IntN(len(wins))])
	}
	return s.Legal[rng.IntN(len(s.Legal))]
}

func classic(s sight, rng *rand.Rand) rummy.Move {
	return newTurn(s).groupMost(func(meld.Hand) int { return 0 }, rng)
}

func regular(s sight, rng *rand.Rand) rummy.Move {
	t := newTurn(s)
	if show, ok := t.listed(rummy.KindShow); ok {
		return show
	}
	return t.groupMost(func(kept meld.Hand) int {
		return t.rules.Useful(kept).Len() - 100*t.rules.Distance(kept)
	}, rng)
}

// groupMost plays for the most grouped pieces, and settles ties by the promise of the hand kept.
func (t turn) groupMost(promise func(kept meld.Hand) int, rng *rand.Rand) rummy.Move {
	if t.drawing() {
		return t.pickUp(t.top != meld.None && groupsMore(t.rules, t.hand, t.top))
	}
	if wins := winningDiscards(t.rules, t.hand); len(wins) > 0 {
		return t.finish(wins[rng.IntN(len(wins))])
	}
	var best meld.Piece
	highest, ties := 0, 0
	for piece := range leaveMostGrouped(t.rules, t.hand).All() {
		value := promise(t.hand.Without(piece))
		if ties == 0 || value > highest {
			highest, ties = value, 0
		}
		if value == highest {
			if ties++; rng.IntN(ties) == 0 {
				best = piece
			}
		}
	}
	return t.discard(best)
}

// groupsMore reports whether the best fourteen with this piece group more than the hand does now.
func groupsMore(rules meld.Rules, hand meld.Hand, piece meld.Piece) bool {
	now, with := rules.Grouped(hand), hand.With(piece)
	for thrown := range hand.All() {
		if rules.Grouped(with.Without(thrown)) > now {
			return true
		}
	}
	return false
}

// leaveMostGrouped is the natural pieces whose loss leaves the most grouped.
func leaveMostGrouped(rules meld.Rules, hand meld.Hand) (best meld.Faces) {
	most := -1
	for piece := range hand.Faces().All() {
		grouped := rules.Grouped(hand.Without(piece))
		if grouped > most {
			most, best = grouped, 0
		}
		if grouped == most {
			best = best.With(piece)
		}
	}
	return best
}

// winningDiscards lists each piece that wins when thrown, a wildcard last.
func winningDiscards(rules meld.Rules, hand meld.Hand) (wins []meld.Piece) {
	for piece := range hand.Faces().All() {
		if rules.Wins(hand.Without(piece)) {
			wins = append(wins, piece)
		}
	}
	if hand.Wilds() > 0 && rules.Wins(hand.Without(meld.Wild)) {
		wins = append(wins, meld.Wild)
	}
	return wins
}
