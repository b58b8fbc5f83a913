package mind

import (
	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/network"
)

// The value network's outputs, for fourteen pieces just after a discard.
const (
	// Worth is the chance that this seat wins the hand, and more where the win may be doubled.
	Worth = iota
	// PlaysAgain is the chance that it gets another turn.
	PlaysAgain
)

// Models is the two networks that the master plays by.
type Models struct{ Reading, Value *network.Network }

// Outlook is a seat's memory, with the odds that the models draw from it.
type Outlook struct {
	*Memory
	odds
	value  *network.Network
	rounds []*round
}

// round judges hands as they would stand at the end of this seat's turn, now or some rounds on.
type round struct {
	*Outlook
	ahead  int
	table  network.Inputs
	layer  network.Layer
	worths map[meld.Hand]float32
}

// Outlook reads the table. In the middle of a turn, it counts the stock as it is.
func (models Models) Outlook(m *Memory) *Outlook {
	return &Outlook{Memory: m, odds: m.read(models.Reading), value: models.Value}
}

func (o *Outlook) round(ahead int) *round {
	for len(o.rounds) <= ahead {
		r := &round{Outlook: o, ahead: len(o.rounds), table: o.describeTable(len(o.rounds)), worths: map[meld.Hand]float32{}}
		o.value.Add(&r.layer, &r.table)
		o.rounds = append(o.rounds, r)
	}
	return o.rounds[ahead]
}

// Describe is the value network's inputs for fourteen pieces kept now.
func (o *Outlook) Describe(kept meld.Hand) (table, hand network.Inputs) {
	r := o.round(0)
	hand = r.table.Continued()
	o.describeHand(&hand, kept)
	return r.table, hand
}

func (r *round) logits(kept meld.Hand) network.Outputs {
	layer, in := r.layer, r.table.Continued()
	r.describeHand(&in, kept)
	r.value.Add(&layer, &in)
	return r.value.Logits(&layer)
}

// over reports whether the stock has run out for good by the end of this round's turn.
func (r *round) over() bool { return r.lastStock() && r.stockAfter(r.ahead) == 0 }

// worth is the value network's estimate for fourteen pieces.
func (r *round) worth(kept meld.Hand) float32 {
	if r.over() {
		return 0
	}
	worth, known := r.worths[kept]
	if !known {
		worth = network.Chance(r.logits(kept)[Worth])
		r.worths[kept] = worth
	}
	return worth
}

// playsAgain is the chance that a seat that keeps these pieces gets another turn.
func (r *round) playsAgain(kept meld.Hand) float32 {
	if r.over() {
		return 0
	}
	return network.Chance(r.logits(kept)[PlaysAgain])
}

// doubleBonus is what doubling adds to a win's worth of 1. Against the mean of its rivals, a side
// gains 2 by a win and 4 by a doubled one, but loses 2/rivals when one of them wins.
func (m *Memory) doubleBonus() float32 { return m.rivals() / (m.rivals() + 1) }

func (m *Memory) rivals() float32 {
	if m.partners {
		return 1
	}
	return float32(m.seats - 1)
}

// PointsPerWorth turns worth into Turkish points of lead over the mean of the rivals.
func (m *Memory) PointsPerWorth() float32 { return 2 + 2/m.rivals() }

func (m *Memory) finishWorth(doublings int) float32 {
	return 1 + m.doubleBonus()*float32(int(1)<<doublings-1)
}

// settle is the best that a hand can keep after getting a piece, by the value network alone: the
// piece that it throws, and the worth of the rest. won is set if that discard wins.
func (r *round) settle(hand meld.Hand, got meld.Piece) (thrown meld.Piece, worth float32, won bool) {
	with := hand.With(got)
	distance, spare := r.Rules.Discards(with)
	if distance == 0 {
		thrown, doublings := r.Finish(with)
		return thrown, r.finishWorth(doublings), true
	}
	thrown, worth = got, r.worth(hand)
	for piece := range (spare &^ only(got)).All() {
		if other := r.worth(with.Without(piece)); other > worth {
			thrown, worth = piece, other
		}
	}
	return thrown, worth, false
}

// outcomes is the worth of a hand after getting each piece that could come, and their mean over the stock.
func (r *round) outcomes(hand meld.Hand) (worths [64]float32, drawn float32) {
	matters := shapes{r.Rules.HighOne}.mates(hand.Faces()) | hand.Faces() | r.Helpful(hand)
	if r.Rules.Wins(hand) {
		matters = everyPiece
	}
	unchanged := r.worth(hand)
	for piece := range everyPiece.All() {
		p := r.prospects[piece]
		worths[piece] = unchanged
		if matters.Has(piece) && p.draw+p.offer > 0 && hand.Fits(piece) {
			_, worths[piece], _ = r.settle(hand, piece)
		}
		drawn += p.draw * worths[piece]
	}
	return worths, drawn
}

// turn is the worth of a hand at the start of this round's turn, over every piece that could be
// offered and every piece that could be drawn instead.
func (r *round) turn(hand meld.Hand) (worth float32) {
	worths, drawn := r.outcomes(hand)
	for piece := range everyPiece.All() {
		worth += r.prospects[piece].offer * max(worths[piece], drawn)
	}
	return worth
}
