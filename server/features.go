package server

import (
	"teahouse/server/internal/feature"
	"teahouse/server/internal/friends"
	"teahouse/server/internal/health"
	"teahouse/server/internal/history"
	"teahouse/server/internal/house"
	"teahouse/server/internal/lobby"
	"teahouse/server/internal/owner"
	"teahouse/server/internal/pad"
	"teahouse/server/internal/player"
	"teahouse/server/internal/report"
	"teahouse/server/internal/scorebook"
	"teahouse/server/internal/solver"
	"teahouse/server/internal/store"
	"teahouse/server/internal/streak"
	"teahouse/server/internal/table"
	"teahouse/server/internal/tournament"
	"teahouse/server/internal/wall"
)

// features is the one place that names them. Hooks run in this order.
var features = []feature.Feature{
	health.Feature,
	house.Feature,
	table.Feature,
	player.Feature,
	friends.Feature,
	report.Feature,
	lobby.Feature,
	history.Feature,
	streak.Feature,
	solver.Feature,
	pad.Feature,
	scorebook.Feature,
	wall.Feature,
	tournament.Feature,
	// The owner's API serves the routes of those above.
	owner.Feature,
}

func schema() (all store.Schema) {
	for _, f := range features {
		if f.Migrations != nil {
			all = append(all, f.Migrations)
		}
	}
	return all
}
