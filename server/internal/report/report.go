// Package report keeps order: players' reports, the desk at which the owner and staff answer them,
// the log of who did what, and the wait for those who walk out of quick matches.
package report

import (
	"context"
	"embed"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the reports.
var Feature = feature.Feature{Migrations: migrations, Register: register, Restore: carryOverDeeds}

const keepReports = 90 * 24 * time.Hour

var (
	nobodyToReport = refusal.NotFound(engine.Wording{Key: "regulars.report_nobody", Text: "there is no such player to report"})
	ownReport      = refusal.NotAllowed(engine.Wording{Key: "regulars.report_on_staff", Text: "only the owner settles a report about one of the staff"})
)

type reports struct{ *feature.Registry }

func register(ctx context.Context, r *feature.Registry) error {
	all := &reports{r}
	reporting := r.Limit(5, 10*time.Minute, engine.Wording{Key: "regulars.many_reports", Text: "that is too many reports; wait a while"})
	feature.Handle(r, feature.Rule{Limit: reporting, Stores: 32 << 10}, all.report)
	r.Route("GET desk", feature.Staff, all.desk)
	r.Route("DELETE reports/{report}", feature.Staff, all.settle)
	r.Route("GET find", feature.Staff, all.find)
	r.Route("GET log", feature.Staff, all.log)
	r.OnDeed = append(r.OnDeed, all.noteDeed)
	r.OnQuick = append(r.OnQuick, all.checkWait)
	r.OnWalkOut = append(r.OnWalkOut, noteWalkOut)
	r.OnForget = append(r.OnForget, all.forget)
	r.OnSweep = append(r.OnSweep, all.sweep)
	return r.Outcomes.AddReader(ctx, "walkouts", readWalkOuts)
}

func (all *reports) report(call feature.Call, request *protocol.Report) error {
	reason, err := text.Optional("reason", request.Reason, text.MaxChat)
	if err != nil {
		return err
	}
	var chat []protocol.Chat
	code, wellFormed := text.Code(request.Table)
	if wellFormed {
		chat, err = all.Tables.Heard(call.Context(), call.Player().ID, code)
	} else if code != "" {
		err = refusal.NoSuchTable(request.Table)
	}
	if err != nil {
		return err
	}
	id, reporter, about := uuid.NewString(), call.Player().ID, feature.PlayerID(request.Player)
	err = all.Store.Write(func(tx *store.Tx) error {
		if about == reporter || !feature.HoldPlayer(tx, reporter) || !feature.HoldPlayer(tx, about) {
			return nobodyToReport.With()
		}
		for _, earlier := range store.ListIn(tx, store.Only[string],
			`SELECT report FROM reports WHERE reporter = $1 AND about = $2 AND code = $3`, reporter, about, code) {
			remove(tx, earlier)
		}
		tx.Exec(`INSERT INTO reports (report, reporter, about, code, reason, made_at, age) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			id, reporter, about, code, reason, time.Now().UnixMilli(), all.Store.Age())
		for place, line := range chat {
			tx.Exec(`INSERT INTO quotes (report, place, player, name, words) VALUES ($1, $2, $3, $4, $5)`, id, place, line.Player, line.Name, line.Text)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return call.OK()
}

func remove(tx *store.Tx, report string) {
	tx.Exec(`DELETE FROM reports WHERE report = $1`, report)
	tx.Exec(`DELETE FROM quotes WHERE report = $1`, report)
}

// settle does nothing to a report that someone else has just settled.
func (all *reports) settle(request *http.Request, by feature.Player) (any, error) {
	parsed, _ := uuid.Parse(request.PathValue("report")) // what is no id names no report
	var about string
	err := all.Store.Write(func(tx *store.Tx) error {
		var staff bool
		tx.Scan(`SELECT about, staff FROM reports JOIN players ON id = about WHERE report = $1`, []any{parsed.String()}, &about, &staff)
		if staff && !by.Owner {
			return ownReport.With()
		}
		remove(tx, parsed.String())
		return nil
	})
	if err == nil && about != "" {
		all.LogDeed(feature.Deed{By: by, Action: feature.SettledReport, Player: about})
	}
	return nil, err
}

func (all *reports) forget(ctx context.Context, player string) error {
	return errors.Join(
		all.Store.Sweep(ctx, remove, `SELECT report FROM reports WHERE reporter = $2 OR about = $2 LIMIT $1`, player),
		all.Store.Write(func(tx *store.Tx) error {
			tx.Exec(`DELETE FROM quotes WHERE player = $1`, player)
			tx.Exec(`DELETE FROM walkouts WHERE player = $1`, player)
			tx.Exec(`UPDATE deeds SET doer = '' WHERE doer = $1`, player)
			tx.Exec(`UPDATE deeds SET player = '' WHERE player = $1`, player)
			return nil
		}))
}

func (all *reports) sweep(ctx context.Context) error {
	return errors.Join(
		all.Store.Sweep(ctx, remove, `SELECT report FROM reports WHERE age < $2 LIMIT $1`, all.Store.AgeIn(-keepReports)),
		all.Store.Sweep(ctx, func(tx *store.Tx, deed string) { tx.Exec(`DELETE FROM deeds WHERE deed = $1`, deed) },
			`SELECT deed FROM deeds WHERE age < $2 LIMIT $1`, all.Store.AgeIn(-keepDeeds)),
		all.Store.Exec(`DELETE FROM walkouts WHERE left_at < $1`, time.Now().Add(-walkOutsCount).UnixMilli()))
}
