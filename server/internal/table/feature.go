// Package table runs each table on one goroutine. People, bots and timeouts all enter by the same
// door, and nothing is shown until the journal has it.
package table

import (
	"context"
	"net/http"
	"sync"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/text"
)

// Feature is the tables.
var Feature = feature.Feature{Migrations: migrations, Register: register, Restore: dealAfresh}

// tables is what all of a node's tables share, and a feature.Tables.
type tables struct {
	*feature.Registry
	node    *cluster.Node
	moveLog *moveLog
	// actions is what a table does for each type of request.
	actions map[string]action
	creates *feature.Limit
}

func register(ctx context.Context, r *feature.Registry) (err error) {
	all := &tables{
		Registry: r, moveLog: newMoveLog(r.Store), actions: map[string]action{},
		creates: r.Limit(20, 5*time.Second, engine.Wording{Key: "limit.creates", Text: "that is too many new tables; wait a little"}),
	}
	r.Tables = all
	all.addRequests()
	all.addCatalogue()
	r.Route("DELETE tables/{code}", feature.Staff, func(request *http.Request, by feature.Player) (any, error) {
		err := all.Close(request.Context(), request.PathValue("code"))
		if code, _ := text.Code(request.PathValue("code")); err == nil {
			r.LogDeed(feature.Deed{By: by, Action: feature.ClosedTable, Detail: code})
		}
		return nil, err
	})
	r.OnWelcome = append(r.OnWelcome, all.listSeats, all.listUnread)
	r.OnPlayer = append(r.OnPlayer, all.relabelSeats)
	r.OnProfile = append(r.OnProfile, all.listTables)
	r.OnStatus = append(r.OnStatus, all.describe)
	r.OnForget = append(r.OnForget, all.erase, all.forgetChat)
	r.OnBan = append(r.OnBan, all.erase)
	r.OnSweep = append(r.OnSweep, all.sweep, all.sweepChat)

	if all.node, err = cluster.Start(ctx, r.Services, all.load); err != nil {
		return err
	}
	r.OnDrain = append(r.OnDrain, all.node.Drain)
	r.Stats.Gauge("tables", "Tables in memory.", func() float64 { return float64(all.node.Tables()) })
	if !r.Store.Shared() {
		r.Repeat("filing the log of moves", r.Tuning.Filing, all.moveLog.file)
	}
	r.Repeat("unlisting the tables of dead nodes", 4*r.Tuning.Lease, all.unlistOrphans)
	r.Repeat("looking in on listed tables", 4*r.Tuning.Lease, all.wakeListed)
	// On a full disk this fails, and the lobby is stale until it is tried again.
	_ = all.unlistOrphans(ctx)
	return nil
}

func (all *tables) addRequests() {
	plain := feature.Rule{Limit: feature.Unmetered}
	chat := all.Limit(5, 2*time.Second, engine.Wording{Key: "limit.chat", Text: "you are talking too fast; wait a moment"})
	hints := all.Limit(10, 2*time.Second, engine.Wording{Key: "limit.hints", Text: "that is too many hints; wait a moment"})

	// A deal is charged for its hand's record, which each of its people pays for.
	makes, deals := feature.Rule{Limit: feature.Unmetered, Stores: 2 << 10}, feature.Rule{Limit: feature.Unmetered, Stores: 1 << 10}
	feature.Handle(all.Registry, makes, all.create)
	feature.Handle(all.Registry, makes, all.quick)
	route(all, plain, sitsDown, (*Table).join)
	route(all, plain, sitsDown, (*Table).sit)
	route(all, plain, sitsDown, (*Table).claim)
	route(all, plain, follows, (*Table).watch)
	route(all, plain, unfollows, (*Table).stopFollowing)
	route(all, plain, unfollows, (*Table).leave)
	route(all, feature.Rule{}, asks, (*Table).knock)

	route(all, plain, asks, (*Table).takeEntropy)
	route(all, deals, asks, (*Table).start)
	route(all, feature.Rule{Limit: feature.Unmetered, Stores: 64}, asks, (*Table).move)
	route(all, deals, asks, (*Table).next)
	route(all, feature.Rule{Limit: hints, Aside: true}, asks, (*Table).hint)
	route(all, feature.Rule{Limit: chat, Stores: 512}, asks, (*Table).say)
	route(all, feature.Rule{}, asks, (*Table).said)

	route(all, plain, asks, (*Table).placeBot)
	route(all, plain, asks, (*Table).remove)
	route(all, plain, asks, (*Table).readmit)
	route(all, plain, asks, (*Table).lock)
	route(all, plain, asks, (*Table).pause)
	route(all, plain, asks, (*Table).setPace)
	route(all, plain, asks, (*Table).standIn)
	route(all, plain, asks, (*Table).grant)
}

func (all *tables) addCatalogue() {
	catalogue := protocol.Catalogue{Header: protocol.Header{Type: protocol.TypeCatalogue}, Games: all.Catalogue, Settings: settings(), Phrases: phrases()}
	encoded := feature.Encode(catalogue)
	all.Get("/catalogue", func(*http.Request) (any, error) { return encoded, nil })
	// It is long and needs no turn at the database, so a crowd that asks would fill every processor.
	var oneByOne sync.Mutex
	feature.Handle(all.Registry, feature.Rule{}, func(call feature.Call, _ *protocol.AskCatalogue) error {
		oneByOne.Lock()
		defer oneByOne.Unlock()
		return call.Reply(protocol.TypeCatalogue, new(catalogue)) // a copy, since a reply sets its header
	})
}
