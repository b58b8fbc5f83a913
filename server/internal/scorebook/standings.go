package scorebook

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/scorebook/rating"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

const (
	allTime   = ""
	thisMonth = "now"

	standingsRows = 100
	// playedMonths is five years of every rule set.
	playedMonths = 720
)

var badMonth = refusal.BadRequest(engine.Wording{Key: "scorebook.bad_month", Text: "{name} is not a month such as 2026-12"})

// line is a row of the standings.
type line struct {
	protocol.StandingsRow
	person  int64
	ruleSet string
}

// lines reads the standings that the rest of a query, from an AND on, finds.
func (b *book) lines(ctx context.Context, rest string, args ...any) ([]line, error) {
	type scanned struct {
		line
		latest *step
	}
	rows, err := store.List(ctx, b.Store, func(s *scanned) []any {
		return []any{&s.person, &s.ruleSet, &s.Name, &s.Played, &s.Won, asJSON{&s.latest}}
	}, `SELECT s.person, s.rule_set, players.name, s.played, s.won, coalesce((SELECT body FROM scorebook_ratings r
			WHERE r.person = s.person AND r.rule_set = s.rule_set ORDER BY match_id DESC LIMIT 1), 'null')
		FROM scorebook_standings s CROSS JOIN scorebook_people people CROSS JOIN players
		WHERE people.person = s.person AND players.id = people.player AND players.regular = 1 AND players.banned = 0 AND s.played > 0 `+rest, args...)
	lines := make([]line, len(rows))
	for i, row := range rows {
		now := rating.Newcomer()
		if row.latest != nil {
			now = row.latest.rating()
		}
		row.Rating, row.Provisional = now.Shown(), now.Provisional()
		lines[i] = row.line
	}
	return lines, err
}

func (b *book) ranking(ctx context.Context, game, rules, month string, limit int) (protocol.Ranking, error) {
	lines, err := b.lines(ctx, `AND s.rule_set = $1 AND s.month = $2 ORDER BY s.won DESC, s.played, s.person LIMIT $3`, ruleSetKey(game, rules), month, limit)
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Or(b.Won-a.Won, a.Played-b.Played, b.Rating-a.Rating) })
	ranking := protocol.Ranking{Game: game, Rules: rules, Month: month, Rows: make([]protocol.StandingsRow, len(lines))}
	for i, one := range lines {
		ranking.Rows[i] = one.StandingsRow
	}
	return ranking, err
}

// played lists one month, or all, the latest and busiest first.
func (b *book) played(ctx context.Context, month string, limit int) ([]protocol.PlayedMonth, error) {
	months, err := store.List(ctx, b.Store, func(m *protocol.PlayedMonth) []any { return []any{&m.Month, &m.Rules} },
		`SELECT month, rule_set FROM scorebook_months WHERE $1 IN (month, '') AND played > 0 ORDER BY month DESC, played DESC, rule_set LIMIT $2`, month, limit)
	for i := range months {
		months[i].Game, months[i].Rules, _ = strings.Cut(months[i].Rules, "/")
	}
	return months, err
}

func (b *book) readMonth(typed string) (string, error) {
	switch typed {
	case allTime:
		return allTime, nil
	case thisMonth:
		return b.monthOf(time.Now()), nil
	}
	month, err := time.Parse("2006-1", strings.TrimSpace(strings.Map(text.WesternDigit, typed)))
	if err != nil {
		return "", badMonth.With("name", engine.Quote(typed))
	}
	return month.Format(monthLayout), nil
}

func (b *book) standings(call feature.Call, request *protocol.AskStandings) error {
	answer, err := b.readStandings(call.Context(), call.Player(), request)
	if err != nil {
		return err
	}
	return call.Reply(protocol.TypeStandings, answer)
}

func (b *book) readStandings(ctx context.Context, who feature.Player, request *protocol.AskStandings) (*protocol.Standings, error) {
	_, setup, err := b.Catalogue.Resolve(engine.Setup{Game: request.Game, Rules: request.Rules})
	if err != nil {
		return nil, refusal.BadInput(err)
	}
	month, err := b.readMonth(request.Month)
	if err != nil {
		return nil, err
	}
	answer := &protocol.Standings{ThisMonth: b.monthOf(time.Now()), Staff: who.Role() >= feature.Staff}
	if answer.Ranking, err = b.ranking(ctx, setup.Game, setup.Rules, month, standingsRows); err != nil {
		return nil, err
	}
	if answer.Played, err = b.played(ctx, allTime, playedMonths); err != nil {
		return nil, err
	}
	own, err := b.lines(ctx, `AND s.person = (SELECT person FROM scorebook_people WHERE player = $1) AND s.month = $2 AND s.rule_set = $3`,
		who.ID, month, ruleSetKey(setup.Game, setup.Rules))
	if len(own) > 0 {
		answer.You = &own[0].StandingsRow
	}
	return answer, err
}

func (b *book) Leaders(ctx context.Context, ruleSets, rows int) ([]protocol.Ranking, error) {
	busiest, err := b.played(ctx, b.monthOf(time.Now()), ruleSets)
	leaders := []protocol.Ranking{}
	for _, played := range busiest {
		ranking, err := b.ranking(ctx, played.Game, played.Rules, played.Month, rows)
		if err != nil {
			return nil, err
		}
		if len(ranking.Rows) > 0 {
			leaders = append(leaders, ranking)
		}
	}
	return leaders, err
}
