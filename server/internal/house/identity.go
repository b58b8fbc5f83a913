package house

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

func randomName() string {
	name := make([]byte, 6)
	_, _ = rand.Read(name) // it never fails
	return hex.EncodeToString(name)
}

// ID is empty for a house that has never been opened.
func ID(ctx context.Context, db *store.Store) (id string, err error) {
	err = db.One(ctx, `SELECT house_id FROM house`, nil, &id)
	return id, err
}

// ensureID reads first, which lets a house start on a full disk.
func ensureID(ctx context.Context, db *store.Store) error {
	if id, err := ID(ctx, db); err != nil || id != "" {
		return err
	}
	return db.Exec(`UPDATE house SET house_id = $1 WHERE house_id = ''`, randomName())
}

// restore marks the house as restored, and never opens a door that the owner has shut since.
func restore(ctx context.Context, r feature.Restoration) error {
	if err := r.Restored.Exec(`UPDATE house SET restored = $1, clock_base = 0`, randomName()); err != nil || r.Replaced == nil {
		return err
	}
	before, err := read(ctx, r.Replaced)
	if err != nil {
		return err
	}
	after, err := read(ctx, r.Restored)
	if err != nil {
		return err
	}
	key := cmp.Or(after.keyHash, before.keyHash)
	if r.SameHouse {
		key = cmp.Or(before.keyHash, after.keyHash)
		// Phones keep their tokens under this id.
		id, err := ID(ctx, r.Replaced)
		if err == nil {
			err = r.Restored.Exec(`UPDATE house SET house_id = $1`, id)
		}
		if err != nil {
			return err
		}
	}
	after.RegularsOnly = after.RegularsOnly || before.RegularsOnly
	after.ApproveRegulars = after.ApproveRegulars || before.ApproveRegulars
	return r.Restored.Exec(`UPDATE house SET settings = $1, key_hash = $2`, encodeSettings(after.House), key)
}
