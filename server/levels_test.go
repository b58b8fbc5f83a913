package server_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/protocol"
)

func TestRequestsTakeALevelByHowHardItIs(t *testing.T) {
	r := newRig(t)
	host := r.enter("Shad")
	host.ask(protocol.Create{Game: "okey"})
	host.ask(protocol.Bot{At: host.at(), Seat: 1, Level: "medium"})
	seats := host.ask(protocol.Start{At: host.at(), Bots: "easy"}).Seats
	r.same("the bots", []string{seats[1].Bot, seats[2].Bot}, []string{engine.LevelRegular, engine.LevelClassic})

	byWord := r.enter("Lana").ask(protocol.Quick{Game: "okey", Bots: "hard"})
	byName := r.enter("Dara").ask(protocol.Quick{Game: "okey", Bots: engine.LevelMaster})
	r.same("the table of those who ask for hard and for master", byWord.Table, byName.Table)
}
