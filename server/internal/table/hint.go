package table

import (
	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
)

func (t *Table) allowsHints() bool {
	return t.Settings.Hints || (t.Settings.Assist && t.headcount() == 1)
}

func (t *Table) hint(j *job, seat engine.Seat, request *protocol.AskHint) error {
	if !t.allowsHints() {
		return noHints.with()
	}
	if err := t.checkTurn(seat, request.Seq); err != nil {
		return err
	}
	t.Deal.Hinted = true
	if err := t.save(store.Change{}); err != nil {
		return err
	}
	position := t.hand.Position()
	j.afterwards = func() error {
		hint := protocol.Hint{Header: protocol.Header{Type: protocol.TypeHint, Re: j.ID}, Table: t.tenure.Code, Seq: request.Seq}
		if err := t.Pool.Run(t.ctx, func() { hint.Move, hint.Reason = position.Hint(t.Tuning.Chance(request.Seq)) }); err != nil {
			t.Log.Warn("a hint failed", t.named(), zap.Error(err))
			return coachFailed.with()
		}
		j.viewer.Send(Encode(hint), NoSeq)
		return nil
	}
	return nil
}
