package table

import (
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

const maxWatchers = 200

func (t *Table) present(o *occupant) bool {
	return slices.ContainsFunc(t.viewers, func(viewer Viewer) bool { return viewer.Person().ID == o.Player })
}

func (t *Table) allPresent() bool {
	for _, o := range t.people {
		if !t.present(o) {
			return false
		}
	}
	return true
}

// attended reports whether any seated person is present.
func (t *Table) attended() bool { return len(t.viewers) > t.watchers() }

func (t *Table) watchers() (count int) {
	for _, viewer := range t.viewers {
		if t.seatOf(viewer.Person().ID) == engine.Nobody {
			count++
		}
	}
	return count
}

// admit commits whatever a newcomer has changed, and only then lets them follow.
func (t *Table) admit(j *job) error {
	before, others := t.committed.state, t.viewers
	if !slices.Contains(t.viewers, j.viewer) {
		t.viewers = append(t.viewers, j.viewer)
	}
	changed := string(Encode(&t.saved)) != string(before)
	if changed {
		if err := t.save(store.Change{}); err != nil {
			t.viewers = others
			return err
		}
	}
	t.readStreak()
	if changed || len(others) != len(t.viewers) {
		t.show(j, false)
	} else {
		t.showOne(t.hand, false, j.viewer, j.ID)
	}
	return nil
}

func (t *Table) unfollow(viewer Viewer) {
	at := slices.Index(t.viewers, viewer)
	if at < 0 {
		return
	}
	t.viewers = slices.Delete(t.viewers, at, at+1)
	t.lastVisit = time.Now()
	if seat := t.seatOf(viewer.Person().ID); seat != engine.Nobody {
		t.lastSeen[seat] = t.lastVisit
	}
	t.show(nil, false)
}

// resume is the server's doing, not the person's, so it takes no seat and ends no absence.
func (t *Table) resume(viewer Viewer, after int64) error {
	if !slices.Contains(t.viewers, viewer) {
		t.viewers = append(t.viewers, viewer)
	}
	t.catchUp(viewer, after)
	t.show(nil, false)
	return nil
}

func (t *Table) join(j *job) error {
	person := j.viewer.Person()
	if t.returnToSeat(person) {
		return t.admit(j)
	}
	if t.hand != nil || !slices.Contains(t.Seats, nil) {
		return full.with()
	}
	if err := t.checkWelcome(person); err != nil {
		return err
	}
	t.seat(slices.Index(t.Seats, nil), person)
	return t.admit(j)
}

func (t *Table) watch(j *job) error {
	person := j.viewer.Person()
	if t.seatOf(person.ID) != engine.Nobody {
		return t.join(j)
	}
	if !slices.Contains(t.viewers, j.viewer) && t.claimOf(person.ID) == engine.Nobody {
		if err := t.checkWelcome(person); err != nil {
			return err
		}
		if t.watchers() >= maxWatchers {
			return crowded.with("limit", maxWatchers)
		}
	}
	return t.admit(j)
}

func (t *Table) checkWelcome(person Person) error {
	switch {
	case slices.Contains(t.Barred, person.ID):
		return barred.with()
	case t.Locked:
		return locked.with()
	}
	return nil
}

func (t *Table) checkSeat(seat engine.Seat) error {
	if seat < 0 || seat >= len(t.Seats) {
		return badSeat.with("last", len(t.Seats)-1)
	}
	return nil
}

// checkOpenSeat allows a seat that no person has, while no hand is in play.
func (t *Table) checkOpenSeat(seat engine.Seat) error {
	if err := t.checkSeat(seat); err != nil {
		return err
	}
	switch {
	case t.Seats[seat].isPerson():
		return seatTaken.with()
	case t.playing():
		return midHand.with()
	}
	return nil
}

func (t *Table) sit(j *job, request *protocol.Sit) error {
	person, to := j.viewer.Person(), request.Seat
	from := t.seatOf(person.ID)
	if from != engine.Nobody && from == to {
		return t.join(j)
	}
	if err := t.checkOpenSeat(to); err != nil {
		return err
	}
	switch {
	case from == engine.Nobody:
		if err := t.checkWelcome(person); err != nil {
			return err
		}
		t.seat(to, person)
	case t.hand != nil:
		return hasSeat.with()
	default:
		t.Seats[from], t.Seats[to] = t.Seats[to], t.Seats[from]
		if bot := t.Seats[from]; bot != nil {
			t.Seats[from] = newBot(from, bot.Bot)
		}
		if t.Host == from {
			t.Host = to
		}
	}
	return t.admit(j)
}

var youLeft = engine.Wording{Key: "table.you_left", Text: "you have left this table"}

func (t *Table) leave(j *job) error {
	player := j.viewer.Person().ID
	var seats []engine.Seat
	if seat := t.seatOf(player); seat != engine.Nobody {
		seats = append(seats, seat)
	}
	t.withdraw(player)
	if err := t.unseat(seats); err != nil {
		return err
	}
	t.viewers = slices.DeleteFunc(t.viewers, func(viewer Viewer) bool { return viewer == j.viewer })
	if len(seats) > 0 {
		t.dismiss(youLeft, func(viewer Viewer) bool { return viewer.Person().ID == player })
	}
	t.showDeparture(len(seats) > 0)
	j.ok()
	return nil
}

// unseat gives seats up and commits that. With nobody left, the table closes; a standing one
// goes back to waiting. showDeparture must follow.
func (t *Table) unseat(seats []engine.Seat) error {
	var change store.Change
	for _, seat := range seats {
		if counted, _, _ := t.streakSeat(); t.playing() && counted == seat {
			change.Streak = t.streakStep(store.StreakBreak)
		}
		t.vacate(seat)
	}
	switch {
	case len(seats) == 0 || t.headcount() > 0:
		return t.save(change)
	case !t.standing():
		change.Close = true
		err := t.commit(change)
		if err == nil {
			t.exit = closed
		}
		return err
	}
	t.Seq, t.Deal, t.Sheet, t.Locked, t.Paused = t.seq(), nil, nil, false, false
	clear(t.Seats)
	change.ClearMoves = true
	err := t.save(change)
	if err == nil {
		t.hand, t.committed.moves = nil, 0
	}
	return err
}

func (t *Table) showDeparture(unseated bool) {
	t.lastVisit = time.Now()
	if unseated && t.headcount() == 0 {
		t.dismissAll(everyoneLeft)
		return
	}
	t.show(nil, false)
}
