package mind

import (
	"math"
	"math/rand/v2"

	"teahouse/engine/meld"
)

// Line is a move, ready to be followed a turn further than the master looks.
type Line struct {
	// worth is the mean over every piece that the seat could get next, and reach the share of it
	// that survives until then.
	worth, reach float32
	// round is when the seat gets that piece; nil if the move wins.
	round *round
	hand  meld.Hand
	// gets picks the piece from one that is offered and one that would be drawn.
	gets func(offered, drawn meld.Piece) meld.Piece
}

// Finishing is the line that wins by throwing a piece, if throwing it does win.
func (o *Outlook) Finishing(piece meld.Piece) (Line, bool) {
	kept := o.Hand.Without(piece)
	return Line{worth: o.finishWorth(o.doublings(kept, piece)), reach: 1}, o.Rules.Wins(kept)
}

// Throwing is the line that discards a piece and plays on.
func (o *Outlook) Throwing(piece meld.Piece) Line {
	kept, next := o.Hand.Without(piece), o.round(1)
	worths, drawWorth := next.outcomes(kept)
	return Line{
		worth: next.turn(kept), reach: o.round(0).playsAgain(kept) * o.unfed(piece), round: next, hand: kept,
		gets: func(offered, drawn meld.Piece) meld.Piece {
			if worths[offered] > drawWorth {
				return offered
			}
			return drawn
		},
	}
}

// PickingUp is the line that takes the top, or the one that draws.
func (o *Outlook) PickingUp(takes bool) Line {
	if takes {
		_, worth, _ := o.round(0).settle(o.Hand, o.Top)
		return Line{worth, 1, o.round(0), o.Hand, func(_, _ meld.Piece) meld.Piece { return o.Top }}
	}
	r := o.afterDraw().round(0)
	_, worth := r.outcomes(o.Hand)
	return Line{worth, 1, r, o.Hand, func(_, drawn meld.Piece) meld.Piece { return drawn }}
}

// sample is the line's worth, corrected by how much the hand that these pieces lead to gains or
// loses when it is judged by looking ahead rather than by the value network alone.
func (l Line) sample(offered, drawn meld.Piece) float32 {
	if l.round == nil {
		return l.worth
	}
	got := l.gets(offered, drawn)
	thrown, estimate, won := l.round.settle(l.hand, got)
	if won {
		return l.reach * l.worth
	}
	kept := l.hand.With(got).Without(thrown)
	further := l.round.playsAgain(kept) * l.round.round(l.round.ahead+1).turn(kept)
	return l.reach * (l.worth + further - estimate)
}

// Compare is how much more one line is worth than another, and the half-width of that figure's 95%
// interval. Both lines meet the same pieces.
func (o *Outlook) Compare(one, other Line, rng *rand.Rand) (gap, noise float64) {
	const samples, studentsT = 12, 2.201
	var sum, squares float64
	for range samples {
		offered := o.sample(rng, func(p prospect) float32 { return p.offer })
		drawn := o.sample(rng, func(p prospect) float32 { return p.draw })
		gap := float64(one.sample(offered, drawn) - other.sample(offered, drawn))
		sum, squares = sum+gap, squares+gap*gap
	}
	variance := max(squares-sum*sum/samples, 0) / (samples - 1)
	return sum / samples, studentsT * math.Sqrt(variance/samples)
}

func (o *odds) sample(rng *rand.Rand, chance func(prospect) float32) (picked meld.Piece) {
	left := rng.Float32()
	for piece := range everyPiece.All() {
		if c := chance(o.prospects[piece]); c > 0 && left >= 0 {
			picked, left = piece, left-c
		}
	}
	return picked
}
