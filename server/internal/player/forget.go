package player

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// keepUnseen is how long a player who has no table and does not come back is kept.
const keepUnseen = 2 * 365 * 24 * time.Hour

// forget deletes the player first. From then on no write can name them anew (see
// feature.HoldPlayer), so the features find every trace. After a crash, the sweep finishes.
func (p *players) forget(call feature.Call, _ *protocol.Forget) error {
	id := call.Player().ID
	if err := p.Store.Write(func(tx *store.Tx) error { p.remove(tx, id); return nil }); err != nil {
		return err
	}
	// Closing this socket must not call the rest off.
	if err := p.eraseTraces(context.WithoutCancel(call.Context()), id); err != nil {
		p.Log.Warn("some of a forgotten player's traces are left to the sweep", zap.Error(err))
	}
	return errors.Join(call.OK(), p.expelForgotten(id))
}

func (p *players) remove(tx *store.Tx, id string) {
	tx.Exec(`DELETE FROM players WHERE id = $1`, id)
	tx.Exec(`DELETE FROM devices WHERE player = $1`, id)
	tx.Exec(`INSERT INTO forgotten (player, age) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, p.Store.Age())
}

func (p *players) expelForgotten(id string) error {
	return p.Sockets.Expel(id, "", protocol.CloseForgotten, "this player's data has been deleted")
}

func (p *players) eraseTraces(ctx context.Context, id string) (err error) {
	for _, erase := range p.OnForget {
		err = errors.Join(err, erase(ctx, id))
	}
	return err
}

// sweep forgets those who have stayed away, unless they are banned, and goes over everyone's traces once more.
func (p *players) sweep(ctx context.Context) error {
	err := p.Store.Sweep(ctx, p.remove, `SELECT id FROM players WHERE age < $2 AND banned = 0
		AND NOT EXISTS (SELECT 1 FROM members WHERE player = id) LIMIT $1`, p.Store.AgeIn(-keepUnseen))
	if err != nil {
		return err
	}
	ids, err := store.List(ctx, p.Store, store.Only[string], `SELECT player FROM forgotten WHERE age < $1`, p.Store.Age())
	for _, id := range ids {
		failed := p.eraseTraces(ctx, id)
		if failed == nil {
			failed = p.Store.Exec(`DELETE FROM forgotten WHERE player = $1`, id)
		}
		if failed != nil {
			err = failed
		}
	}
	return err
}
