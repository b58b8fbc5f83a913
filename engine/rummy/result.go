package rummy

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
)

// Why a hand is void.
const (
	causeStock   = "stock"
	causeStalled = "stalled"
)

// endOut ends the hand, won by the seat to move with this last discard.
func (h *hand) endOut(thrown meld.Piece) {
	h.result = &engine.Result{Ending: engine.EndingOut}
	for seat := range h.players {
		if h.house.allied(seat, h.turn) {
			h.result.Winners = append(h.result.Winners, seat)
		}
	}
	h.settle(thrown)
}

func (h *hand) endVoid(cause string) {
	h.result = &engine.Result{Ending: engine.EndingVoid, Cause: cause, Winners: []engine.Seat{}}
	h.settle(meld.None)
}

// settle scores the hand. thrown is the winning discard, or meld.None.
func (h *hand) settle(thrown meld.Piece) {
	h.result.Next = engine.Standing{Starter: (h.standing.Starter + 1) % len(h.players)}
	switch {
	case h.house.Countdown > 0:
		h.settleCountdown(thrown)
	case h.table != nil:
		h.settleLaying(thrown)
	}
}

// book adds a hand's items to the running scores.
func (h *hand) book(items []engine.ScoreItem, start int) {
	result := h.result
	result.Items, result.Points = items, make([]int, len(h.players))
	result.Scores = slices.Repeat([]int{start}, len(h.players))
	copy(result.Scores, h.standing.Scores)
	for _, item := range items {
		result.Points[item.Seat] += item.Points
		result.Scores[item.Seat] += item.Points
	}
}

// endMatch gives the match to every seat whose total is the best.
func (h *hand) endMatch(totals []int, best int) {
	for seat := range h.players {
		if totals[seat%len(totals)] == best {
			h.result.MatchWinners = append(h.result.MatchWinners, seat)
		}
	}
}

func (h *hand) continueMatch() {
	h.result.Next.Played, h.result.Next.Scores = h.standing.Played+1, h.result.Scores
}

// bill is one seat's items.
type bill struct {
	seat  engine.Seat
	items []engine.ScoreItem
	total int
}

func (b *bill) add(reason engine.Wording, points int) {
	if points != 0 {
		b.items = append(b.items, engine.ScoreItem{Seat: b.seat, Reason: reason.Key, Points: points})
		b.total += points
	}
}

// double doubles every item so far.
func (b *bill) double(reason engine.Wording) { b.add(reason, b.total) }

var (
	scoreLost        = engine.Wording{Key: "score.lost", Text: "An opponent finished"}
	scoreTwinShown   = engine.Wording{Key: "score.twin_shown", Text: "An opponent showed the indicator's twin"}
	scoreOkeyThrown  = engine.Wording{Key: "score.okey_thrown", Text: "Doubled: finished by throwing the okey"}
	scorePairsFinish = engine.Wording{Key: "score.pairs_finish", Text: "Doubled: finished with pairs"}
)

func (h *hand) settleCountdown(thrown meld.Piece) {
	var items []engine.ScoreItem
	if thrown != meld.None {
		for seat := range h.players {
			items = append(items, h.countdownBill(seat, thrown).items...)
		}
	}
	h.book(items, h.house.Countdown)
	scores := h.result.Scores
	if h.house.Partners {
		h.result.TeamScores = scores[:2]
	}
	if slices.Min(scores) <= 0 {
		h.endMatch(scores, slices.Max(scores))
	} else {
		h.continueMatch()
	}
}

func (h *hand) countdownBill(seat engine.Seat, thrown meld.Piece) bill {
	const lossCosts, twinCosts = 2, 1
	b := bill{seat: seat}
	if !h.house.allied(seat, h.turn) {
		b.add(scoreLost, -lossCosts)
		if thrown == meld.Wild {
			b.double(scoreOkeyThrown)
		}
		if held := h.mover().held; held.Faces().Len()-held.Twins().Len() <= held.Wilds() {
			b.double(scorePairsFinish)
		}
	}
	if h.shower != engine.Nobody && !h.house.allied(seat, h.shower) {
		b.add(scoreTwinShown, -twinCosts)
	}
	return b
}
