package mind

import (
	"cmp"
	"slices"

	"teahouse/engine/meld"
)

// K is tuning.
var K = map[string]float32{"short": 4, "within": 0.8, "feed": 1, "blend": 0, "take": 1, "qt": 1.12}

// option is a discard, and the worth of making it.
type option struct {
	piece meld.Piece
	worth float32
}

// options ranks the plausible discards of fifteen pieces by the value network alone.
func (o *Outlook) options(hand meld.Hand, taken meld.Piece) []option {
	_, plausible := o.Rules.Discards(hand)
	plausible |= o.Rules.Group(hand).Left.Faces()
	if o.Rules.SevenPairs {
		_, spare := meld.Rules{HighOne: o.Rules.HighOne}.Discards(hand)
		plausible |= spare
	}
	// Throwing back what it took would waste the turn, and two bots could do so for ever.
	if others := plausible &^ only(taken); others != 0 {
		plausible = others
	}
	options := make([]option, 0, plausible.Len())
	for piece := range plausible.All() {
		options = append(options, option{piece, o.round(0).worth(hand.Without(piece)) * o.unfed(piece)})
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.worth, a.worth) })
	return options
}

// unfed is the share of its chances that the seat keeps when it offers the next seat this piece.
func (o *Outlook) unfed(piece meld.Piece) float32 { return 1 - K["feed"]*o.feeds[piece] }

// QuickDiscard is the best discard by the value network alone, for a hand that cannot win yet.
func (o *Outlook) QuickDiscard() meld.Piece { return o.options(o.Hand, o.Taken)[0].piece }

// QuickTake is whether to take, by the value network alone.
func (o *Outlook) QuickTake() bool { return o.Top != meld.None && o.round(0).takes(o.Hand, o.Top) }

// takes stands in for weighing every draw: a draw adds about a fixed share to a hand's worth.
func (r *round) takes(hand meld.Hand, offered meld.Piece) bool {
	thrown, worth, won := r.settle(hand, offered)
	now := r.worth(hand)
	return won || thrown != offered && worth > now+(K["qt"]-1)*2*now*(1-now)
}

// Discard is the master's discard for a hand that cannot win yet.
func (o *Outlook) Discard() meld.Piece {
	options := o.options(o.Hand, o.Taken)
	count := 1
	for count < min(len(options), int(K["short"])) && options[count].worth > K["within"]*options[0].worth {
		count++
	}
	best := option{options[0].piece, 0}
	if count == 1 {
		return best.piece
	}
	again := o.round(0).playsAgain(o.Hand.Without(best.piece))
	for _, c := range options[:count] {
		if worth := K["blend"]*c.worth + again*o.lookAhead(c.piece); worth > best.worth {
			best = option{c.piece, worth}
		}
	}
	return best.piece
}

// SelfishDiscard is what Discard would be if nothing that the seat threw could help the next.
func (o *Outlook) SelfishDiscard() meld.Piece {
	selfish := *o
	selfish.feeds = [64]float32{}
	return selfish.Discard()
}

// lookAhead is the worth of a discard if the seat plays again.
func (o *Outlook) lookAhead(piece meld.Piece) float32 {
	return o.round(1).turn(o.Hand.Without(piece)) * o.unfed(piece)
}

// Take reports whether the master takes the top rather than draw.
func (o *Outlook) Take() bool {
	if o.Top == meld.None {
		return false
	}
	thrown, taken, won := o.round(0).settle(o.Hand, o.Top)
	if thrown == o.Top && !won {
		return false
	}
	return won && !o.Rules.Wins(o.Hand) || taken > K["take"]*o.drawWorth()
}

// drawWorth is the worth of drawing now.
func (o *Outlook) drawWorth() float32 {
	_, drawn := o.afterDraw().round(0).outcomes(o.Hand)
	return drawn
}

// afterDraw is the outlook with one piece fewer in the stock.
func (o *Outlook) afterDraw() *Outlook {
	m := *o.Memory
	m.stock--
	return &Outlook{Memory: &m, odds: o.odds, value: o.value}
}

// HoldOut is a discard that keeps a winning hand and is worth more than finishing now, or meld.None.
func (o *Outlook) HoldOut() meld.Piece {
	_, doublings := o.Finish(o.Hand)
	best := option{meld.None, o.finishWorth(doublings)}
	for piece := range (o.Hand.Faces() &^ only(o.Taken)).All() {
		if kept := o.Hand.Without(piece); o.Rules.Wins(kept) {
			if worth := o.round(0).playsAgain(kept) * o.lookAhead(piece); worth > best.worth {
				best = option{piece, worth}
			}
		}
	}
	return best.piece
}

// Gains is the share of everyone else's chances that this seat, about to draw, would gain by being
// offered each piece.
func (o *Outlook) Gains() (gains [64]float32) {
	r := o.round(0)
	now := min(r.worth(o.Hand), 0.9)
	drawn := now
	for piece := range o.Helpful(o.Hand).All() {
		if o.Hand.Fits(piece) {
			_, worth, _ := r.settle(o.Hand, piece)
			gains[piece] = min(worth, 1)
			drawn += o.prospects[piece].draw * (gains[piece] - now)
		}
	}
	for piece, worth := range gains {
		gains[piece] = max(worth-drawn, 0) / (1 - drawn)
	}
	return gains
}
