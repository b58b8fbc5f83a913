package table

import (
	"context"
	"embed"
	"errors"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

const (
	// linesKept is each table's latest.
	linesKept       = 50
	keepChat        = 24 * time.Hour
	keepLastingChat = 30 * 24 * time.Hour
	// watchersHear is how far back someone without a tie to the table may read: enough for a reconnection.
	watchersHear = 10 * time.Minute
)

// line is something said at a table.
type line struct {
	protocol.Chat
	seat engine.Seat
	// aside is set for a watcher's line in mid-hand, which could otherwise advise a player.
	aside bool
}

// storeLine gives the line its time, and returns those for whom a line did not yet wait.
func (t *Table) storeLine(said *line, absent []string) (newlyWaiting []string, err error) {
	keep := keepChat
	if t.Policy.Lasting {
		keep = keepLastingChat
	}
	err = t.Store.Write(func(tx *store.Tx) error {
		if err := holdPlayers(tx, []string{said.Player}); err != nil {
			return err
		}
		var latest int64
		tx.Scan(`SELECT coalesce(max(said_at), 0) FROM chat WHERE code = $1`, []any{said.Table}, &latest)
		said.SaidAt, newlyWaiting = max(said.SaidAt, latest+1), nil
		tx.Exec(`INSERT INTO chat (code, said_at, player, seat, aside, words, phrase, expires) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			said.Table, said.SaidAt, said.Player, said.seat, store.Bit(said.aside), said.Text, said.Phrase, t.Store.AgeIn(keep))
		tx.Exec(`DELETE FROM chat WHERE code = $1 AND said_at <= (SELECT said_at FROM chat WHERE code = $1 ORDER BY said_at DESC LIMIT 1 OFFSET $2)`,
			said.Table, linesKept)
		for _, player := range absent {
			if tx.Exec(`INSERT INTO unread_chat (player, code) VALUES ($1, $2) ON CONFLICT DO NOTHING`, player, said.Table) == 1 {
				newlyWaiting = append(newlyWaiting, player)
			}
		}
		return nil
	})
	return newlyWaiting, err
}

// lines names each speaker as they are called now, so that renaming someone cleans the chat too.
func (all *tables) lines(ctx context.Context, code string) ([]line, error) {
	lines, err := store.List(ctx, all.Store, func(l *line) []any {
		return []any{&l.SaidAt, &l.Player, &l.Name, &l.Regular, &l.seat, &l.aside, &l.Text, &l.Phrase}
	}, `SELECT said_at, player, name, regular, seat, aside, words, phrase FROM chat JOIN players ON id = player WHERE code = $1 ORDER BY said_at`, code)
	for i := range lines {
		lines[i].Type, lines[i].Table, lines[i].Seat = protocol.TypeChat, code, seatOrNull(lines[i].seat)
	}
	return lines, err
}

// recent reports whether a watcher may read a line. One from the future was said under a wrong date, at any time.
func (l line) recent() bool {
	since := time.Since(time.UnixMilli(l.SaidAt))
	return -time.Minute < since && since < watchersHear
}

// noteHeard marks how far a table's members have had its chat, before some of them leave.
func noteHeard(tx *store.Tx, code string) {
	tx.Exec(`INSERT INTO heard_chat (player, code, said_at)
		SELECT player, code, (SELECT max(said_at) FROM chat WHERE code = $1) FROM members
		WHERE code = $1 AND stranger = 0 AND EXISTS (SELECT 1 FROM chat WHERE code = $1)
		ON CONFLICT (player, code) DO UPDATE SET said_at = excluded.said_at`, code)
}

// Heard implements feature.Tables.
func (all *tables) Heard(ctx context.Context, player, code string) (heard []protocol.Chat, err error) {
	var member bool
	var until int64
	err = all.Store.One(ctx, `SELECT EXISTS (SELECT 1 FROM members WHERE code = $1 AND player = $2 AND stranger = 0),
		coalesce((SELECT said_at FROM heard_chat WHERE code = $1 AND player = $2), 0)`, []any{code, player}, &member, &until)
	if err != nil {
		return nil, err
	}
	lines, err := all.lines(ctx, code)
	watches := !member && len(lines) > 0 && all.node.CallFor(ctx, feature.Player{ID: player}, code, cluster.Call{Watches: true}) == nil
	for _, l := range lines {
		if member || l.SaidAt <= until || (watches && l.recent()) {
			heard = append(heard, l.Chat)
		}
	}
	return heard, err
}

func (all *tables) tellUnread(ctx context.Context, code string, players []string) error {
	if len(players) == 0 {
		return nil
	}
	listing, err := all.Listing(ctx, code)
	if err != nil {
		return err
	}
	message := feature.Encode(protocol.Unread{Header: protocol.Header{Type: protocol.TypeUnread}, Listing: listing})
	for _, player := range players {
		err = errors.Join(err, all.Sockets.Send(player, message))
	}
	return err
}

// takeUnread reads first, since nearly every arrival finds nothing and a write would make moves wait.
func (all *tables) takeUnread(ctx context.Context, code, player string) bool {
	return all.Store.One(ctx, `SELECT code FROM unread_chat WHERE player = $1 AND code = $2`, []any{player, code}, new(string)) == nil &&
		all.Store.Exec(`DELETE FROM unread_chat WHERE player = $1 AND code = $2`, player, code) == nil
}

// stillWaitsSQL is true of a row of unread_chat while its table knows the player and has any chat left.
const stillWaitsSQL = `EXISTS (SELECT 1 FROM members m WHERE m.code = unread_chat.code AND m.player = unread_chat.player)
	AND EXISTS (SELECT 1 FROM chat WHERE chat.code = unread_chat.code)`

func (all *tables) listUnread(ctx context.Context, player feature.Player, welcome *protocol.Welcome) error {
	listings, err := store.List(ctx, all.Store, store.Only[[]byte],
		`SELECT listing FROM unread_chat JOIN tables USING (code) WHERE player = $1 AND `+stillWaitsSQL+` ORDER BY code`, player.ID)
	for _, stored := range listings {
		welcome.Unread = appendListing(welcome.Unread, stored)
	}
	return err
}

// The || keeps SQLite from going through all of the player's lines for each table.
const forgetChatSQL = `DELETE FROM chat WHERE code = $1 AND player || '' = $2`

func (all *tables) forgetChat(ctx context.Context, player string) error {
	return errors.Join(
		all.Store.Exec(`DELETE FROM unread_chat WHERE player = $1`, player),
		all.Store.Exec(`DELETE FROM heard_chat WHERE player = $1`, player),
		all.Store.Sweep(ctx, func(tx *store.Tx, code string) { tx.Exec(forgetChatSQL, code, player) },
			`SELECT DISTINCT code FROM chat WHERE player = $2 LIMIT $1`, player))
}

func (all *tables) sweepChat(ctx context.Context) error {
	age := all.Store.Age()
	return errors.Join(
		all.Store.Sweep(ctx, func(tx *store.Tx, code string) {
			tx.Exec(`DELETE FROM chat WHERE code = $1 AND expires < $2`, code, age)
		},
			`SELECT DISTINCT code FROM chat WHERE expires < $2 LIMIT $1`, age),
		all.Store.Exec(`DELETE FROM heard_chat WHERE NOT EXISTS (SELECT 1 FROM chat WHERE chat.code = heard_chat.code AND chat.said_at <= heard_chat.said_at)`),
		all.Store.Exec(`DELETE FROM unread_chat WHERE NOT (`+stillWaitsSQL+`)`))
}
