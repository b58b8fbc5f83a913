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
	err := p.Store.Write(func(tx *store.Tx) error {
		if err := holdSession(tx, call); err != nil {
			return err
		}
		remove(tx, id, p.Store.Age())
		noteDeleted(tx, hashToken(id), p.Store.Age())
		return nil
	})
	if err != nil {
		return err
	}
	// Closing this socket must not call the rest off.
	if err := p.eraseTraces(context.WithoutCancel(call.Context()), id); err != nil {
		p.Log.Warn("some of a forgotten player's traces are left to the sweep", zap.Error(err))
	}
	return errors.Join(call.OK(), p.expelForgotten(id))
}

func noteDeleted(tx *store.Tx, idHash string, age int64) {
	tx.Exec(`INSERT INTO deleted_players (id_hash, age) VALUES ($1, $2) ON CONFLICT DO NOTHING`, idHash, age)
}

func remove(tx *store.Tx, id string, age int64) {
	tx.Exec(`DELETE FROM players WHERE id = $1`, id)
	tx.Exec(`DELETE FROM devices WHERE player = $1`, id)
	tx.Exec(`INSERT INTO forgotten (player, age) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, age)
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
	long := p.Store.AgeIn(-keepUnseen)
	err := errors.Join(
		p.Store.Sweep(ctx, func(tx *store.Tx, id string) { remove(tx, id, p.Store.Age()) }, `SELECT id FROM players WHERE age < $2 AND banned = 0
			AND NOT EXISTS (SELECT 1 FROM members WHERE player = id) LIMIT $1`, long),
		p.Store.Sweep(ctx, func(tx *store.Tx, hash string) { tx.Exec(`DELETE FROM deleted_players WHERE id_hash = $1`, hash) },
			`SELECT id_hash FROM deleted_players WHERE age < $2 LIMIT $1`, long))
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

// finishForgetting erases the traces that a crash or a restore has left.
func (p *players) finishForgetting(ctx context.Context) error {
	ids, err := store.List(ctx, p.Store, store.Only[string], `SELECT player FROM forgotten`)
	for _, id := range ids {
		err = errors.Join(err, p.eraseTraces(ctx, id))
	}
	return err
}
