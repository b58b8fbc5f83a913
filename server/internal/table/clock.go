package table

import (
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// The clocks other than a turn's, in seconds.
const (
	quickWait = 10
	// quickFullWait gives the last to arrive time to send their entropy.
	quickFullWait = 2
	betweenHands  = 20
)

const timeoutsUntilAway = 2

// purpose tells one run of the clock from the next.
type purpose struct {
	phase       string
	hand, turns int
	seconds     int
}

// clock runs on the monotonic clock and is never stored, so that neither a restart nor a change
// of the system time uses up anyone's turn.
type clock struct {
	purpose
	total time.Duration
	due   time.Time
	// spent is set from a turn's timeout until that turn ends, while a bot finishes it.
	spent bool
}

func (c *clock) running() bool { return c.seconds > 0 && !c.spent }

func (c *clock) reading() *protocol.Clock {
	if !c.running() {
		return nil
	}
	return &protocol.Clock{RemainingMS: max(0, time.Until(c.due).Milliseconds()), TotalMS: c.total.Milliseconds()}
}

// wind starts the clock afresh if the table now waits for something else.
func (t *Table) wind() {
	wanted := purpose{phase: t.phase(), hand: t.Hand, seconds: t.secondsAllowed()}
	if t.hand != nil {
		wanted.turns = t.hand.turns
	}
	// Opening in mid-turn ends the need for the extra time, but not the turn.
	if wanted.phase == protocol.PhasePlaying && wanted.seconds > 0 && t.clock.seconds > 0 {
		same := wanted
		if same.seconds = t.clock.seconds; same == t.clock.purpose {
			return
		}
	}
	if wanted != t.clock.purpose {
		total := time.Duration(wanted.seconds) * t.Tuning.Second
		t.clock = clock{purpose: wanted, total: total, due: time.Now().Add(total)}
	}
}

func (t *Table) secondsAllowed() int {
	switch {
	case t.Paused:
		return 0
	case t.playing():
		if mover := t.Seats[t.hand.Turn()]; !mover.isPerson() || mover.Away {
			return 0
		}
		if t.Settings.OpeningTime > 0 && t.hand.MustOpen() {
			return t.Settings.Clock + t.Settings.OpeningTime
		}
		return t.Settings.Clock
	case !t.attended():
		return 0
	case t.Quick && t.hasRoom():
		return quickWait
	case t.Quick:
		return quickFullWait
	case t.phase() == protocol.PhaseScored || t.anyoneReady():
		return min(t.Settings.Clock, betweenHands)
	}
	return 0
}

// timeOut does what the clock was counting down to. If the commit fails, it is tried again later.
func (t *Table) timeOut() {
	switch {
	case t.playing():
		mover := t.Seats[t.hand.Turn()]
		mover.Timeouts++
		mover.Away = mover.Timeouts >= timeoutsUntilAway
		if t.save(store.Change{}) == nil {
			t.clock.spent = true
			t.show(nil, false)
		}
	case t.hand == nil:
		for seat, o := range t.people {
			if !t.present(o) {
				t.vacate(seat)
			}
		}
		t.fillWithBots(engine.LevelRegular)
		_ = t.deal(nil)
	default:
		_ = t.deal(nil)
	}
}
