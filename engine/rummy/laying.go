package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/lay"
)

var (
	nothingTaken = engine.Wording{Key: "lay.nothing_taken", Text: "you have no taken piece to put back"}
	mustDraw     = engine.Wording{Key: "lay.must_draw", Text: "you put that piece back, so you must draw from the stock"}
	takenUnlaid  = engine.Wording{Key: "lay.taken_unlaid", Text: "you took {piece}, so you must lay it on the table or put it back"}
)

// Opened reports whether a seat has no opening left to make.
func (h *hand) Opened(seat engine.Seat) bool {
	return h.table == nil || h.table.Seats[seat].Opened != lay.Unopened || h.goesForKonkan(seat)
}

func (h House) newTable() lay.Table {
	return lay.Table{Rules: h.Lay, HighOne: h.HighOne, Partners: h.Partners}
}

// layTurn is a copy of the table with the hand of the seat to move.
func (h *hand) layTurn() lay.Turn {
	return lay.Turn{Table: *h.table, Seat: h.turn, Hand: h.mover().held, Taken: h.taken}
}

func (h *hand) putBack() error {
	if h.taken == meld.None {
		return nothingTaken.With()
	}
	h.mover().remove(h.taken)
	*h.sourcePile() = append(*h.sourcePile(), h.taken)
	h.record(eventPutBack, h.taken)
	h.taken, h.drawn, h.returned = meld.None, false, true
	return nil
}

func (h *hand) lay(move Move) (Move, error) {
	if !h.drawn {
		return move, drawFirst.With()
	}
	turn := h.layTurn()
	plan, err := h.pack.ReadLay(&turn, move)
	if err != nil {
		return move, err
	}
	turn.Play(plan.Steps)
	h.recordLay(plan.Steps, turn.Seats[h.turn])
	*h.table, h.taken = turn.Table, meld.None
	for _, step := range plan.Steps {
		h.mover().part(step)
	}

	played := h.pack.LayMove(plan)
	switch {
	case h.table.Openers(lay.WithPairs) == lay.MaxSeats:
		h.deal(len(h.players), eventRedeal)
	case plan.Discard != meld.None:
		h.discard(plan.Discard)
	}
	return played, nil
}

// part takes a step's pieces from the rack, and adds a wildcard that it wins.
func (p *player) part(step lay.Step) {
	for place := range int(step.Meld.Size) {
		p.remove(step.Meld.Piece(place))
	}
	if step.Action != lay.NewMeld {
		p.remove(step.Piece)
	}
	if step.Action == lay.Swap {
		p.add(meld.Wild)
	}
}

// discardLaying ends a turn of a lay-down game.
func (h *hand) discardLaying(piece meld.Piece) {
	turn := h.layTurn()
	penalty := turn.Discard(piece)
	*h.table = turn.Table
	h.toPile(eventDiscard, piece)
	if penalty > 0 {
		h.record(eventPenalty, piece)
	}
	if turn.Hand.Len() == 0 || h.madeKonkan(h.turn) {
		h.endOut(piece)
		return
	}
	h.table.EndTurn()
	h.passTurn()
}

// lays lists what the seat to move can do once it has its piece.
func (h *hand) lays() []Move {
	var moves []Move
	turn := h.layTurn()
	for _, plan := range turn.Plans() {
		moves = append(moves, h.pack.LayMove(plan))
	}
	if h.taken != meld.None {
		moves = append(moves, Move{Kind: KindPutBack})
	} else {
		moves = append(moves, h.throws()...)
	}
	return append(moves, h.konkanMoves(&turn)...)
}
