package mind

import (
	"cmp"
	"slices"

	"teahouse/engine/meld"
)

// The master looks ahead from its best few discards, if they are worth this share of the best.
const (
	shortlist      = 4
	shortlistShare = 0.8
)

// option is a discard, and the worth of making it.
type option struct {
	piece meld.Piece
	worth float32
}

// options ranks the plausible discards of fifteen pieces by the value network alone.
func (o *Outlook) options() []option {
	hand := o.Hand
	_, plausible := o.Rules.Discards(hand)
	plausible |= o.Rules.Group(hand).Left.Faces()
	if o.Rules.SevenPairs {
		_, spare := meld.Rules{HighOne: o.Rules.HighOne}.Discards(hand)
		plausible |= spare
	}
	// Throwing back what it took would waste the turn, and two bots could do so for ever.
	if others := plausible &^ only(o.Taken); others != 0 {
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
// Only half of the harm counts, since a piece held back must often be thrown later all the same.
func (o *Outlook) unfed(piece meld.Piece) float32 { return 1 - o.feeds[piece]/2 }

// Discards is the plausible discards of a hand that cannot win yet, best first by the value network alone.
func (o *Outlook) Discards() (pieces []meld.Piece) {
	for _, option := range o.options() {
		pieces = append(pieces, option.piece)
	}
	return pieces
}

// LookAhead is the worth of fourteen pieces kept now, over all that the next turn could bring.
func (o *Outlook) LookAhead(kept meld.Hand) float32 {
	return o.round(0).playsAgain(kept) * o.round(1).turn(kept)
}

// QuickTake is whether to take, by the value network alone.
func (o *Outlook) QuickTake() bool { return o.Top != meld.None && o.round(0).takes(o.Hand, o.Top) }

// takes stands in for weighing every draw: a draw adds about a fixed share to a hand's worth.
func (r *round) takes(hand meld.Hand, offered meld.Piece) bool {
	const drawAdds = 0.24
	thrown, worth, won := r.settle(hand, offered)
	now := r.worth(hand)
	return won || thrown != offered && worth > now+drawAdds*now*(1-now)
}

// Discard is the master's discard for a hand that cannot win yet.
func (o *Outlook) Discard() meld.Piece {
	options := o.options()
	count := 1
	for count < min(len(options), shortlist) && options[count].worth > shortlistShare*options[0].worth {
		count++
	}
	best := option{options[0].piece, 0}
	if count == 1 {
		return best.piece
	}
	for _, listed := range options[:count] {
		if worth := o.playOn(listed.piece); worth > best.worth {
			best = option{listed.piece, worth}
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

// playOn is the worth of a discard if the seat plays again.
func (o *Outlook) playOn(piece meld.Piece) float32 {
	return o.round(1).turn(o.Hand.Without(piece)) * o.unfed(piece)
}

// Take reports whether the master takes the top rather than draw.
func (o *Outlook) Take() bool {
	if o.Top == meld.None {
		return false
	}
	thrown, taken, won := o.round(0).settle(o.Hand, o.Top)
	switch {
	case won && !o.Rules.Wins(o.Hand):
		return true
	case !won && thrown == o.Top:
		return false
	}
	_, drawn := o.afterDraw().round(0).outcomes(o.Hand)
	return taken > drawn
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
			// A finish feeds nobody, so here the whole of the harm counts.
			if worth := o.LookAhead(kept) * (1 - o.feeds[piece]); worth > best.worth {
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
