package scorebook

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

const (
	matchesPerPage = 30
	chartSteps     = 100
	acquaintances  = 50
)

// names holds people's present names. Someone forgotten has none.
type names map[int64]string

func (b *book) namesIn(ctx context.Context, matches []match) (names, error) {
	type named struct {
		person int64
		name   string
	}
	numbers := []byte("0")
	for _, m := range matches {
		for _, s := range m.Seats {
			numbers = fmt.Append(numbers, ",", s.Person)
		}
	}
	rows, err := store.List(ctx, b.Store, func(n *named) []any { return []any{&n.person, &n.name} },
		`SELECT person, name FROM scorebook_people JOIN players ON id = player WHERE person IN (`+string(numbers)+`)`)
	found := names{}
	for _, row := range rows {
		found[row.person] = row.name
	}
	return found, err
}

// of is by seat.
func (n names) of(m *match) (seated []string) {
	for _, s := range m.Seats {
		seated = append(seated, cmp.Or(n[s.Person], s.Name))
	}
	return seated
}

// past shows matches to a person, or with 0 to someone who sat in none of them.
func (b *book) past(ctx context.Context, matches []match, viewer int64) ([]protocol.PastMatch, error) {
	known, err := b.namesIn(ctx, matches)
	if err != nil {
		return nil, err
	}
	shown := []protocol.PastMatch{}
	for _, m := range matches {
		seated, bots := known.of(&m), m.houseBots()
		one := protocol.PastMatch{
			Match: m.id, Game: m.Game, Rules: m.Rules, EndedAt: m.EndedAt, Names: seated, Bots: bots, Scores: m.scores(), Teams: m.Teams,
			Winners: append([]engine.Seat{}, m.Winners...), Sides: feature.SideScores(seated, bots, m.Teams, m.totals(), m.Winners),
			Uncounted: m.uncounted(), Real: m.Real, Corrected: m.Corrected,
		}
		for at, s := range m.Seats {
			if viewer != 0 && s.Person == viewer {
				one.Outcome = m.outcome(at)
			}
		}
		shown = append(shown, one)
	}
	return shown, nil
}

func (b *book) page(ctx context.Context, player string, request *protocol.AskMatches) (*protocol.Matches, error) {
	b.catchUp(ctx)
	pager := store.Pager[match]{
		Size: matchesPerPage, Columns: storedMatch, Key: func(m match) int64 { return m.id }, Hidden: func(m match) bool { return m.Withdrawn },
	}
	page := new(protocol.Matches)
	var matches []match
	var viewer int64
	var err error
	if request.All {
		matches, page.More, err = pager.Page(ctx, b.Store, request.Before, `SELECT match_id, body FROM scorebook_matches
			WHERE match_id < $1 ORDER BY match_id DESC LIMIT $2`)
	} else if viewer, err = b.person(ctx, player); viewer != 0 {
		matches, page.More, err = pager.Page(ctx, b.Store, request.Before, `SELECT s.match_id, body FROM scorebook_seats s JOIN scorebook_matches USING (match_id)
			WHERE person = $3 AND s.match_id < $1 ORDER BY s.match_id DESC LIMIT $2`, viewer)
	}
	if err != nil {
		return nil, err
	}
	page.Matches, err = b.past(ctx, matches, viewer)
	return page, err
}

func (b *book) matches(call feature.Call, request *protocol.AskMatches) error {
	if err := call.Player().Needs(feature.Staff); request.All && err != nil {
		return err
	}
	page, err := b.page(call.Context(), call.Player().ID, request)
	if err != nil {
		return err
	}
	return call.Reply(protocol.TypeMatches, page)
}

func (b *book) addToProfile(ctx context.Context, who feature.Player, _ *protocol.AskProfile, profile *protocol.Profile) error {
	page, err := b.page(ctx, who.ID, &protocol.AskMatches{})
	if err == nil {
		profile.Matches = page.Matches
	}
	return err
}

func (b *book) career(call feature.Call, _ *protocol.AskCareer) error {
	career, err := b.readCareer(call.Context(), call.Player().ID)
	if err != nil {
		return err
	}
	return call.Reply(protocol.TypeCareer, career)
}

func (b *book) readCareer(ctx context.Context, player string) (*protocol.Career, error) {
	b.catchUp(ctx)
	person, err := b.person(ctx, player)
	if err != nil {
		return nil, err
	}
	lines, err := b.lines(ctx, `AND s.person = $1 AND s.month = $2 ORDER BY s.played DESC, s.rule_set`, person, allTime)
	if err != nil {
		return nil, err
	}
	career := &protocol.Career{RuleSets: []protocol.RuleSetCareer{}}
	for _, own := range lines {
		steps, err := b.latestSteps(ctx, person, own.ruleSet, chartSteps)
		if err != nil {
			return nil, err
		}
		one := protocol.RuleSetCareer{StandingsRow: own.StandingsRow, History: []int{}}
		one.Game, one.Rules, _ = strings.Cut(own.ruleSet, "/")
		for _, s := range slices.Backward(steps) {
			one.History = append(one.History, s.rating().Shown())
		}
		career.RuleSets = append(career.RuleSets, one)
	}
	career.People, err = store.List(ctx, b.Store, func(a *protocol.Acquaintance) []any {
		return []any{&a.Name, &a.Against.Played, &a.Against.Won, &a.Against.Lost, &a.Beside.Played, &a.Beside.Won, &a.Beside.Lost}
	}, `SELECT name, against_played, against_won, against_lost, beside_played, beside_won, beside_lost
		FROM (SELECT * FROM scorebook_pairs WHERE person = $1 AND against_played + beside_played > 0
			ORDER BY against_played + beside_played DESC, other LIMIT $2) most
		CROSS JOIN scorebook_people people CROSS JOIN players WHERE people.person = most.other AND players.id = people.player
		ORDER BY against_played + beside_played DESC, other`, person, acquaintances)
	return career, err
}
