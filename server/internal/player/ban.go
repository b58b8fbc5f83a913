package player

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

// overviewRows bounds the owner's list of players.
const overviewRows = 1000

var noSuchPlayer = refusal.NotFound(engine.Wording{Key: "house.unknown_player", Text: "there is no player {name}"})

func readID(typed string) (string, error) {
	if id := feature.PlayerID(typed); id != "" {
		return id, nil
	}
	return "", noSuchPlayer.With("name", engine.Quote(typed))
}

func (p *players) serveBan(action feature.Action) func(*http.Request, feature.Player) (any, error) {
	return func(request *http.Request, by feature.Player) (any, error) {
		player, err := p.subject(request, by)
		if err == nil {
			err = p.Ban(request.Context(), player.ID, action == feature.Banned)
		}
		if err == nil {
			p.LogDeed(feature.Deed{By: by, Action: action, Player: player.ID})
		}
		return nil, err
	}
}

// Ban implements feature.Players.
func (p *players) Ban(ctx context.Context, typed string, on bool) error {
	id, err := readID(typed)
	if err != nil {
		return err
	}
	err = p.Store.Change(`UPDATE players SET banned = $2, decided = decided + 1 WHERE id = $1`, id, store.Bit(on))
	if errors.Is(err, store.ErrNotFound) {
		return noSuchPlayer.With("name", engine.Quote(typed))
	} else if err != nil || !on {
		return err
	}
	return errors.Join(p.expelBanned(id), p.unseat(ctx, id))
}

func (p *players) unseat(ctx context.Context, id string) (err error) {
	for _, react := range p.OnBan {
		err = errors.Join(err, react(ctx, id))
	}
	return err
}

// finishBans takes back the seats that a crash or a restore has left with banned players.
func (p *players) finishBans(ctx context.Context) error {
	ids, err := store.List(ctx, p.Store, store.Only[string], `SELECT id FROM players WHERE banned = 1`)
	for _, id := range ids {
		err = errors.Join(err, p.unseat(ctx, id))
	}
	return err
}

func (p *players) expelBanned(id string) error {
	return p.Sockets.Expel(id, "", protocol.CloseBanned, banned.Wording.Text)
}

// describe adds the connected and the banned to those whom the tables have listed.
func (p *players) describe(ctx context.Context, status *protocol.OwnerStatus) (err error) {
	status.Banned, err = store.List(ctx, p.Store, func(known *protocol.KnownPlayer) []any {
		known.Tables = []string{}
		return []any{&known.ID, &known.Name}
	}, `SELECT id, name FROM players WHERE banned = 1 ORDER BY name, id`)
	listed := map[string]bool{}
	for _, known := range slices.Concat(status.Players, status.Banned) {
		listed[known.ID] = true
	}
	for _, player := range p.Sockets.Connected() {
		if !listed[player.ID] {
			status.Players = append(status.Players, protocol.KnownPlayer{ID: player.ID, Name: player.Name, Tables: []string{}})
		}
	}
	slices.SortFunc(status.Players, func(a, b protocol.KnownPlayer) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	status.Players = status.Players[:min(len(status.Players), overviewRows)]
	return err
}
