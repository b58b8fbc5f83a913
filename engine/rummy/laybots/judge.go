package laybots

import (
	"math"
	"reflect"
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/lay"
	"teahouse/engine/rummy/internal/notation"
)

// A verdict plays out imagined hands until it has done judgedWork, within these bounds. A turn's
// work is the square of the size of a dealt hand.
const (
	judgedWork   = 500_000
	fewestWorlds = 30
	mostWorlds   = 400
)

// judge plays both moves out in the same imagined hands. Cost is in points of lead over the opponents.
func (d *decision) judge(played rummy.Move) engine.Verdict[rummy.Move] {
	verdict := engine.Verdict[rummy.Move]{Best: d.withKonkan(engine.LevelMaster, (*decision).master), Unit: engine.UnitPoints}
	if sameMove(played, verdict.Best) || !d.allows(played) {
		return verdict
	}
	actual, better, dealer := d.line(played), d.line(verdict.Best), d.newDealer()
	judgedTurns := judgedWork / (d.house.HandSize * d.house.HandSize)
	var worlds, sum, squares float64
	for turns := 0; worlds < fewestWorlds || worlds < mostWorlds && turns < judgedTurns; worlds++ {
		one := dealer.world()
		other := one
		cost := d.deficit(one.playOut(actual(&one))) - d.deficit(other.playOut(better(&other)))
		sum, squares, turns = sum+cost, squares+cost*cost, turns+one.turns+other.turns
	}
	mean := sum / worlds
	verdict.Cost, verdict.Noise = max(mean, 0), 2*math.Sqrt(max(squares/worlds-mean*mean, 0)/(worlds-1))
	return verdict
}

// allows reports whether a move could have been recorded here. No other can be played out.
func (d *decision) allows(move rummy.Move) bool {
	if move.Kind == rummy.KindLay && !d.drawing {
		_, err := notation.ReadLay(d.pack, &d.Turn, move)
		return err == nil
	}
	return slices.ContainsFunc(d.sight.Legal, func(listed rummy.Move) bool { return sameMove(listed, move) }) || d.konkanLine(move) != nil
}

func sameMove(a, b rummy.Move) bool { return reflect.DeepEqual(a, b) }

// deficit is how many more points the seat's side scored than an opposing side did on average.
func (d *decision) deficit(points [lay.MaxSeats]int) float64 {
	var own, opposing int
	for seat := range d.seats {
		if d.Allied(seat, d.Seat) {
			own += points[seat]
		} else {
			opposing += points[seat]
		}
	}
	if d.Partners {
		return float64(own - opposing)
	}
	return float64(own) - float64(opposing)/float64(d.seats-1)
}

// line makes a move in an imagined hand, and plans the rest of that turn.
func (d *decision) line(move rummy.Move) func(*world) lay.Plan {
	if line := d.konkanLine(move); line != nil {
		return line
	}
	switch move.Kind {
	case rummy.KindTake:
		// Who takes a piece has decided to lay it, if any lay can.
		if lays := d.taking(d.top).lays(); len(lays) > 0 {
			return func(w *world) lay.Plan {
				w.Hand, w.faceUp = w.Hand.With(d.top), w.faceUp.Without(d.top)
				return w.finishing(lays[0])
			}
		}
	case rummy.KindPutBack:
		return func(w *world) lay.Plan {
			w.Hand, w.faceUp, w.Taken = w.Hand.Without(d.Taken), w.faceUp.With(d.Taken), meld.None
			return w.drawAndPlan()
		}
	case rummy.KindDiscard:
		return func(*world) lay.Plan { return lay.Plan{Discard: d.pack.Face(move.Tile)} }
	case rummy.KindLay:
		plan, _ := notation.ReadLay(d.pack, &d.Turn, move)
		return func(w *world) lay.Plan {
			if plan.Discard != meld.None {
				return plan
			}
			w.play(plan.Steps)
			return w.usualTurn()
		}
	}
	return (*world).drawAndPlan
}
