package table

import (
	"encoding/json"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
)

type state = protocol.StateOf[any, any, any]

var (
	noView any = struct{}{}
	none   any = []struct{}{}
)

// show sends every viewer its state, as the reply to the job if there is one. News is a deal or
// a move, whose events go with it.
func (t *Table) show(j *job, news bool) {
	t.wind()
	common := t.commonState(t.hand)
	var forWatchers []byte
	for _, viewer := range t.viewers {
		switch player := viewer.Person().ID; {
		case j != nil && viewer == j.viewer:
		case t.seatOf(player) != engine.Nobody || t.claimOf(player) != engine.Nobody:
			viewer.Send(t.render(common, t.hand, viewer, nil, news), common.Seq)
		default:
			if forWatchers == nil {
				forWatchers = t.render(common, t.hand, viewer, nil, news)
			}
			viewer.Send(forWatchers, common.Seq)
		}
	}
	// The reply goes last, so that whoever has it knows that the others' states are on their way.
	if j != nil {
		j.viewer.Send(t.render(common, t.hand, j.viewer, j.ID, news), common.Seq)
	}
}

// showOne sends the state to one viewer, when nothing has changed for the others.
func (t *Table) showOne(viewer Viewer, re json.RawMessage) {
	t.wind()
	viewer.Send(t.render(t.commonState(t.hand), t.hand, viewer, re, false), t.seq())
}

// catchUp replays the hand for a viewer that missed some of it while the table moved.
func (t *Table) catchUp(viewer Viewer, after int64) {
	if t.hand == nil || after >= t.seq() {
		return
	}
	past := t.freshHand()
	for {
		if past.seq() > after {
			viewer.Send(t.render(t.commonState(past), past, viewer, nil, true), past.seq())
		}
		if past.seq() == t.seq() {
			return
		}
		if err := past.apply(t.hand.moves[len(past.moves)].Move, false); err != nil {
			panic(err)
		}
	}
}

// commonState is the part of a state that is the same for everyone, and holds no piece that is
// still hidden.
func (t *Table) commonState(h *hand) state {
	common := state{
		Header: protocol.Header{Type: protocol.TypeState},
		Table:  t.tenure.Code, Game: t.Setup.Game, Rules: t.Setup.Rules, Seq: t.Seq, Phase: t.phaseOf(h),
		Seats: t.occupants(), View: noView, Legal: none, Events: none, Commitment: t.Secret.Commitment(),
		Hand: t.Hand, Host: seatOrNull(t.Host), Name: t.Name, Options: t.Setup.Options, Settings: t.Settings,
		Teams: t.teams, Sheet: t.Sheet, Clock: t.clock.reading(), Paused: t.Paused, Locked: t.Locked, Watchers: t.watchers(),
	}
	if h != nil {
		common.Seq, common.Turn, common.Result = h.seq(), seatOrNull(h.Turn()), h.result
		if h.result != nil {
			common.Replay = t.Deal.Replay
		}
	}
	return common
}

// render adds what one viewer may know.
func (t *Table) render(s state, h *hand, viewer Viewer, re json.RawMessage, news bool) []byte {
	player := viewer.Person().ID
	seat := t.seatOf(player)
	s.Re, s.Seat = re, seatOrNull(seat)
	if h != nil {
		s.View = h.View(seat)
		if news {
			s.Events = h.Events(seat)
		}
	}
	if seat != engine.Nobody {
		s.Hints = t.allowsHints()
		if h != nil && h.Turn() == seat {
			s.Legal = h.Legal()
		}
		if h != nil && t.Deal.Players[seat] == player {
			s.Streak = t.streak
		}
	} else if wanted := t.claimOf(player); wanted != engine.Nobody {
		s.Seats = t.occupants()
		s.Seats[wanted].Claim.Yours = true
	}
	return Encode(&s)
}

func (t *Table) occupants() []*protocol.Occupant {
	shown := make([]protocol.Occupant, len(t.Seats))
	seats := make([]*protocol.Occupant, len(t.Seats))
	for seat, o := range t.Seats {
		if o == nil {
			continue
		}
		shown[seat] = protocol.Occupant{
			Name: o.Name, Bot: o.Bot, Absent: o.isPerson() && !t.present(o), Away: o.Away, Ready: o.Ready, StandInVotes: o.Votes,
		}
		if o.Claim != nil {
			shown[seat].Claim = &protocol.SeatClaim{Name: o.Claim.Name, Granted: o.Claim.Granted}
		}
		seats[seat] = &shown[seat]
	}
	return seats
}

func seatOrNull(seat engine.Seat) *engine.Seat {
	if seat == engine.Nobody {
		return nil
	}
	return &seat
}

// dismiss tells the chosen viewers why they no longer follow the table.
func (t *Table) dismiss(why engine.Wording, chosen func(Viewer) bool) {
	gone := Encode(protocol.Gone{Header: protocol.Header{Type: protocol.TypeGone}, Table: t.tenure.Code, Reason: why.With()})
	t.viewers = slices.DeleteFunc(t.viewers, func(viewer Viewer) bool {
		if !chosen(viewer) {
			return false
		}
		viewer.Dismiss(gone)
		return true
	})
}

func (t *Table) dismissAll(why engine.Wording) { t.dismiss(why, func(Viewer) bool { return true }) }
