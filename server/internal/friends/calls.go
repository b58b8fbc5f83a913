package friends

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

const callsShown = 10

var (
	// One refusal serves for strangers and blocks, so that nobody learns that they are blocked.
	notCompanion = refusal.NotAllowed(engine.Wording{Key: "regulars.not_companion", Text: "you can call only the people you play with"})
	notAtTable   = refusal.New(protocol.CodeNotSeated, engine.Wording{Key: "regulars.call_unseated", Text: "sit at a table before you call anyone to it"})
)

// standsSQL is true of a call whose caller sits at the table, and whose player does not yet.
const standsSQL = `EXISTS (SELECT 1 FROM members m WHERE m.code = calls.code AND m.player = calls.caller AND m.seated = 1)
	AND NOT EXISTS (SELECT 1 FROM members m WHERE m.code = calls.code AND m.player = calls.player AND m.seated = 1)`

func (f *friends) checkCall(ctx context.Context, caller, player string) error {
	if err := f.calling.Spend(caller); err != nil {
		return err
	}
	companions, err := f.companions(ctx, caller)
	if err == nil && !slices.ContainsFunc(companions, func(c protocol.Companion) bool { return c.Player == player }) {
		return notCompanion.With()
	}
	return err
}

func (f *friends) call(call feature.Call, request *protocol.Call) error {
	code, wellFormed := text.Code(request.Table)
	if !wellFormed {
		return refusal.NoSuchTable(request.Table)
	}
	err := f.checkCall(call.Context(), call.Player().ID, request.Player)
	if err == nil {
		err = f.ring(call.Context(), call.Player().ID, request.Player, code, false)
	}
	if err != nil {
		return err
	}
	return call.OK()
}

func (f *friends) ring(ctx context.Context, caller, player, code string, partner bool) error {
	err := f.Store.Write(func(tx *store.Tx) error {
		switch {
		case !tx.Scan(`SELECT code FROM members WHERE code = $1 AND player = $2 AND seated = 1`, []any{code, caller}, new(string)):
			return notAtTable.With()
		case !feature.HoldPlayer(tx, caller) || !feature.HoldPlayer(tx, player):
			return noSuchPerson.With()
		}
		tx.Exec(`INSERT INTO calls (player, caller, code, partner, called_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (player, caller) DO UPDATE SET code = $3, partner = $4, called_at = $5`, player, caller, code, store.Bit(partner), time.Now().UnixMilli())
		return nil
	})
	if err != nil {
		return err
	}
	return f.sendCalls(ctx, player)
}

func (f *friends) decline(call feature.Call, request *protocol.Decline) error {
	code, wellFormed := text.Code(request.Table)
	if !wellFormed {
		return refusal.NoSuchTable(request.Table)
	}
	me := call.Player().ID
	if err := f.Store.Exec(`DELETE FROM calls WHERE player = $1 AND code = $2`, me, code); err != nil {
		return err
	}
	// The player's other devices show the call too.
	if err := f.sendCalls(call.Context(), me); err != nil {
		return err
	}
	return call.OK()
}

func (f *friends) waiting(ctx context.Context, player string) ([]protocol.WaitingCall, error) {
	type row struct {
		protocol.WaitingCall
		listing []byte
	}
	rows, err := store.List(ctx, f.Store, func(r *row) []any { return append(companionColumns(&r.From), &r.Partner, &r.listing) },
		`SELECT id, name, regular, partner, listing FROM calls JOIN players ON id = caller JOIN tables USING (code)
		WHERE calls.player = $1 AND `+standsSQL+` ORDER BY called_at DESC, id LIMIT $2`, player, callsShown)
	calls := []protocol.WaitingCall{}
	for _, r := range rows {
		if json.Unmarshal(r.listing, &r.Listing) == nil {
			calls = append(calls, r.WaitingCall)
		}
	}
	return calls, err
}

func (f *friends) sendCalls(ctx context.Context, player string) error {
	calls, err := f.waiting(ctx, player)
	if err != nil {
		return err
	}
	return f.Sockets.Send(player, feature.Encode(protocol.Calls{Header: protocol.Header{Type: protocol.TypeCalls}, Calls: calls}))
}

func (f *friends) addCalls(ctx context.Context, player feature.Player, welcome *protocol.Welcome) (err error) {
	welcome.Calls, err = f.waiting(ctx, player.ID)
	return err
}

func (f *friends) sweepCalls(ctx context.Context) error {
	return f.Store.Sweep(ctx, func(tx *store.Tx, player string) {
		tx.Exec(`DELETE FROM calls WHERE player = $1 AND NOT (`+standsSQL+`)`, player)
	}, `SELECT player FROM calls WHERE NOT (`+standsSQL+`) LIMIT $1`)
}
