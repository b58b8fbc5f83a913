// Package friends is the people whom a player plays with: who is in the house, calls to a table, and blocks.
package friends

import (
	"context"
	"embed"
	"time"

	"teahouse/engine"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the friends.
var Feature = feature.Feature{Migrations: migrations, Register: register}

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
