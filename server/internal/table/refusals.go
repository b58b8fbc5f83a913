package table

import (
	"errors"

	"teahouse/engine"
	"teahouse/protocol"
)

// refusal is a reason to refuse, with its code.
type refusal struct {
	code    string
	wording engine.Wording
}

func (r refusal) with(params ...any) error { return protocol.Refuse(r.code, r.wording.With(params...)) }

var (
	badSeat      = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.bad_seat", Text: "this table's seats are 0 to {last}"}}
	badEntropy   = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.bad_entropy", Text: "entropy must be 1 to 64 hex digits"}}
	badSaying    = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.bad_saying", Text: "say either a text or one of the ready phrases"}}
	publicClock  = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.public_clock", Text: "a public table needs a turn clock"}}
	openingClock = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.opening_clock", Text: "extra time to open needs a turn clock, and rules in which melds are laid down"}}
	hintsAssist  = refusal{protocol.CodeBadRequest, engine.Wording{Key: "table.hints_assist", Text: "a table that hides assistance cannot allow hints"}}

	full        = refusal{protocol.CodeTableFull, engine.Wording{Key: "table.full", Text: "this table has no free seat"}}
	seatTaken   = refusal{protocol.CodeTableFull, engine.Wording{Key: "table.seat_taken", Text: "someone has that seat"}}
	crowded     = refusal{protocol.CodeTableFull, engine.Wording{Key: "table.crowded", Text: "a table can have at most {limit} watchers"}}
	notSeated   = refusal{protocol.CodeNotSeated, engine.Wording{Key: "table.not_seated", Text: "you have no seat at this table"}}
	notHost     = refusal{protocol.CodeNotHost, engine.Wording{Key: "table.not_host", Text: "only the host can do that"}}
	notYourTurn = refusal{protocol.CodeNotYourTurn, engine.Wording{Key: "table.not_your_turn", Text: "it is not your turn"}}
	staleSeq    = refusal{protocol.CodeStale, engine.Wording{Key: "table.stale", Text: "the table has moved on: it is at {now}, not {sent}"}}
	staleDeal   = refusal{protocol.CodeStale, engine.Wording{Key: "table.stale_deal", Text: "that commitment is not for the next hand"}}

	locked       = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.locked", Text: "the host has locked this table"}}
	barred       = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.removed", Text: "the host has removed you from this table"}}
	paused       = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.paused", Text: "the table is paused"}}
	started      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.started", Text: "the first hand has been dealt already"}}
	notEnded     = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.not_ended", Text: "no hand has just ended"}}
	midHand      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.mid_hand", Text: "that has to wait until this hand ends"}}
	midMatch     = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.mid_match", Text: "at a public table nobody can be removed until the match ends"}}
	privateOnly  = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.private_only", Text: "only a private table allows that"}}
	nobodyToMove = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.nobody_to_remove", Text: "there is nobody in that seat whom you can remove"}}
	notAbsent    = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.not_absent", Text: "that seat does not belong to someone who is absent"}}
	hasSeat      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.has_seat", Text: "you have a seat here already"}}
	noClaim      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.no_claim", Text: "nobody is asking for that seat"}}
	claimed      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.claimed", Text: "someone else has asked for that seat"}}
	notWatching  = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.not_watching", Text: "join or watch the table first"}}
	noHints      = refusal{protocol.CodeNotAllowed, engine.Wording{Key: "table.no_hints", Text: "this table does not allow hints"}}

	notSaved    = refusal{protocol.CodeUnavailable, engine.Wording{Key: "table.not_saved", Text: "the server could not save that, so nothing has changed; its disk may be full, or its database down"}}
	maybeSaved  = refusal{protocol.CodeUnavailable, engine.Wording{Key: "table.maybe_saved", Text: "the server lost touch with the table; the next state shows whether that went through"}}
	broken      = refusal{protocol.CodeUnavailable, engine.Wording{Key: "table.broken", Text: "something went wrong at this table; join it again to go on from the last move"}}
	unreadable  = refusal{protocol.CodeUnavailable, engine.Wording{Key: "table.unreadable", Text: "the server cannot read this table"}}
	coachFailed = refusal{protocol.CodeUnavailable, engine.Wording{Key: "table.coach_failed", Text: "the coach has no answer just now"}}

	everyoneLeft  = engine.Wording{Key: "table.everyone_left", Text: "everyone has left the table"}
	closedByOwner = engine.Wording{Key: "table.closed_by_owner", Text: "the owner of the house has closed this table"}
)

// NotSaved is the refusal of anything that the journal could not take.
func NotSaved() error { return notSaved.with() }

// Uncertain is the refusal of a call whose fate is unknown.
func Uncertain() error { return maybeSaved.with() }

// BadRequest passes on the engine's refusal of a setup, a level or a hand to solve.
func BadRequest(err error) error { return fromEngine(protocol.CodeBadRequest, err) }

var otherReason = engine.Wording{Key: "table.refused", Text: "refused: {cause}"}

func fromEngine(code string, err error) error {
	reason, ok := errors.AsType[engine.Phrase](err)
	if !ok {
		reason = otherReason.With("cause", err.Error())
	}
	return protocol.Refuse(code, reason)
}

// IsUnreadable reports whether a refusal is of a table that cannot be loaded, now or later.
func IsUnreadable(err error) bool {
	refused, ok := errors.AsType[*protocol.Error](err)
	return ok && refused.Key == unreadable.wording.Key
}
