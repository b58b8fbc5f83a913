// Package scorebook keeps every finished match, and the standings and ratings that follow from them.
// It reads outcomes, so neither tables nor pads know of it.
package scorebook

import (
	"context"
	"embed"
	"errors"
	"time"

	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the scorebook.
var Feature = feature.Feature{Migrations: migrations, Register: register}

// readerName also names the lock that keeps the scorebook's writes in one order on all nodes.
const readerName = "scorebook"

type book struct {
	*feature.Registry
	zone func() *time.Location
}

func register(ctx context.Context, r *feature.Registry) error {
	b := &book{Registry: r, zone: func() *time.Location { return r.House.Zone() }}
	r.Scorebook = b
	feature.Handle(r, feature.Rule{Aside: true, OverHTTP: true}, b.standings)
	feature.Handle(r, feature.Rule{Aside: true, OverHTTP: true}, b.matches)
	feature.Handle(r, feature.Rule{Aside: true}, b.career)
	feature.Handle(r, feature.Rule{Aside: true}, b.evening)
	feature.Handle(r, feature.Rule{Role: feature.Staff}, b.correct)
	r.Route("GET results.csv", feature.Owner, b.export)
	r.OnProfile = append(r.OnProfile, b.addToProfile)
	r.OnForget = append(r.OnForget, b.forget)
	r.Repeat("rating matches again after a correction", r.Tuning.Poll, b.rerate)
	return r.Outcomes.AddReader(ctx, readerName, b.enter)
}

// person is 0 for a player who has finished no match.
func (b *book) person(ctx context.Context, player string) (person int64, err error) {
	err = b.Store.One(ctx, `SELECT person FROM scorebook_people WHERE player = $1`, []any{player}, &person)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return person, err
}

// catchUp lets a player see the match that they have just finished. If it fails, what is stored
// can still be read, and the chore that does the same reports why.
func (b *book) catchUp(ctx context.Context) { _ = b.Outcomes.CatchUp(ctx) }

func (b *book) forget(_ context.Context, player string) error {
	return b.Store.Exec(`UPDATE scorebook_people SET player = NULL WHERE player = $1`, player)
}
