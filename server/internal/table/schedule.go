package table

import (
	"sync"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// schedule is what a table does of its own accord, and when. None of it is stored.
type schedule struct {
	clock clock
	bot   botTurn

	loadedAt, lastVisit time.Time
	// lastSeen is when each seat's person last stopped following.
	lastSeen []time.Time
	// allReturned is set once everyone has been present together since the table was loaded.
	allReturned bool
	// notBefore delays the table's own commits after one has failed.
	notBefore time.Time

	thoughts chan thought
	thinkers *sync.WaitGroup
}

func newSchedule(seats int) schedule {
	now := time.Now()
	s := schedule{
		loadedAt: now, lastVisit: now, lastSeen: make([]time.Time, seats),
		thoughts: make(chan thought), thinkers: new(sync.WaitGroup),
	}
	for seat := range s.lastSeen {
		s.lastSeen[seat] = now
	}
	return s
}

func (t *Table) holdOff() { t.notBefore = time.Now().Add(t.Tuning.Retry) }

// agenda finds the first thing that is due, or else how long the table may sleep.
type agenda struct {
	now   time.Time
	sleep time.Duration
}

func (a *agenda) due(at time.Time) bool {
	wait := at.Sub(a.now)
	if wait > 0 {
		a.sleep = min(a.sleep, wait)
	}
	return wait <= 0
}

// settle does all that is due, and returns how long the table may sleep.
func (t *Table) settle() time.Duration {
	for {
		plan := agenda{now: time.Now(), sleep: t.Tuning.Idle}
		if t.exit != running || !plan.due(t.notBefore) || !t.step(&plan) {
			return plan.sleep
		}
	}
}

// step does one thing that is due, and reports whether there was one.
func (t *Table) step(plan *agenda) bool {
	t.allReturned = t.allReturned || t.allPresent()
	t.wind()
	t.promptBot()
	switch {
	case t.bot.move != nil && plan.due(t.bot.due):
		t.playBotMove()
	case t.clock.running() && plan.due(t.clock.due):
		t.timeOut()
	case t.betweenHands() && t.allPresentReady() && t.regrouped(plan):
		_ = t.deal(nil)
	case t.hasVotes() && t.regrouped(plan) && t.countVotes():
		_ = t.saveAndShow(nil)
	case t.Settings.Public && t.prominence(t.attended()) != t.committed.listed:
		_ = t.save(store.Change{})
	default:
		return t.clearGhosts(plan) || t.idleOut(plan)
	}
	return true
}

// regrouped keeps the first person back after a restart from deciding things for all.
func (t *Table) regrouped(plan *agenda) bool {
	return t.allReturned || plan.due(t.loadedAt.Add(t.Tuning.Regroup))
}

func (t *Table) hasVotes() bool {
	for _, o := range t.people {
		if len(o.Votes) > 0 {
			return true
		}
	}
	return false
}

// clearGhosts frees the seats of people who walked off from a public table that others could
// use: one that is waiting, or a standing one whose match is over.
func (t *Table) clearGhosts(plan *agenda) bool {
	if !t.Settings.Public || (t.hand != nil && (!t.standing() || t.phase() != protocol.PhaseOver)) {
		return false
	}
	var ghosts []engine.Seat
	for seat, o := range t.people {
		if !t.present(o) && plan.due(t.lastSeen[seat].Add(t.Tuning.Ghost)) {
			ghosts = append(ghosts, seat)
		}
	}
	if len(ghosts) > 0 && t.unseat(ghosts) == nil {
		t.showDeparture(true)
	}
	return len(ghosts) > 0
}

func (t *Table) idleOut(plan *agenda) bool {
	if len(t.viewers) > 0 || !plan.due(t.lastVisit.Add(t.Tuning.Idle)) {
		return false
	}
	t.exit = released
	return true
}
