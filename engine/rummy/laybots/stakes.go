package laybots

import (
	"math"

	"teahouse/engine/rummy/internal/lay"
	"teahouse/engine/rummy/internal/network"
)

// swings is the ways in which a hand can end: what an opposing side scores, on average, less what
// the seat's own side does. The unit is what a side pays for never opening.
var swings = network.Shares{-2, -1, -0.5, -0.2, 0, 0.2, 0.5, 1, 2, 3}

// standing is a side's place in its match.
type standing struct {
	// leads is its lead over each opposing side, in the unit of swings.
	leads []float64
	// handsLeft does not count the hand in play.
	handsLeft int
}

// unit is the points in a swing of 1.
func (p *position) unit() float64 { return float64(p.Unopened * (1 + btoi(p.Partners))) }

// leads is the seat's side's lead over each opposing side, if each seat has these points.
func (p *position) leads(points [lay.MaxSeats]int) (leads []float64) {
	sides := p.seats
	if p.Partners {
		sides, points[0], points[1] = 2, points[0]+points[2], points[1]+points[3]
	}
	for side := range sides {
		if !p.Allied(side, p.Seat) {
			leads = append(leads, float64(points[side]-points[p.Seat%sides])/p.unit())
		}
	}
	return leads
}

// swing is how a hand ended for the seat, discard penalties apart.
func (p *position) swing(bills [lay.MaxSeats]lay.Bill) (swing float64) {
	var points [lay.MaxSeats]int
	for seat, bill := range bills {
		points[seat] = bill.Total() - bill.DiscardPenalty
	}
	leads := p.leads(points)
	for _, lead := range leads {
		swing += lead / float64(len(leads))
	}
	return swing
}

// standing counts the penalties of this hand, which are certain, with the earlier hands' scores.
func (p *position) standing(scores []int, played int) standing {
	var points [lay.MaxSeats]int
	copy(points[:], scores)
	for seat := range p.seats {
		points[seat] += p.Seats[seat].Penalty
	}
	return standing{p.leads(points), max(p.Hands-played-1, 0)}
}

// matchOdds turns a standing between hands into a chance of winning the match. The log odds against
// each opposing side are even, plus ahead or behind times the lead over the root of the hands left.
// The two differ because a leader can choose safe hands, and a trailer wild ones.
type matchOdds struct{ even, ahead, behind float64 }

// chance is for the standing after this hand has swung by so much.
func (o matchOdds) chance(s standing, swing float64) float64 {
	// A swing says only roughly where each side will stand, which blurs even the last hand.
	const blurEach = 0.08
	against := 0.0
	for _, lead := range s.leads {
		lead += swing
		switch root := math.Sqrt(float64(s.handsLeft)); {
		case s.handsLeft == 0:
			against += math.Exp(-lead / (blurEach * float64(len(s.leads))))
		case lead > 0:
			against += math.Exp(-o.even - o.ahead*lead/root)
		default:
			against += math.Exp(-o.even - o.behind*lead/root)
		}
	}
	return 1 / (1 + against)
}

// stakes is what each of the swings is worth to a side.
type stakes network.Shares

// stakes adds a little for the points themselves, so that a match that is decided is still played well.
func (o matchOdds) stakes(s standing, certain float64) (worth stakes) {
	const perSwing = 0.03
	for i, swing := range swings {
		swing := float64(swing) + certain
		worth[i] = float32(o.chance(s, swing) + perSwing*swing)
	}
	return worth
}

func (s *stakes) of(chances *network.Shares) (worth float32) {
	for i, chance := range chances {
		worth += chance * s[i]
	}
	return worth
}

// describe tells the network how boldly the rest of the hand will be played: the shares of all that
// is at stake that lie in a doubled win, a plain win and a heavy loss.
func (s *stakes) describe(in *network.Inputs) {
	const doubledLoss, halfLoss, level, win, doubledWin = 0, 2, 4, 7, 8
	whole := s[doubledWin] - s[doubledLoss]
	in.Real(2*(s[doubledWin]-s[win])/whole, 2*(s[win]-s[level])/whole, 2*(s[halfLoss]-s[doubledLoss])/whole)
}
