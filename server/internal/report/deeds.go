package report

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

const keepDeeds = 365 * 24 * time.Hour

func (all *reports) noteDeed(deed feature.Deed) error {
	// These ids rise with time, so deeds of one millisecond keep their order.
	id, err := uuid.NewV7()
	if err != nil {
		return err
	}
	return all.Store.Exec(`INSERT INTO deeds (deed, by_owner, doer, action, player, detail, done_at, age) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		id.String(), store.Bit(deed.By.Owner), deed.By.ID, string(deed.Action), deed.Player, deed.Detail, time.Now().UnixMilli(), all.Store.Age())
}

var logPages = store.Pager[protocol.LoggedDeed]{
	Size: deskRows,
	Columns: func(d *protocol.LoggedDeed) []any {
		return []any{&d.DoneAt, &d.ByOwner, &d.By, &d.Action, &d.To, &d.Detail}
	},
	Key: func(d protocol.LoggedDeed) int64 { return d.DoneAt },
}

func (all *reports) log(request *http.Request, _ feature.Player) (any, error) {
	before, _ := strconv.ParseInt(request.URL.Query().Get("before"), 10, 64) // none starts at the top
	entries, more, err := logPages.Page(request.Context(), all.Store, before,
		`SELECT done_at, by_owner, coalesce(one.name, ''), action, coalesce(other.name, ''), detail
		FROM deeds LEFT JOIN players one ON one.id = doer LEFT JOIN players other ON other.id = player
		WHERE done_at < $1 ORDER BY done_at DESC, deed DESC LIMIT $2`)
	return protocol.DeedLog{Deeds: entries, More: more}, err
}

// carryOverDeeds keeps the log whole, since the bans and dismissals in it outlast a restore.
func carryOverDeeds(ctx context.Context, r feature.Restoration) error {
	if r.Replaced == nil || !r.SameHouse {
		return nil
	}
	type row struct {
		deed, doer, action, player, detail string
		byOwner, doneAt, age               int64
	}
	rows, err := store.List(ctx, r.Replaced, func(d *row) []any {
		return []any{&d.deed, &d.byOwner, &d.doer, &d.action, &d.player, &d.detail, &d.doneAt, &d.age}
	}, `SELECT deed, by_owner, doer, action, player, detail, done_at, age FROM deeds`)
	if err != nil {
		return err
	}
	return r.Restored.Write(func(tx *store.Tx) error {
		for _, d := range rows {
			tx.Exec(`INSERT INTO deeds (deed, by_owner, doer, action, player, detail, done_at, age) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
				ON CONFLICT DO NOTHING`, d.deed, d.byOwner, d.doer, d.action, d.player, d.detail, d.doneAt, d.age)
		}
		return nil
	})
}
