package rummy

import (
	"teahouse/engine"
	"teahouse/engine/rummy/internal/lay"
)

// ReadLay judges a lay, and leaves the turn as it is.
//
// Deprecated: its types are internal. Hand.Play judges a lay, and a refusal changes nothing.
func (p Pack) ReadLay(turn *lay.Turn, move Move) (lay.Plan, error) { return p.readLay(turn, move) }

// LayMove writes a plan as a move, in its recorded form.
//
// Deprecated: its argument's type is internal. Hand.Play returns a move in its recorded form.
func (p Pack) LayMove(plan lay.Plan) Move { return p.layMove(plan) }

// ReadView is the turn that a seat's view of a lay-down game shows.
//
// Deprecated: its result's type is internal. View.Laying holds the same facts.
func (h House) ReadView(view View, seat engine.Seat) lay.Turn { return h.readView(view, seat) }
