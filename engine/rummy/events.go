package rummy

import (
	"cmp"
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
)

type eventKind uint8

const (
	eventDeal eventKind = iota
	eventRedeal
	eventReshuffle
	eventDraw
	eventTake
	eventDiscard
	eventFinish
	eventShow
	eventLay
	eventPutBack
	eventPenalty
)

var eventKinds = [...]string{
	eventDeal: KindDeal, eventRedeal: KindRedeal, eventReshuffle: KindReshuffle, eventDraw: KindDraw,
	eventTake: KindTake, eventDiscard: KindDiscard, eventFinish: KindFinish, eventShow: KindShow,
	eventLay: KindLay, eventPutBack: KindPutBack, eventPenalty: KindPenalty,
}

// eventLog is a hand's history, at eight bytes an event: a server holds thousands of them.
type eventLog struct {
	// step is the number of the move being played, or last played.
	step    uint32
	entries []entry
}

type entry struct {
	step  uint32
	kind  eventKind
	seat  uint8
	piece label
}

// record logs what the seat to move did.
func (h *hand) record(kind eventKind, piece meld.Piece) {
	h.log.entries = append(h.log.entries, entry{h.log.step, kind, uint8(h.turn), h.pack.label(piece)})
}

func (h *hand) Events(viewer engine.Seat, step int) []Event {
	first, _ := slices.BinarySearchFunc(h.log.entries, step, func(e entry, step int) int { return cmp.Compare(int(e.step), step) })
	events := []Event{}
	for _, e := range h.log.entries[first:] {
		if int(e.step) != step {
			break
		}
		event := Event{Kind: eventKinds[e.kind], Seat: engine.Seat(e.seat)}
		if e.kind != eventDraw || event.Seat == viewer {
			event.Tile = e.piece.name()
		}
		events = append(events, event)
	}
	return events
}
