package laybots

import (
	"teahouse/engine"
	"teahouse/engine/rummy"
)

func (d *decision) master() rummy.Move { return d.regular() }

func (d *decision) hint() (rummy.Move, engine.Phrase) { return d.master(), regularPlays.With() }

func (d *decision) judge(rummy.Move) engine.Verdict[rummy.Move] {
	return engine.Verdict[rummy.Move]{Best: d.master(), Unit: engine.UnitPoints}
}
