package table

import (
	"bytes"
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
	p := newPress(t.commonState(t.hand), t.hand, news)
	defer p.recycle()
	var forWatchers []byte
	for _, viewer := range t.viewers {
		switch player := viewer.Person().ID; {
		case j != nil && viewer == j.viewer:
		case t.seatOf(player) != engine.Nobody || t.claimOf(player) != engine.Nobody:
			viewer.Send(t.render(p, viewer, nil), p.common.Seq)
		default:
			if forWatchers == nil {
				forWatchers = bytes.Clone(t.render(p, viewer, nil))
			}
			viewer.Send(forWatchers, p.common.Seq)
		}
	}
	// The reply goes last, so that whoever has it knows that the others' states are on their way.
	if j != nil {
		j.viewer.Send(t.render(p, j.viewer, j.ID), p.common.Seq)
	}
}

// showOne sends a position to one viewer, when nothing has changed for the others.
func (t *Table) showOne(h *hand, news bool, viewer Viewer, re json.RawMessage) {
	t.wind()
	p := newPress(t.commonState(h), h, news)
	defer p.recycle()
	viewer.Send(t.render(p, viewer, re), p.common.Seq)
}

// catchUp replays the hand for a viewer that missed some of it while the table moved.
func (t *Table) catchUp(viewer Viewer, after int64) {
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

// commonState is the part of a state that is the same for everyone, and holds no piece that is
// still hidden.
func (t *Table) commonState(h *hand) state {
	common := state{
		Table: t.tenure.Code, Game: t.Setup.Game, Rules: t.Setup.Rules, Seq: t.Seq, Phase: t.phaseOf(h),
		Seats: t.occupants(), Commitment: t.Secret.Commitment(),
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
func (t *Table) render(p *press, viewer Viewer, re json.RawMessage) []byte {
	player := viewer.Person().ID
	seat := t.seatOf(player)
	p.own = ownPart{Header: protocol.Header{Type: protocol.TypeState, Re: re}, Seat: seatOrNull(seat), View: noView, Legal: none, Events: none}
	s, h := &p.own, p.hand
	if h != nil {
		s.View = h.View(seat)
		if p.news {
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
		marked := t.commonState(h)
		marked.Seats[wanted].Claim.Yours = true
		claimants := newPress(marked, h, p.news)
		defer claimants.recycle()
		claimants.own = p.own
		return bytes.Clone(claimants.print())
	}
	return p.print()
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
