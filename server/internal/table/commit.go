package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

// committed is what the journal is known to hold, and what a failed commit goes back to.
type committed struct {
	state   []byte
	moves   int
	members []store.Member
	listed  int
}

// restore sets the table to a stored state and the moves of its latest hand.
func (t *Table) restore(state []byte, moves []store.Move) error {
	t.saved, t.hand = saved{}, nil
	if json.Unmarshal(state, &t.saved) != nil {
		return errors.New("its state is not the JSON of a table")
	}
	var err error
	if t.rules, t.Setup, err = t.Catalogue.Resolve(t.Setup); err != nil {
		return err
	}
	if len(t.Seats) != t.Setup.Seats || (t.Deal != nil && slices.Contains(t.Seats, nil)) {
		return errors.New("its seats do not match its rules")
	}
	t.teams = t.rules.TeamsOf(t.Setup)
	if t.Deal == nil {
		return nil
	}
	t.hand = t.freshHand()
	for i, move := range moves {
		// The engine's reason could name a hidden piece, so it stays out of the log.
		if move.Seq != t.Seq+int64(i)+1 || t.hand.apply(move.Move, move.ByBot) != nil {
			return fmt.Errorf("move %d does not follow from the ones before", move.Seq)
		}
	}
	return nil
}

// save commits the table's state, if it has changed, along with the rest of a change.
func (t *Table) save(change store.Change) error {
	snapshot := t.snapshot(t.tenure.Code, t.attended())
	if bytes.Equal(snapshot.State, t.committed.state) && snapshot.Listed == t.committed.listed &&
		change.Move == nil && change.Streak == nil {
		return nil
	}
	if t.phase() == protocol.PhaseOver && !t.standing() {
		snapshot.Keep = keepFinishedTable
	}
	change.Snapshot = &snapshot
	members := t.members()
	if !slices.Equal(members, t.committed.members) {
		change.Members = members
	}
	if err := t.commit(change); err != nil {
		return err
	}
	t.committed.state, t.committed.members, t.committed.listed = snapshot.State, members, snapshot.Listed
	return nil
}

// commit writes a change that has been made in memory, and undoes it there if that fails.
func (t *Table) commit(change store.Change) error {
	err := t.Store.Commit(t.tenure, change)
	switch {
	case err == nil:
		if t.hand != nil {
			t.committed.moves, t.hand.replaces = len(t.hand.moves), nil
		} else {
			t.committed.moves = 0
		}
		if change.Streak != nil {
			t.readStreak()
		}
		return nil
	case errors.Is(err, store.ErrFenced):
		t.exit = moved
		return ErrMoved
	case errors.Is(err, store.ErrUnknownOutcome):
		t.Log.Error("a commit's outcome is unknown; the table will be read again", t.named(), zap.Error(err))
		t.exit = moved
		return maybeSaved.with()
	}
	t.Log.Error("a commit failed", t.named(), zap.Error(err))
	t.rollBack()
	return notSaved.with()
}

func (t *Table) rollBack() {
	var moves []store.Move
	if kept := t.hand; kept != nil {
		if kept.replaces != nil {
			kept = kept.replaces
		}
		for at := range t.committed.moves {
			moves = append(moves, kept.stored(at))
		}
	}
	if err := t.restore(t.committed.state, moves); err != nil {
		panic(err)
	}
	t.holdOff()
}

func (t *Table) saveAndShow(j *job) error {
	if err := t.save(store.Change{}); err != nil {
		return err
	}
	t.show(j, false)
	return nil
}

// close ends the table for good.
func (t *Table) close(change store.Change, why engine.Wording) error {
	change.Close = true
	if err := t.commit(change); err != nil {
		return err
	}
	t.dismissAll(why)
	t.exit = closed
	return nil
}
