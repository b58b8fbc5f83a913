package table

import (
	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

func (t *Table) dispatch(j *job) error {
	switch {
	case j.detach:
		t.unfollow(j.viewer)
		return nil
	case j.Resume != nil:
		return t.resume(j.viewer, *j.Resume)
	case j.Close:
		return t.close(store.Change{Streak: t.streakStep(store.StreakHold)}, closedByOwner)
	}
	switch request := j.Request.(type) {
	case *protocol.Join:
		return t.join(j)
	case *protocol.Watch:
		return t.watch(j)
	case *protocol.Sit:
		return t.sit(j, request)
	case *protocol.Claim:
		return t.claim(j, request)
	case *protocol.Say:
		return t.say(j, request)
	case *protocol.Leave:
		return t.leave(j)
	case *protocol.Unfollow:
		t.unfollow(j.viewer)
		j.ok()
		return nil
	}
	seat := t.seatOf(j.viewer.Person().ID)
	if seat == engine.Nobody {
		if _, starting := j.Request.(*protocol.Start); starting {
			return notHost.with()
		}
		return notSeated.with()
	}
	return t.dispatchSeated(j, seat)
}

func (t *Table) dispatchSeated(j *job, seat engine.Seat) error {
	switch request := j.Request.(type) {
	case *protocol.Move:
		return t.move(j, seat, request)
	case *protocol.Next:
		return t.next(j, seat, request)
	case *protocol.Entropy:
		return t.takeEntropy(j, seat, request)
	case *protocol.AskHint:
		return t.hint(j, seat, request)
	case *protocol.Pause:
		return t.pause(j, request)
	case *protocol.StandIn:
		return t.standIn(j, seat, request)
	case *protocol.Grant:
		return t.grant(j, request)
	}
	if seat != t.Host {
		return notHost.with()
	}
	switch request := j.Request.(type) {
	case *protocol.Start:
		return t.start(j, request)
	case *protocol.Bot:
		return t.placeBot(j, request)
	case *protocol.Remove:
		return t.remove(j, request)
	case *protocol.Lock:
		t.Locked = request.Locked
		return t.saveAndShow(j)
	}
	panic("a request that is not for a table")
}

func (j *job) ok() {
	j.viewer.Send(Encode(protocol.OK{Header: protocol.Header{Type: protocol.TypeOK, Re: j.ID}}), NoSeq)
}
