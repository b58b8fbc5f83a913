package lay

import "teahouse/engine/meld"

// Bill is what one seat scores for a hand. Each part whose name begins with By is a doubling of
// the parts before it, penalties apart.
type Bill struct {
	Finished, Unopened, Pieces, Wilds int
	SwappedWilds, Konkan              int
	ByOwnPairs                        int
	ByWildThrown, ByPairs, BySweep    int
	WildPenalty, DiscardPenalty       int
}

// Total is the seat's points.
func (b *Bill) Total() int { return b.doubling() + b.WildPenalty + b.DiscardPenalty }

func (b *Bill) doubling() int {
	return b.Finished + b.Unopened + b.Pieces + b.Wilds + b.SwappedWilds + b.Konkan + b.ByOwnPairs + b.ByWildThrown + b.ByPairs + b.BySweep
}

// Finish is how a hand ended. Its zero value is a void hand.
type Finish struct {
	Seat int
	// Thrown is the finisher's last discard.
	Thrown meld.Piece
}

// Held is all that a bill needs to know of the pieces that a seat is left with.
type Held struct {
	// Value is what the natural pieces cost.
	Value int
	// Wilds counts the wildcards, and Swapped those of them that came off the table.
	Wilds, Swapped int
}

// Bill scores a seat that is left holding these pieces.
func (t *Table) Bill(seat int, held meld.Hand, finish Finish) Bill {
	value := t.Cost(held.Faces()) + t.Cost(held.Twins())
	return t.BillFor(seat, Held{value, held.Wilds(), min(int(t.Seats[seat].Swapped), held.Wilds())}, finish)
}

// BillFor scores a seat from plain facts. Of the table it reads the rules, Partners, Seats and JustOpened.
func (t *Table) BillFor(seat int, held Held, finish Finish) Bill {
	void := finish.Thrown == meld.None
	if void && !t.VoidScores {
		return Bill{}
	}
	b := Bill{DiscardPenalty: t.Seats[seat].Penalty}
	switch {
	case !void && seat == finish.Seat:
		b.Finished = t.Finisher
	case !void && t.Allied(seat, finish.Seat):
	case t.Seats[seat].Opened == Unopened:
		b.Unopened = t.Unopened
	default:
		t.billHeld(&b, seat, held)
	}
	if !void {
		if t.Seats[finish.Seat].Konkan && !t.Allied(seat, finish.Seat) {
			b.Konkan = t.KonkanCosts
		}
		t.double(&b, finish)
	}
	return b
}

func (t *Table) billHeld(b *Bill, seat int, held Held) {
	b.Pieces = held.Value
	if t.SwappedWild > 0 {
		b.SwappedWilds, held.Wilds = held.Swapped*t.SwappedWild, held.Wilds-held.Swapped
	}
	if t.WildsArePenalties {
		b.WildPenalty = held.Wilds * t.HeldWild
	} else {
		b.Wilds = held.Wilds * t.HeldWild
	}
	if t.Seats[seat].Opened == WithPairs {
		b.ByOwnPairs = b.doubling()
	}
}

func (t *Table) double(b *Bill, finish Finish) {
	if t.WildThrowDoubles && finish.Thrown == meld.Wild {
		b.ByWildThrown = b.doubling()
	}
	if t.Seats[finish.Seat].Opened == WithPairs {
		b.ByPairs = b.doubling()
	}
	if t.JustOpened && !t.SweepIsPlain && (!t.SweepMustBeFirst || t.Openers(Unopened) == MaxSeats-1) {
		b.BySweep = b.doubling()
	}
}

// Value is what a face costs a seat that has opened and still holds it.
func (r *Rules) Value(face meld.Piece) int {
	if face.Number() == 1 {
		return r.Values.SetOne
	}
	return r.Values.Number[face.Number()]
}

// Cost sums the Value of these faces.
func (r *Rules) Cost(faces meld.Faces) (total int) {
	for ; faces != 0; faces &= faces - 1 {
		total += r.Value(faces.First())
	}
	return total
}
