package rummy

import (
	"cmp"
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/lay"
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
	eventKonkan
	eventLock
)

var eventKinds = [...]string{
	eventDeal: KindDeal, eventRedeal: KindRedeal, eventReshuffle: KindReshuffle, eventDraw: KindDraw,
	eventTake: KindTake, eventDiscard: KindDiscard, eventFinish: KindFinish, eventShow: KindShow,
	eventLay: KindLay, eventPutBack: KindPutBack, eventPenalty: KindPenalty, eventKonkan: KindKonkan, eventLock: KindLock,
}

// eventLog is a hand's history, at eight bytes an event: a server holds thousands of them.
type eventLog struct {
	// step is the number of the move being played, or last played.
	step    uint32
	entries []entry
	// lays holds the details of each eventLay and eventLock, by step.
	lays map[uint32]laid
}

type laid struct {
	pack  Pack
	steps []lay.Step
	// opening is the zero Seat unless this lay opened.
	opening lay.Seat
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

// recordLay logs a lay before the table shows it.
func (h *hand) recordLay(steps []lay.Step, after lay.Seat) {
	details := laid{steps: steps}
	if !h.Opened(h.turn) {
		details.opening = after
	}
	h.recordSteps(eventLay, details)
}

func (h *hand) recordSteps(kind eventKind, details laid) {
	details.pack = h.pack
	if h.log.lays == nil {
		h.log.lays = map[uint32]laid{}
	}
	h.log.lays[h.log.step] = details
	h.record(kind, meld.None)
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
		switch e.kind {
		case eventLay, eventLock:
			details := h.log.lays[e.step]
			event.Steps = details.pack.LayMove(lay.Plan{Steps: details.steps}).Steps
			event.Opened, event.Points = openingNames[details.opening.Opened], details.opening.Worth
		case eventPenalty:
			event.Points = h.house.Lay.DiscardPenalty
		}
		events = append(events, event)
	}
	return events
}
