package table

import (
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
)

// comeBack ends whatever a person's absence set going.
func (o *occupant) comeBack() { o.Away, o.Timeouts, o.Votes, o.Claim = false, 0, nil, nil }

// returnToSeat gives a person their own seat again, even from someone who claimed it.
func (t *Table) returnToSeat(person Person) bool {
	for _, o := range t.people {
		if at := slices.Index(o.Former, person.ID); at >= 0 {
			o.Player, o.Former, o.Ready, o.Entropy = person.ID, o.Former[:at], false, ""
		}
		if o.Player == person.ID {
			// A reconnection alone does not show that someone who let the clock run out is back.
			timeouts := o.Timeouts
			if o.Away {
				timeouts = 0
			}
			o.comeBack()
			o.Name, o.Timeouts = person.Name, timeouts
			return true
		}
	}
	return false
}

func (t *Table) checkAbsent(seat engine.Seat) error {
	if err := t.checkSeat(seat); err != nil {
		return err
	}
	if t.Settings.Public {
		return privateOnly.with()
	}
	if o := t.Seats[seat]; !o.isPerson() || t.present(o) {
		return notAbsent.with()
	}
	return nil
}

func (t *Table) standIn(j *job, voter engine.Seat, request *protocol.StandIn) error {
	if err := t.checkAbsent(request.Seat); err != nil {
		return err
	}
	absent := t.Seats[request.Seat]
	if !absent.Away && !slices.Contains(absent.Votes, voter) {
		absent.Votes = append(absent.Votes, voter)
	}
	t.countVotes()
	return t.saveAndShow(j)
}

// countVotes lets a bot stand in wherever everyone present has agreed, and reports whether it did.
func (t *Table) countVotes() (carried bool) {
	for _, absent := range t.people {
		agreed := len(absent.Votes) > 0 && !t.present(absent) && t.attended()
		for seat, o := range t.people {
			agreed = agreed && (slices.Contains(absent.Votes, seat) || !t.present(o))
		}
		if agreed {
			absent.Away, absent.Votes, carried = true, nil, true
		}
	}
	return carried
}

// claimOf is the seat that a player has asked for, or Nobody.
func (s *saved) claimOf(player string) engine.Seat {
	return slices.IndexFunc(s.Seats, func(o *occupant) bool { return o != nil && o.Claim != nil && o.Claim.Player == player })
}

func (t *Table) claim(j *job, request *protocol.Claim) error {
	person := j.viewer.Person()
	if err := t.checkAbsent(request.Seat); err != nil {
		return err
	}
	wanted := t.Seats[request.Seat]
	switch {
	case t.seatOf(person.ID) != engine.Nobody:
		return hasSeat.with()
	case slices.Contains(t.Barred, person.ID):
		return barred.with()
	case t.Locked && !slices.Contains(t.viewers, j.viewer):
		return locked.with()
	case wanted.Claim != nil && wanted.Claim.Player != person.ID:
		return claimed.with()
	case wanted.Claim == nil:
		t.withdraw(person.ID)
		wanted.Claim = &claim{Player: person.ID, Name: person.Name}
	}
	return t.admit(j)
}

func (t *Table) grant(j *job, request *protocol.Grant) error {
	if err := t.checkSeat(request.Seat); err != nil {
		return err
	}
	wanted := t.Seats[request.Seat]
	if wanted == nil || wanted.Claim == nil {
		return noClaim.with()
	}
	if !request.Allow {
		wanted.Claim = nil
		return t.saveAndShow(j)
	}
	if err := t.checkAbsent(request.Seat); err != nil {
		return err
	}
	wanted.Claim.Granted, wanted.Away, wanted.Votes = true, true, nil
	if !t.playing() {
		t.honourClaims()
	}
	return t.saveAndShow(j)
}

// honourClaims hands seats over. It runs only while no hand is in play, so it shows nobody a hand.
func (t *Table) honourClaims() {
	for seat, o := range t.people {
		if granted := o.Claim; granted != nil && granted.Granted {
			t.seat(seat, Person{ID: granted.Player, Name: granted.Name})
			t.Seats[seat].Former = slices.Concat(o.Former, []string{o.Player})
		}
	}
}
