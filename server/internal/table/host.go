package table

import (
	"teahouse/engine"
	"teahouse/protocol"
)

func (t *Table) placeBot(j *job, request *protocol.Bot) error {
	if err := t.rules.CheckLevel(request.Level); err != nil {
		return BadRequest(err)
	}
	if err := t.checkOpenSeat(request.Seat); err != nil {
		return err
	}
	t.Seats[request.Seat] = newBot(request.Seat, request.Level)
	return t.saveAndShow(j)
}

func (t *Table) remove(j *job, request *protocol.Remove) error {
	seat := request.Seat
	if err := t.checkSeat(seat); err != nil {
		return err
	}
	removed, phase := t.Seats[seat], t.phase()
	switch {
	case removed == nil || seat == t.Host || (!removed.isPerson() && t.hand != nil):
		return nobodyToMove.with()
	case t.Settings.Public && (phase == protocol.PhasePlaying || phase == protocol.PhaseScored):
		return midMatch.with()
	case removed.isPerson():
		t.Barred = remember(t.Barred, removed.Player)
	}
	if err := t.unseat([]engine.Seat{seat}); err != nil {
		return err
	}
	t.dismiss(barred.wording, func(viewer Viewer) bool { return viewer.Person().ID == removed.Player })
	t.show(j, false)
	return nil
}

func (t *Table) pause(j *job, request *protocol.Pause) error {
	if t.Settings.Public {
		return privateOnly.with()
	}
	t.Paused = request.Paused
	return t.saveAndShow(j)
}
