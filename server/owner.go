package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/google/uuid"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

// The owner's methods check no secret: whoever mounts them does. Their refusals are *protocol.Error.

// overviewRows bounds each of an Overview's lists.
const overviewRows = 1000

// Overview is what is going on in the house, with at most 1,000 tables and players.
type Overview struct {
	// Tables is those in any node's memory.
	Tables []protocol.Listing `json:"tables"`
	// Players is everyone who sits at one of them, or is connected to this node.
	Players []Player `json:"players"`
	Banned  []Player `json:"banned"`
}

// Player is a guest, as the owner sees them.
type Player struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Tables []string `json:"tables"`
}

// Overview lists the live tables and players. It shows no piece.
func (s *Server) Overview(ctx context.Context) (Overview, error) {
	journal := s.services.Store
	listings, listErr := journal.LiveTables(ctx, s.node.ID(), overviewRows)
	seated, seatErr := journal.SeatedPlayers(ctx, s.node.ID(), overviewRows)
	banned, banErr := journal.Banned(ctx)
	if err := cmp.Or(listErr, seatErr, banErr); err != nil {
		return Overview{}, err
	}
	overview := Overview{Tables: []protocol.Listing{}, Banned: []Player{}}
	for _, stored := range listings {
		var listing protocol.Listing
		if json.Unmarshal(stored, &listing) == nil {
			overview.Tables = append(overview.Tables, listing)
		}
	}
	players := map[string]Player{}
	for _, person := range s.gateway.Connected() {
		players[person.ID] = Player{ID: person.ID, Name: person.Name, Tables: []string{}}
	}
	for _, row := range seated {
		players[row.ID] = Player{ID: row.ID, Name: row.Name, Tables: append(players[row.ID].Tables, row.Code)}
	}
	for _, player := range banned {
		delete(players, player.ID)
		overview.Banned = append(overview.Banned, Player{ID: player.ID, Name: player.Name, Tables: []string{}})
	}
	all := slices.AppendSeq([]Player{}, maps.Values(players))
	slices.SortFunc(all, func(a, b Player) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	overview.Players = all[:min(len(all), overviewRows)]
	return overview, nil
}

// House is the house as players are told of it.
func (s *Server) House() protocol.House { return s.gateway.House.Current() }

// SetHouse replaces the name, the notice, the language and the default rules, and tells everyone.
func (s *Server) SetHouse(ctx context.Context, house protocol.House) error {
	if err := s.gateway.House.Set(house); err != nil {
		return err
	}
	return s.gateway.House.Refresh(ctx, s.gateway)
}

// CloseTable ends a table for good. Its records stay.
func (s *Server) CloseTable(ctx context.Context, typed string) error {
	code, wellFormed := text.Code(typed)
	if !wellFormed {
		return cluster.NoSuchTable(typed)
	}
	err := s.node.CallFor(ctx, table.Person{}, code, table.Call{Close: true})
	if !table.IsUnreadable(err) {
		return err
	}
	tenure, _, err := s.services.Store.Claim(ctx, s.node.ID(), code)
	if err != nil {
		return err
	}
	return s.services.Store.Commit(tenure, store.Change{Close: true})
}

var noSuchPlayer = engine.Wording{Key: "house.unknown_player", Text: "there is no player {name}"}

// Ban shuts a player's token out, closes their sockets and gives up their seats; or lets them back.
func (s *Server) Ban(ctx context.Context, player string, banned bool) error {
	id, err := uuid.Parse(player)
	if err != nil {
		err = store.ErrNotFound
	} else {
		err = s.services.Store.SetBanned(id.String(), banned)
	}
	if errors.Is(err, store.ErrNotFound) {
		return protocol.Refuse(protocol.CodeNotFound, noSuchPlayer.With("name", engine.Quote(player)))
	}
	if err != nil || !banned {
		return err
	}
	return errors.Join(s.gateway.House.Refresh(ctx, s.gateway), s.gateway.Unseat(ctx, id.String()))
}
