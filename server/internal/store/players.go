package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
)

// Player is a guest.
type Player struct {
	ID, Name string
	Banned   bool
}

func playerColumns(p *Player) []any { return []any{&p.ID, &p.Name, &p.Banned} }

// Tokens are long and random, so a fast hash without salt keeps them safe.
func hashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// AddPlayer stores a new player with the hash of their token.
func (s *Store) AddPlayer(player Player, token string) error {
	return s.journal.submit(func(tx *session) error {
		tx.exec(`INSERT INTO players (id, token_hash, name, banned, age) VALUES ($1, $2, $3, 0, $4)`,
			player.ID, hashToken(token), player.Name, s.age.Load())
		return nil
	})
}

// PlayerByToken finds a token's player, or returns ErrNotFound, and notes that they came back.
func (s *Store) PlayerByToken(ctx context.Context, token string) (Player, error) {
	var player Player
	var seen int64
	err := s.one(ctx, `SELECT id, name, banned, age FROM players WHERE token_hash = $1`,
		[]any{hashToken(token)}, append(playerColumns(&player), &seen)...)
	if err == nil && s.age.Load()-seen >= minutesInDay {
		// A full disk must not keep a known player out.
		_ = s.changePlayer(`UPDATE players SET age = $2 WHERE id = $1`, player.ID, s.age.Load())
	}
	return player, err
}

// Rename changes a player's name.
func (s *Store) Rename(player, name string) error {
	return s.changePlayer(`UPDATE players SET name = $2 WHERE id = $1`, player, name)
}

func (s *Store) changePlayer(query string, args ...any) error {
	return s.journal.submit(func(tx *session) error {
		if tx.exec(query, args...) == 0 {
			return ErrNotFound
		}
		return nil
	})
}

// SetBanned bans a player or lifts the ban, or returns ErrNotFound.
func (s *Store) SetBanned(player string, banned bool) error {
	return s.journal.submit(func(tx *session) error {
		if tx.exec(`UPDATE players SET banned = $2 WHERE id = $1`, player, bit(banned)) == 0 {
			return ErrNotFound
		}
		tx.exec(`UPDATE house SET revision = revision + 1`)
		return nil
	})
}

// Banned lists the banned players.
func (s *Store) Banned(ctx context.Context) ([]Player, error) {
	return list(ctx, s, playerColumns, `SELECT id, name, banned FROM players WHERE banned = 1 ORDER BY name, id`)
}

// SeatedPlayer is a player and a table where they sit.
type SeatedPlayer struct {
	Player
	Code string
}

// SeatedPlayers lists up to limit people who sit at tables in some node's memory.
func (s *Store) SeatedPlayers(ctx context.Context, node string, limit int) ([]SeatedPlayer, error) {
	return list(ctx, s, func(p *SeatedPlayer) []any { return append(playerColumns(&p.Player), &p.Code) },
		`SELECT players.id, name, banned, code FROM tables JOIN members USING (code) JOIN players ON players.id = player
		WHERE seated = 1 AND owner IS NOT NULL AND (owner = $1 OR `+s.living()+`) ORDER BY name, players.id, code LIMIT $2`, node, limit)
}

// Forget deletes all that names a player. The records of their hands name nobody, and stay.
func (s *Store) Forget(player string) error {
	return s.journal.submit(func(tx *session) error {
		forget(tx, player)
		return nil
	})
}

func forget(tx *session, player string) {
	tx.exec(`DELETE FROM players WHERE id = $1`, player)
	tx.exec(`DELETE FROM members WHERE player = $1`, player)
	tx.exec(`DELETE FROM results WHERE player = $1`, player)
	tx.exec(`DELETE FROM streaks WHERE player = $1`, player)
}
