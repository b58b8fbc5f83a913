package table

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table/seating"
)

var noPartners = refusal.BadRequest(engine.Wording{Key: "regulars.no_partners", Text: "these rules are not played in pairs"})

func (all *tables) quick(call feature.Call, request *protocol.Quick) error {
	ctx, player := call.Context(), call.Player()
	if err := all.checkRoomToCreate(call); err != nil {
		return err
	}
	s, err := all.draft(&protocol.Create{
		Game: request.Game, Rules: request.Rules, Seats: request.Seats, Options: request.Options, Settings: engine.Options{"public": true},
	}, seating.Policy{Matched: true, Bots: cmp.Or(engine.LevelNamed(request.Bots), engine.LevelRegular)})
	if err == nil {
		err = all.checkPublicSeat(ctx, player, true)
	}
	if err != nil {
		return err
	}
	if s.Place(0, personOf(player)); request.Partner != "" {
		if err := all.keepSeatForPartner(ctx, s, player.ID, request.Partner); err != nil {
			return err
		}
	}
	var code string
	err = all.node.Persist(ctx, func() (err error) {
		code, err = all.findQuick(call, s, request.Partner)
		return err
	})
	if err == nil && request.Partner != "" {
		for _, ring := range all.OnPartner {
			// The player is seated and answered, and can call again.
			_ = ring(ctx, player.ID, request.Partner, code)
		}
	}
	return err
}

func (all *tables) keepSeatForPartner(ctx context.Context, s *saved, caller, id string) error {
	rules, _, _ := all.Catalogue.Resolve(s.Setup)
	facing := seating.PartnerOf(rules.TeamsOf(s.Setup), 0)
	if facing == engine.Nobody {
		return noPartners.With()
	}
	for _, check := range all.OnMayCall {
		if err := check(ctx, caller, id); err != nil {
			return err
		}
	}
	partner, err := all.Players.Find(ctx, id)
	if err != nil {
		return err
	}
	s.Hold(facing, id)
	return all.checkPublicSeat(ctx, partner, true)
}

// findQuick tries each table that gathers for this kind of match, and adds the draft if all refuse.
// It looks afresh after each refusal, so that those who are turned away together meet.
func (all *tables) findQuick(call feature.Call, s *saved, partner string) (string, error) {
	type gathering struct{ code, key string }
	kind, tried := all.quickKind(s), map[string]bool{}
	for {
		open, err := store.List(call.Context(), all.Store, func(g *gathering) []any { return []any{&g.code, &g.key} },
			`SELECT code, quick FROM tables WHERE quick IS NOT NULL ORDER BY quick`)
		if err != nil {
			return "", err
		}
		var code string
		if at := slices.IndexFunc(open, func(g gathering) bool { return !tried[g.code] && (g.key == kind || strings.HasPrefix(g.key, kind+"#")) }); at >= 0 {
			code = open[at].code
		} else {
			for s.Lane = 0; slices.ContainsFunc(open, func(g gathering) bool { return g.key == all.quickKey(s) }); {
				s.Lane++
			}
			if code, err = all.add(s); errors.Is(err, errTaken) {
				continue
			} else if err != nil {
				return "", err
			}
		}
		err = all.send(call, subscriptionsOf(call), code, cluster.Call{Request: &protocol.Join{At: protocol.At{Table: code}}, Partner: partner})
		if !refusal.HasCode(err, protocol.CodeTableFull) && !refusal.HasCode(err, protocol.CodeNoSuchTable) {
			return code, err
		}
		tried[code] = true
	}
}

// quickKey is unique to a table that waits for quick match, and empty for any other.
func (all *tables) quickKey(s *saved) string {
	switch {
	case !s.Gathering || !s.HasRoom():
		return ""
	case s.Lane > 0:
		return all.quickKind(s) + "#" + strconv.Itoa(s.Lane)
	}
	return all.quickKind(s)
}

// quickKind is the same for all who may meet.
func (all *tables) quickKind(s *saved) string {
	key, setup := s.Setup.Game+"/"+s.Setup.Rules, feature.Encode(s.Setup)
	_, standard, _ := all.Catalogue.Resolve(engine.Setup{Game: s.Setup.Game, Rules: s.Setup.Rules, Revision: s.Setup.Revision})
	if level := cmp.Or(s.Policy.Bots, engine.LevelRegular); level != engine.LevelRegular || !bytes.Equal(setup, feature.Encode(standard)) {
		key += "/" + level + "/" + string(setup)
	}
	return key
}
