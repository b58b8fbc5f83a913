package table

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
	"unique"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// hand is the latest hand, in play or finished, with its moves.
type hand struct {
	engine.Play
	dealtAt int64
	moves   []played
	result  *engine.Result
	// turns counts the times that the turn has passed, which restart the clock.
	turns int
	// replaces is the hand before, until this one's deal is committed.
	replaces *hand
}

// played is an accepted move. Most moves are one of a few hundred, so all tables share their JSON.
type played struct {
	json  unique.Handle[string]
	seat  int8
	byBot bool
}

func (p played) move() json.RawMessage { return json.RawMessage(p.json.Value()) }

// stored is the hand's move at this place, as the journal holds it.
func (h *hand) stored(at int) store.Move {
	return store.Move{Seq: h.dealtAt + int64(at) + 1, Move: h.moves[at].move(), ByBot: h.moves[at].byBot}
}

func (t *Table) freshHand() *hand {
	return &hand{Play: t.rules.Deal(t.Setup, t.Deal.Standing, t.Deal.Secret.Seed(t.Deal.Entropy)), dealtAt: t.Seq}
}

func (h *hand) seq() int64 { return h.dealtAt + int64(len(h.moves)) }

func (h *hand) apply(move json.RawMessage, byBot bool) error {
	mover := h.Turn()
	recorded, err := h.Move(move)
	if err != nil {
		return err
	}
	h.moves = append(h.moves, played{unique.Make(string(recorded)), int8(mover), byBot})
	if h.Turn() != mover {
		h.turns++
	}
	if result, ended := h.Result(); ended {
		h.result = &result
	}
	return nil
}

func (t *Table) seq() int64 {
	if t.hand == nil {
		return t.Seq
	}
	return t.hand.seq()
}

func (t *Table) phase() string { return t.phaseOf(t.hand) }

func (t *Table) phaseOf(h *hand) string {
	switch {
	case h == nil:
		return protocol.PhaseWaiting
	case h.result == nil:
		return protocol.PhasePlaying
	case t.rules.Match && len(h.result.MatchWinners) == 0:
		return protocol.PhaseScored
	}
	return protocol.PhaseOver
}

func (t *Table) playing() bool { return t.hand != nil && t.hand.result == nil }

func (t *Table) betweenHands() bool { return t.hand != nil && t.hand.result != nil }

func (t *Table) checkSeq(sent int64) error {
	if sent != t.seq() {
		return staleSeq.with("now", t.seq(), "sent", sent)
	}
	return nil
}

func (t *Table) checkTurn(seat engine.Seat, seq int64) error {
	if err := t.checkSeq(seq); err != nil {
		return err
	}
	if !t.playing() || t.hand.Turn() != seat {
		return notYourTurn.with()
	}
	if t.Paused {
		return paused.with()
	}
	return nil
}

func (t *Table) move(j *job, seat engine.Seat, request *protocol.Move) error {
	if err := t.checkTurn(seat, request.Seq); err != nil {
		return err
	}
	return t.play(j, request.Move)
}

// play is the one way of a move: a person's, which comes with a job, or a bot's.
func (t *Table) play(j *job, move json.RawMessage) error {
	began := time.Now()
	mover, turn := t.Seats[t.hand.Turn()], t.hand.turns
	if err := t.hand.apply(move, j == nil); errors.Is(err, engine.ErrMalformedMove) {
		return BadRequest(err)
	} else if err != nil {
		return fromEngine(protocol.CodeIllegalMove, err)
	}
	change := store.Change{Move: new(t.hand.stored(len(t.hand.moves) - 1))}
	write := t.commit
	switch {
	case j == nil && mover.isPerson():
		write, change.Streak = t.save, t.streakStep(store.StreakBreak)
	case j != nil && (mover.Away || mover.Timeouts > 0):
		write = t.save
		mover.comeBack()
	}
	if t.hand.result != nil {
		write = t.save
		t.finish(&change)
	}
	if err := write(change); err != nil {
		return err
	}
	t.noteMove(j != nil, t.hand.turns == turn)
	t.show(j, true)
	t.Stats.Moves.Inc()
	t.Stats.MoveSeconds.Observe(time.Since(began).Seconds())
	if t.hand.result != nil {
		t.Stats.Hands.Inc()
	}
	return nil
}

func (t *Table) takeEntropy(j *job, seat engine.Seat, request *protocol.Entropy) error {
	if !engine.ValidEntropy(request.Value) {
		return badEntropy.with()
	}
	if !strings.EqualFold(request.Commitment, t.Secret.Commitment()) {
		return staleDeal.with()
	}
	t.Seats[seat].Entropy = request.Value
	if err := t.save(store.Change{}); err != nil {
		return err
	}
	j.ok()
	return nil
}

func (t *Table) start(j *job, request *protocol.Start) error {
	level := request.Bots
	if level == "" {
		level = engine.LevelRegular
	}
	if err := t.rules.CheckLevel(level); err != nil {
		return BadRequest(err)
	}
	if t.hand != nil {
		return started.with()
	}
	if t.Paused {
		return paused.with()
	}
	t.fillWithBots(level)
	return t.deal(j)
}

func (t *Table) fillWithBots(level string) {
	for seat, o := range t.Seats {
		if o == nil {
			t.Seats[seat] = newBot(seat, level)
		}
	}
}

func (t *Table) next(j *job, seat engine.Seat, request *protocol.Next) error {
	if err := t.checkSeq(request.Seq); err != nil {
		return err
	}
	if !t.betweenHands() {
		return notEnded.with()
	}
	t.Seats[seat].comeBack()
	t.Seats[seat].Ready = true
	if t.allPresentReady() {
		return t.deal(j)
	}
	return t.saveAndShow(j)
}

func (t *Table) allPresentReady() bool {
	for _, o := range t.people {
		if !o.Ready && t.present(o) {
			return false
		}
	}
	return t.attended() && !t.Paused
}

func (t *Table) anyoneReady() bool {
	return slices.ContainsFunc(t.Seats, func(o *occupant) bool { return o != nil && o.Ready })
}

// deal starts the next hand from the secret that was announced, and draws the one after it.
func (t *Table) deal(j *job) error {
	seats := len(t.Seats)
	next := &deal{
		Secret: t.Secret, Replay: strings.ToLower(rand.Text()),
		Entropy: make([]string, seats), Players: make([]string, seats), Bots: make([]string, seats),
	}
	for seat, o := range t.Seats {
		next.Entropy[seat], next.Players[seat], next.Bots[seat] = o.Entropy, o.Player, o.Bot
		o.Entropy, o.Ready = "", false
	}
	if t.hand != nil {
		next.Standing = t.hand.result.Next
	}
	if t.phase() != protocol.PhaseScored {
		t.Sheet = nil
	}
	t.Seq, t.Deal, t.Quick = t.seq()+1, next, false
	t.Hand++
	t.Secret = t.Tuning.Secret(t.Hand + 1)
	before := t.hand
	t.hand = t.freshHand()
	t.hand.replaces = before
	if err := t.save(store.Change{ClearMoves: true, Streak: t.streakStep(store.StreakBegin)}); err != nil {
		return err
	}
	t.noteMove(true, false)
	t.show(j, true)
	return nil
}
