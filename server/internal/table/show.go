package table

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
)

type state = protocol.StateOf[any, any, any]

var (
	noView any = struct{}{}
	none   any = []struct{}{}
)

// show sends every viewer its state, as the reply to the job if there is one. News is a deal or
// a move, whose events go with it.
func (t *Table) show(j *job, news bool) {
	e := t.encoderOf(t.hand)
	defer e.recycle()
	var forWatchers []byte
	for _, viewer := range t.viewers {
		switch player := viewer.Player().ID; {
		case j != nil && viewer == j.viewer:
		case t.SeatOf(player) != engine.Nobody || t.ClaimOf(player) != engine.Nobody:
			viewer.Send(t.stateFor(player, e, t.hand, news), e.common.Seq)
		default:
			if forWatchers == nil {
				forWatchers = bytes.Clone(t.stateFor(player, e, t.hand, news))
			}
			viewer.Send(forWatchers, e.common.Seq)
		}
	}
	// The reply goes last, so that whoever has it knows that the others' states are on their way.
	if j != nil {
		e.common.Re = j.ID
		j.viewer.Send(t.stateFor(j.player(), e, t.hand, news), e.common.Seq)
	}
}

// showOne sends a position to one viewer, when nothing has changed for the others.
func (t *Table) showOne(h *hand, news bool, viewer cluster.Viewer, re json.RawMessage) {
	e := t.encoderOf(h)
	defer e.recycle()
	e.common.Re = re
	viewer.Send(t.stateFor(viewer.Player().ID, e, h, news), e.common.Seq)
}

// catchUp replays the hand for a viewer that missed some of it while the table moved.
func (t *Table) catchUp(viewer cluster.Viewer, after int64) {
	if t.hand == nil || after >= t.seq() {
		return
	}
	past := t.freshHand()
	for {
		if past.seq() > after {
			t.showOne(past, true, viewer, nil)
		}
		if past.seq() == t.seq() {
			return
		}
		if err := past.apply(t.hand.moves[len(past.moves)].move(), false); err != nil {
			panic(err)
		}
	}
}

// encoderOf starts from the part of a state that is the same for everyone, and holds no piece that
// is still hidden.
func (t *Table) encoderOf(h *hand) *stateEncoder {
	t.seats.At(time.Now())
	t.seats.Sync()
	e := newStateEncoder()
	common := &e.common
	*common = state{
		Header: protocol.Header{Type: protocol.TypeState}, View: noView, Legal: none, Events: none,
		Table: t.tenure.Code, Game: t.Setup.Game, Rules: t.Setup.Rules, Seq: t.Seq, Phase: h.phase(),
		Seats: t.occupantsIn(&e.occupants), Commitment: t.commitment(),
		Hand: t.Hand, Host: seatIn(&e.host, t.seats.ActingHost()), Name: t.Name, Options: t.Setup.Options, Settings: t.Settings,
		Teams: t.teams, Sheet: t.Sheet, Clock: t.seats.Clock(), Paused: t.Paused, Locked: t.Locked, Watchers: t.seats.Watchers(),
		Barred: len(t.Barred), Deserted: t.Deserted, Quick: t.Policy.Matched, NoRematch: t.Policy.NoRematch,
	}
	for _, person := range t.Policy.Reserved {
		common.Reserved = append(common.Reserved, person.Name)
	}
	if h != nil {
		common.Seq, common.Turn, common.Result = h.seq(), seatIn(&e.turn, h.Turn()), h.result
		if h.result != nil {
			common.Replay = t.Deal.Replay
		}
	}
	return e
}

// commitment is for the next deal.
func (t *Table) commitment() string {
	if t.announced.secret != t.Secret || t.announced.commitment == "" {
		t.announced.secret, t.announced.commitment = t.Secret, t.Secret.Commitment()
	}
	return t.announced.commitment
}

// stateFor adds to the common state what one player may know, and encodes it.
func (t *Table) stateFor(player string, e *stateEncoder, h *hand, news bool) []byte {
	e.state = e.common
	s, seat := &e.state, t.SeatOf(player)
	s.Seat = seatIn(&e.seat, seat)
	if h != nil {
		e.view = engine.ViewIn(e.view, h.Play, seat)
		s.View = e.view
		if news {
			s.Events = h.Events(seat)
		}
	}
	if seat != engine.Nobody {
		s.Hints = t.allowsHints()
		if h != nil && h.Turn() == seat {
			s.Legal = h.Legal()
		}
		if h != nil && seat == t.streakSeat && t.Deal.Players[seat] == player {
			s.Streak = t.streak
		}
	} else if wanted := t.ClaimOf(player); wanted != engine.Nobody {
		s.Seats = t.occupantsIn(new(occupants))
		s.Seats[wanted].Claim.Yours = true
	}
	return e.encode()
}

func (t *Table) occupantsIn(room *occupants) []*protocol.Occupant {
	room.shown = append(room.shown[:0], make([]protocol.Occupant, len(t.Seats))...)
	room.seats = append(room.seats[:0], make([]*protocol.Occupant, len(t.Seats))...)
	shown, seats := room.shown, room.seats
	for seat, o := range t.Seats {
		if o == nil {
			continue
		}
		shown[seat] = protocol.Occupant{
			Name: o.Name, Bot: o.Bot, Regular: o.Regular, Program: o.Program, Away: o.Away, Ready: o.Ready, StandInVotes: o.Votes,
		}
		if shown[seat].Held = t.Held(o); o.IsPerson() {
			shown[seat].Absent, shown[seat].Idle = !t.seats.Present(o.Player), t.seats.Idle(seat)
			shown[seat].Joined = t.Deal != nil && t.Deal.Players[seat] != o.Player
		}
		if o.Claim != nil {
			shown[seat].Claim = &protocol.SeatClaim{Name: o.Claim.Name, Granted: o.Claim.Granted, Returning: o.Claim.Returning}
		}
		seats[seat] = &shown[seat]
	}
	return seats
}

// dismiss tells the chosen viewers why they no longer follow the table.
func (t *Table) dismiss(why engine.Phrase, chosen func(cluster.Viewer) bool) {
	gone := feature.Encode(protocol.Gone{Header: protocol.Header{Type: protocol.TypeGone}, Table: t.tenure.Code, Reason: why})
	for _, viewer := range slices.Clone(t.viewers) {
		if chosen(viewer) {
			t.dropViewer(viewer)
			viewer.Dismiss(gone)
		}
	}
}
