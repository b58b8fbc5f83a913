// Package mind decides what to take and throw in a complete-your-hand game, from one seat's sight.
// docs/bots.md explains the method.
package mind

import (
	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

// Sight is all that a mind is given.
type Sight = engine.Sight[rummy.Move, rummy.View, rummy.Event]

const (
	handSize       = 14
	mostSeats      = 4
	mostReshuffles = 2

	// everyPiece is the faces and the wildcard, which has a bit of its own.
	everyPiece = meld.AllFaces | 1<<meld.Wild
)

// Memory is what a seat knows, in the search's terms.
type Memory struct {
	Rules meld.Rules
	Pack  rummy.Pack
	Hand  meld.Hand
	// Top is the last discard while it may be taken, and Taken the piece that this turn took.
	Top, Taken meld.Piece

	seat, seats int
	stock       int
	cards       bool
	partners    bool
	reshuffles  int
	// unseen counts the copies that are in the stock or hidden in another hand.
	unseen [64]int8
	// pile counts the copies in the piles, and recycled those that a reshuffle put in the stock and
	// that have not been seen since.
	pile, recycled [64]int8
	players        [mostSeats]player
}

// player is what a seat has been seen to do.
type player struct {
	turns, takes int
	// held is what it took or showed, and has not thrown.
	held meld.Hand
	// thrownAt is the turn, from 1, on which it last threw each piece, and passedAt that on which
	// it last drew rather than take it.
	thrownAt, passedAt [64]int16
}

// Recall goes through the hand so far.
func Recall(s Sight) *Memory {
	m := &Memory{
		Rules: meld.Rules{HighOne: s.View.HighOne, SevenPairs: s.View.SevenPairs},
		Pack:  rummy.PackOf(s.View), seat: s.Seat, seats: len(s.View.Counts), stock: s.View.Stock,
		cards: s.View.Indicator == "", partners: s.Setup.Options.Flag(rummy.OptionPartners),
	}
	m.Hand = m.Pack.Hand(s.View.Hand)
	for _, event := range s.History {
		m.observe(event)
	}
	for piece := range everyPiece.All() {
		copies := meld.MaxCopies
		if piece == meld.Wild && m.cards {
			copies = s.Setup.Options.Int(rummy.OptionJokers)
		}
		for seat := range m.seats {
			copies -= m.players[seat].held.Count(piece)
		}
		m.unseen[piece] = int8(copies-m.Hand.Count(piece)) - m.pile[piece]
	}
	if !m.cards {
		m.unseen[m.Pack.Face(s.View.Indicator)]--
	}
	return m
}

func (m *Memory) observe(event rummy.Event) {
	piece, p := m.Pack.Face(event.Tile), &m.players[event.Seat]
	switch event.Kind {
	case rummy.KindDeal:
		if m.cards {
			m.Top, m.pile[piece] = piece, 1
		}
	case rummy.KindDraw:
		p.passedAt[m.Top], m.Top = int16(p.turns+1), meld.None
		m.leftStock(piece)
	case rummy.KindTake:
		p.takes++
		m.pile[piece]--
		m.Top, m.Taken = meld.None, piece
		m.shown(event.Seat, piece)
	case rummy.KindShow:
		if p.held.Count(piece) == 0 {
			m.shown(event.Seat, piece)
		}
	case rummy.KindDiscard:
		p.turns++
		p.thrownAt[piece] = int16(p.turns)
		m.pile[piece]++
		m.Top, m.Taken = piece, meld.None
		if p.held.Count(piece) > 0 {
			p.held.Remove(piece)
		} else if event.Seat != m.seat {
			m.leftStock(piece)
		}
	case rummy.KindReshuffle:
		m.reshuffles++
		m.recycled, m.pile = m.pile, [64]int8{}
		m.recycled[m.Top]--
		m.pile[m.Top]++
	}
}

func (m *Memory) shown(seat int, piece meld.Piece) {
	if seat != m.seat {
		m.players[seat].held.Add(piece)
	}
}

func (m *Memory) leftStock(piece meld.Piece) { m.recycled[piece] = max(m.recycled[piece]-1, 0) }

// Drawing reports whether the seat has yet to draw or take.
func (m *Memory) Drawing() bool { return m.Hand.Len() == handSize }

// Unseen counts the copies of these pieces that are in the stock or hidden in another hand.
func (m *Memory) Unseen(pieces meld.Faces) (copies int) {
	for piece := range pieces.All() {
		copies += int(m.unseen[piece])
	}
	return copies
}

// Helpful is the pieces, the wildcard among them, that bring a hand that does not yet win nearer.
func (m *Memory) Helpful(hand meld.Hand) meld.Faces { return m.Rules.Useful(hand).With(meld.Wild) }

// after is the seat so many places after this one.
func (m *Memory) after(places int) int { return (m.seat + places) % m.seats }

// lastStock reports whether the hand is void when this stock runs out.
func (m *Memory) lastStock() bool { return !m.cards || m.reshuffles == mostReshuffles }

// Known is the pieces that a seat has been seen to hold.
func (m *Memory) Known(seat int) meld.Hand { return m.players[seat].held }
