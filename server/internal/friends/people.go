package friends

import (
	"cmp"
	"context"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

const (
	// handsRemembered is how far back the list looks.
	handsRemembered = 1000
	longestList     = 100
	mostBlocks      = 200
)

var (
	manyBlocks   = refusal.NotAllowed(engine.Wording{Key: "regulars.many_blocks", Text: "you can block {limit} players; lift a block first"})
	noSuchPerson = refusal.NotFound(engine.Wording{Key: "regulars.nobody", Text: "that player is no longer in this house"})
)

// metSQL finds whom $1 has played a hand with lately, or shares a table with. The list needs no
// rows of its own, so it is full from the first day, and goes with the results that it comes from.
const metSQL = `
	SELECT theirs.player AS other, mine.ended_at AS met_at
	FROM (SELECT replay, ended_at FROM results WHERE player = $1 ORDER BY ended_at DESC LIMIT $2) mine JOIN results theirs USING (replay)
	UNION ALL
	SELECT theirs.player, 9000000000000000 FROM members mine JOIN members theirs USING (code)
	WHERE mine.player = $1 AND mine.stranger = 0 AND theirs.stranger = 0
		AND (mine.seated = 1 AND theirs.seated = 1 OR EXISTS (SELECT 1 FROM tables WHERE tables.code = mine.code AND standing = 1))`

func companionColumns(c *protocol.Companion) []any { return []any{&c.Player, &c.Name, &c.Regular} }

// companions lists the latest met first, and leaves out those who are banned or kept apart.
func (f *friends) companions(ctx context.Context, player string) ([]protocol.Companion, error) {
	type row struct {
		protocol.Companion
		hides bool
	}
	rows, err := store.List(ctx, f.Store, func(r *row) []any { return append(companionColumns(&r.Companion), &r.hides, &r.Here) },
		`SELECT id, name, regular, EXISTS (SELECT 1 FROM hiders WHERE hiders.player = id),
			EXISTS (SELECT 1 FROM presence JOIN rolls USING (roll) WHERE presence.player = id AND valid_until > `+f.Store.Now()+`)
		FROM (SELECT other, max(met_at) AS met_at FROM (`+metSQL+`) met GROUP BY other) latest JOIN players ON id = other
		WHERE id <> $1 AND banned = 0 AND id NOT IN (`+apartSQL+`) ORDER BY met_at DESC, name, id LIMIT $3`, player, handsRemembered, longestList)
	companions := make([]protocol.Companion, len(rows))
	for i, r := range rows {
		companions[i] = r.Companion
		companions[i].Here = !r.hides && (r.Here || f.Sockets.Has(r.Player))
	}
	return companions, err
}

func (f *friends) people(call feature.Call, _ *protocol.AskPeople) (err error) {
	ctx, me, reply := call.Context(), call.Player().ID, &protocol.People{}
	if reply.People, err = f.companions(ctx, me); err != nil {
		return err
	}
	type seat struct{ player, code string }
	shared, err := store.List(ctx, f.Store, func(s *seat) []any { return []any{&s.player, &s.code} },
		`SELECT theirs.player, code FROM members mine JOIN members theirs USING (code)
		WHERE mine.player = $1 AND mine.seated = 1 AND theirs.seated = 1 ORDER BY code`, me)
	if err != nil {
		return err
	}
	for _, s := range shared {
		if at := slices.IndexFunc(reply.People, func(c protocol.Companion) bool { return c.Player == s.player }); at >= 0 {
			reply.People[at].Tables = append(reply.People[at].Tables, s.code)
		}
	}
	slices.SortStableFunc(reply.People, func(a, b protocol.Companion) int { return cmp.Compare(store.Bit(b.Here), store.Bit(a.Here)) })
	reply.Blocked, err = store.List(ctx, f.Store, companionColumns,
		`SELECT id, name, regular FROM blocks JOIN players ON id = blocked WHERE player = $1 ORDER BY name, id`, me)
	if err != nil {
		return err
	}
	if err := f.Store.One(ctx, `SELECT EXISTS (SELECT 1 FROM hiders WHERE player = $1)`, []any{me}, &reply.Hidden); err != nil {
		return err
	}
	return call.Reply(protocol.TypePeople, reply)
}

func (f *friends) hide(call feature.Call, request *protocol.Hide) error {
	me := call.Player().ID
	err := f.Store.Write(func(tx *store.Tx) error {
		if !request.Hidden {
			tx.Exec(`DELETE FROM hiders WHERE player = $1`, me)
		} else if feature.HoldPlayer(tx, me) {
			tx.Exec(`INSERT INTO hiders (player) VALUES ($1) ON CONFLICT DO NOTHING`, me)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return f.people(call, nil)
}

func (f *friends) block(call feature.Call, request *protocol.Block) error {
	me, other := call.Player().ID, feature.PlayerID(request.Player)
	err := f.Store.Write(func(tx *store.Tx) error {
		if tx.Exec(`DELETE FROM blocks WHERE player = $1 AND blocked = $2`, me, other); !request.Blocked {
			return nil
		}
		var count int
		tx.Scan(`SELECT count(*) FROM blocks WHERE player = $1`, []any{me}, &count)
		switch {
		case count >= mostBlocks:
			return manyBlocks.With("limit", mostBlocks)
		case other == me || !feature.HoldPlayer(tx, me) || !tx.Holds(`SELECT id FROM players WHERE id = $1`, other):
			return noSuchPerson.With()
		}
		tx.Exec(`INSERT INTO blocks (player, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING`, me, other)
		tx.Exec(`DELETE FROM calls WHERE (player = $1 AND caller = $2) OR (player = $2 AND caller = $1)`, me, other)
		return nil
	})
	if err == nil {
		err = f.sendCalls(call.Context(), me)
	}
	if err != nil {
		return err
	}
	return f.people(call, nil)
}

// apartSQL finds whom $1 has blocked, and who has blocked them.
const apartSQL = `SELECT blocked FROM blocks WHERE player = $1 UNION SELECT player FROM blocks WHERE blocked = $1`

func (f *friends) keptApart(ctx context.Context, player string) ([]string, error) {
	return store.List(ctx, f.Store, store.Only[string], apartSQL, player)
}
