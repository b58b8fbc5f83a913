package player

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// decided is all that has been decided about a player.
type decided struct {
	id, tokenHash, name                       string
	banned, regular, staff, mutedUntil, count int64
	cardHash, likeness                        sql.NullString
}

type device struct {
	tokenHash, player, label string
	seenAt                   int64
}

// carryOver keeps a restore from undoing a ban, a dismissal, a new card, a signing out or a deletion.
func carryOver(ctx context.Context, r feature.Restoration) error {
	if r.Replaced == nil {
		return nil
	}
	players, playersErr := store.List(ctx, r.Replaced, func(d *decided) []any {
		return []any{&d.id, &d.tokenHash, &d.name, &d.banned, &d.regular, &d.staff, &d.mutedUntil, &d.count, &d.cardHash, &d.likeness}
	}, `SELECT id, token_hash, name, banned, regular, staff, muted_until, decided, card_hash, likeness FROM players WHERE decided > 0`)
	devices, devicesErr := store.List(ctx, r.Replaced, func(d *device) []any { return []any{&d.tokenHash, &d.player, &d.label, &d.seenAt} },
		`SELECT token_hash, player, label, seen_at FROM devices`)
	deleted, deletedErr := store.List(ctx, r.Replaced, store.Only[string], `SELECT id_hash FROM deleted_players`)
	if err := errors.Join(playersErr, devicesErr, deletedErr); err != nil {
		return err
	}
	age := r.Restored.Age()
	return r.Restored.Write(func(tx *store.Tx) error {
		carried := map[string]bool{}
		for _, d := range players {
			carried[d.id] = d.write(tx, r.SameHouse, age)
		}
		for _, d := range devices {
			if carried[d.player] {
				tx.Exec(`INSERT INTO devices (token_hash, player, label, seen_at) VALUES ($1, $2, $3, $4)`, d.tokenHash, d.player, d.label, d.seenAt)
			}
		}
		for _, hash := range deleted {
			noteDeleted(tx, hash, age)
		}
		for _, id := range store.ListIn(tx, store.Only[string], `SELECT id FROM players`) {
			if tx.Holds(`SELECT id_hash FROM deleted_players WHERE id_hash = $1`, hashToken(id)) {
				remove(tx, id, age)
			}
		}
		// Names come last, since one may have passed from one regular to another.
		for _, d := range players {
			if carried[d.id] {
				tx.Exec(`UPDATE players SET likeness = $2 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE likeness = $2)`, d.id, d.likeness)
			}
		}
		return nil
	})
}

// write reports whether the backup knew less. Someone who came after it is added too, or a second
// restore, to a later backup, would find nothing to carry over.
func (d decided) write(tx *store.Tx, sameHouse bool, age int64) bool {
	if sameHouse {
		tx.Exec(`INSERT INTO players (id, token_hash, name, banned, age) VALUES ($1, $1, '', 0, $2) ON CONFLICT DO NOTHING`, d.id, age)
	}
	if tx.Exec(`UPDATE players SET token_hash = $2, name = $3, banned = $4, regular = $5, staff = $6, muted_until = $7, decided = $8,
		card_hash = $9, likeness = NULL WHERE id = $1 AND decided <= $8`,
		d.id, d.tokenHash, d.name, d.banned, d.regular, d.staff, d.mutedUntil, d.count, d.cardHash) == 0 {
		return false
	}
	signOutAllBut(tx, d.id, "")
	return true
}

// ShareAPlayer reports whether two databases know any one player, and so are of one house.
func ShareAPlayer(ctx context.Context, one, other *store.Store) (bool, error) {
	ids, err := store.List(ctx, one, store.Only[string], `SELECT id FROM players UNION ALL SELECT id_hash FROM deleted_players`)
	otherIDs, otherErr := store.List(ctx, other, store.Only[string], `SELECT id FROM players`)
	slices.Sort(ids)
	return slices.ContainsFunc(otherIDs, func(id string) bool {
		_, known := slices.BinarySearch(ids, id)
		_, deleted := slices.BinarySearch(ids, hashToken(id))
		return known || deleted
	}), errors.Join(err, otherErr)
}
