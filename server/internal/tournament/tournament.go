// Package tournament runs tournaments. What happens in one is decided by package director; this
// package stores it, makes its tables and pads, and reads their outcomes.
package tournament

import (
	"context"
	"embed"
	"sync"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
)

//go:embed migrations
var migrations embed.FS

// Feature is the tournaments.
var Feature = feature.Feature{Migrations: migrations, Register: register}

var (
	unknown   = refusal.New(protocol.CodeNotFound, engine.Wording{Key: "tournament.unknown", Text: "there is no tournament {name}"})
	stale     = refusal.New(protocol.CodeStale, engine.Wording{Key: "tournament.stale", Text: "the tournament has changed since; look again"})
	houseFull = refusal.NotAllowed(engine.Wording{Key: "tournament.house_full", Text: "the house has {limit} unfinished tournaments; end or delete one first"})
	badOrder  = refusal.BadRequest(engine.Wording{Key: "tournament.bad_order", Text: "the order cannot be read: {cause}"})
	tooFast   = engine.Wording{Key: "tournament.too_fast", Text: "that is too many changes; wait a moment"}
)

// tournaments is one node's share of the work. Every node does all of it, and none owns a tournament.
type tournaments struct {
	*feature.Registry
	// changing spares this node's own writes from having to try again.
	changing sync.Mutex
	cache    cache
	started  time.Time
}

func register(ctx context.Context, r *feature.Registry) error {
	s := &tournaments{Registry: r, started: time.Now()}
	feature.Handle(r, feature.Rule{}, s.askList)
	feature.Handle(r, feature.Rule{Aside: true}, s.ask)
	feature.Handle(r, feature.Rule{}, s.follow)
	feature.Handle(r, feature.Rule{Aside: true, Limit: r.Limit(20, 2*time.Second, tooFast)}, s.attend)
	r.Route("GET tournaments", feature.Staff, s.getList)
	r.Route("POST tournaments", feature.Staff, s.create)
	r.Route("GET tournaments/{code}", feature.Staff, s.get)
	r.Route("POST tournaments/{code}", feature.Staff, s.obey)
	r.Route("DELETE tournaments/{code}", feature.Staff, s.remove)
	r.Repeat("tending tournaments", 500*time.Millisecond, s.tendAll)
	r.OnForget = append(r.OnForget, s.forget)
	r.OnStart = append(r.OnStart, s.stopClocks)
	r.OnBan = append(r.OnBan, s.unlinkBanned)
	r.OnSweep = append(r.OnSweep, s.sweep)
	return r.Outcomes.AddReader(ctx, "tournament", s.readOutcome)
}
