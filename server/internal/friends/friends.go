// Package friends is the people whom a player plays with: who is in the house, calls to a table, and blocks.
package friends

import (
	"context"
	"embed"
	"errors"
	"time"

	"teahouse/engine"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the friends.
var Feature = feature.Feature{Migrations: migrations, Register: register, Restore: carryOver}

type friends struct {
	*feature.Registry
	calling *feature.Limit
}

func register(_ context.Context, r *feature.Registry) error {
	f := &friends{r, r.Limit(10, 15*time.Second, engine.Wording{Key: "regulars.many_calls", Text: "that is too many calls; wait a little"})}
	feature.Handle(r, feature.Rule{Aside: true}, f.people)
	feature.Handle(r, feature.Rule{}, f.hide)
	feature.Handle(r, feature.Rule{}, f.block)
	feature.Handle(r, feature.Rule{}, f.call)
	feature.Handle(r, feature.Rule{}, f.decline)
	r.OnWelcome = append(r.OnWelcome, f.addCalls)
	r.OnKeepApart = append(r.OnKeepApart, f.keptApart)
	r.OnMayCall = append(r.OnMayCall, f.checkCall)
	r.OnPartner = append(r.OnPartner, func(ctx context.Context, caller, partner, code string) error {
		return f.ring(ctx, caller, partner, code, true)
	})
	r.OnForget = append(r.OnForget, f.forget)
	r.OnSweep = append(r.OnSweep, f.sweepCalls)
	if r.Store.Shared() {
		keepRoll(r)
	}
	return nil
}

func (f *friends) forget(_ context.Context, player string) error {
	return f.Store.Write(func(tx *store.Tx) error {
		tx.Exec(`DELETE FROM blocks WHERE player = $1 OR blocked = $1`, player)
		tx.Exec(`DELETE FROM calls WHERE player = $1 OR caller = $1`, player)
		tx.Exec(`DELETE FROM hiders WHERE player = $1`, player)
		tx.Exec(`DELETE FROM presence WHERE player = $1`, player)
		return nil
	})
}

// carryOver keeps a restore from lifting a block, or showing someone who hides.
func carryOver(ctx context.Context, r feature.Restoration) error {
	if r.Replaced == nil || !r.SameHouse {
		return nil
	}
	blocks, blocksErr := store.List(ctx, r.Replaced, func(b *[2]string) []any { return []any{&b[0], &b[1]} }, `SELECT player, blocked FROM blocks`)
	hiders, hidersErr := store.List(ctx, r.Replaced, store.Only[string], `SELECT player FROM hiders`)
	if err := errors.Join(blocksErr, hidersErr); err != nil {
		return err
	}
	return r.Restored.Write(func(tx *store.Tx) error {
		for _, block := range blocks {
			if feature.HoldPlayer(tx, block[0]) && feature.HoldPlayer(tx, block[1]) {
				tx.Exec(`INSERT INTO blocks (player, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING`, block[0], block[1])
			}
		}
		for _, player := range hiders {
			if feature.HoldPlayer(tx, player) {
				tx.Exec(`INSERT INTO hiders (player) VALUES ($1) ON CONFLICT DO NOTHING`, player)
			}
		}
		return nil
	})
}
