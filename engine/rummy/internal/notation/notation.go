// Package notation takes the lay-down bots between the protocol's views and moves and the terms of
// package lay. It is the only caller of rummy's deprecated methods: the bots must judge with the
// rules' own code, and that needs Move and View, which belong in the public package.
package notation

import (
	"teahouse/engine"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/lay"
)

// ReadView is the turn that a seat's view shows.
func ReadView(house rummy.House, view rummy.View, seat engine.Seat) lay.Turn {
	return house.ReadView(view, seat)
}

// ReadLay judges a lay, and leaves the turn as it is.
func ReadLay(pack rummy.Pack, turn *lay.Turn, move rummy.Move) (lay.Plan, error) {
	return pack.ReadLay(turn, move)
}

// LayMove writes a plan as a move, in its recorded form.
func LayMove(pack rummy.Pack, plan lay.Plan) rummy.Move {
	return pack.LayMove(plan)
}
