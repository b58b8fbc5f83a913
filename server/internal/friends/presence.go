package friends

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// changesPerWrite keeps each write short, because moves wait behind it.
const changesPerWrite = 100

// roll tells the other nodes who has a socket on this one. It writes only who has come or gone.
type roll struct {
	*feature.Registry
	id      string
	written map[string]bool
}

func keepRoll(r *feature.Registry) {
	own := &roll{Registry: r}
	r.Repeat("noting who is in the house", 4*r.Tuning.Poll, own.update)
	r.OnSweep = append(r.OnSweep, own.sweep)
}

func (r *roll) update(context.Context) error {
	if err := r.renew(); err != nil {
		return err
	}
	here := map[string]bool{}
	for _, player := range r.Sockets.Connected() {
		here[player.ID] = true
	}
	everyone := maps.Clone(here)
	maps.Copy(everyone, r.written)
	maps.DeleteFunc(everyone, func(id string, _ bool) bool { return here[id] == r.written[id] })
	for changed := range slices.Chunk(slices.Collect(maps.Keys(everyone)), changesPerWrite) {
		err := r.Store.Write(func(tx *store.Tx) error {
			for _, id := range changed {
				if here[id] {
					tx.Exec(`INSERT INTO presence (player, roll) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, r.id)
				} else {
					tx.Exec(`DELETE FROM presence WHERE player = $1 AND roll = $2`, id, r.id)
				}
			}
			return nil
		})
		if err != nil {
			// What is stored is now in doubt, so the next update begins a new roll.
			r.id = ""
			return err
		}
	}
	r.written = here
	return nil
}

// renew begins a new roll if this one has lapsed, since a sweep may have taken its rows.
func (r *roll) renew() error {
	now, life := r.Store.Now(), 2*r.Tuning.Lease.Milliseconds()
	if r.Store.Change(`UPDATE rolls SET valid_until = `+now+` + $2 WHERE roll = $1 AND valid_until > `+now, r.id, life) == nil {
		return nil
	}
	r.id, r.written = uuid.NewString(), nil
	return r.Store.Exec(`INSERT INTO rolls (roll, valid_until) VALUES ($1, `+now+` + $2)`, r.id, life)
}

func (r *roll) sweep(ctx context.Context) error {
	return r.Store.Sweep(ctx, func(tx *store.Tx, lapsed string) {
		tx.Exec(`DELETE FROM presence WHERE roll = $1`, lapsed)
		tx.Exec(`DELETE FROM rolls WHERE roll = $1`, lapsed)
	}, `SELECT roll FROM rolls WHERE valid_until < `+r.Store.Now()+` LIMIT $1`)
}
