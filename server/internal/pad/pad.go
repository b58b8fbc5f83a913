package pad

import (
	"fmt"
	"slices"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/outcome"
)

// state is a pad as it is stored, as JSON, so it only ever gains fields.
type state struct {
	Setup engine.Setup `json:"setup"`
	Seats []seat       `json:"seats"`
	entries
	// Keeper is the player who enters the score.
	Keeper    string `json:"keeper,omitempty"`
	Wall      bool   `json:"wall,omitempty"`
	Confirmed bool   `json:"confirmed,omitempty"`
	// MadeAt and EndedAt are in Unix milliseconds.
	MadeAt  int64 `json:"made_at"`
	EndedAt int64 `json:"ended_at,omitempty"`
	// Reported is the id of its latest outcome.
	Reported string `json:"reported,omitempty"`

	// The rest is for a pad that the house has made.
	Purpose string `json:"purpose,omitempty"`
	Title   string `json:"title,omitempty"`
	feature.Ending
	Closed bool `json:"closed,omitempty"`
}

type seat struct {
	Name    string `json:"name"`
	Player  string `json:"player,omitempty"`
	Regular bool   `json:"regular,omitempty"`
	// Namesake is set until the keeper says whether this is the regular who has the name.
	Namesake bool `json:"namesake,omitempty"`
}

// pad is a state with its rules and its score.
type pad struct {
	state
	code  string
	seq   int64
	match match
	score score
}

// settle works out the score, after loading or a change.
func (p *pad) settle() (err error) {
	p.score, err = p.match.tally(p.entries)
	return err
}

func (p *pad) over() bool { return p.score.winners != nil }

func (p *pad) seatOf(player string) engine.Seat {
	return slices.IndexFunc(p.Seats, func(s seat) bool { return s.Player != "" && s.Player == player })
}

func (p *pad) hasPlayers() bool {
	return slices.ContainsFunc(p.Seats, func(s seat) bool { return s.Player != "" })
}

// members is who finds the pad in their list.
func (p *pad) members() (players []string) {
	for _, s := range append([]seat{{Player: p.Keeper}}, p.Seats...) {
		if s.Player != "" && !slices.Contains(players, s.Player) {
			players = append(players, s.Player)
		}
	}
	return players
}

func (p *pad) hasMember(player string) bool { return slices.Contains(p.members(), player) }

func (p *pad) unkept() bool { return p.Purpose != "" && p.Keeper == "" && !p.hasPlayers() }

func (p *pad) rights(who feature.Player) protocol.PadRights {
	own, staff := p.seatOf(who.ID), who.Role() >= feature.Staff
	lost := own >= 0 && who.Regular && !slices.Contains(p.score.winners, own)
	rights := protocol.PadRights{
		Keeps:    staff || who.ID == p.Keeper || p.Purpose != "" && own >= 0 || p.unkept(),
		Confirms: p.over() && !p.Confirmed && slices.ContainsFunc(p.Seats, func(s seat) bool { return s.Regular }) && (staff || lost),
	}
	if own >= 0 {
		rights.Seat = &own
	}
	return rights
}

// message is what every follower sees.
func (p *pad) message() *protocol.Pad {
	shown := &protocol.Pad{
		Pad: p.code, Seq: p.seq, Title: p.Title, Game: p.Setup.Game, Rules: p.Setup.Rules, Options: p.Setup.Options,
		Teams: p.match.Teams, Sheet: p.match.sheet, Hands: p.score.hands, Marks: append([]protocol.PadMark{}, p.Marks...),
		Totals: p.score.totals, TeamTotals: p.teamTotals(), Pays: p.score.pays,
		EndsAt: p.LastHandAt, Wall: p.Wall, Confirmed: p.Confirmed, Closed: p.Closed || p.Confirmed,
	}
	if p.over() {
		shown.MatchWinners = &p.score.winners
	}
	for _, s := range p.Seats {
		shown.Seats = append(shown.Seats, protocol.PadSeat{Name: s.Name, Regular: s.Regular, Namesake: s.Namesake})
	}
	return shown
}

func (p *pad) teamTotals() []int {
	if p.match.Teams == nil {
		return nil
	}
	return p.score.sides
}

func (p *pad) live() protocol.LiveScore {
	names := make([]string, len(p.Seats))
	for i, s := range p.Seats {
		names[i] = s.Name
	}
	return protocol.LiveScore{
		Title: p.Title, Game: p.Setup.Game, Rules: p.Setup.Rules, Over: p.over(),
		Sides: feature.SideScores(names, nil, p.match.Teams, p.score.sides, p.score.winners),
	}
}

// outcome replaces any that this pad has written before.
func (p *pad) outcome() outcome.Outcome {
	ended := outcome.Outcome{
		ID: fmt.Sprintf("pad/%s/%06d", p.code, p.seq), Pad: p.code, Revision: p.seq, Purpose: p.Purpose,
		Setup: p.Setup, Teams: p.match.Teams, LowWins: p.match.LowWins, EndedAt: p.EndedAt, Hands: len(p.Hands),
		Scores: p.score.totals, TeamScores: p.teamTotals(), Winners: append([]engine.Seat{}, p.score.winners...),
		Withdrawn: !p.over(), Unconfirmed: !p.Confirmed,
	}
	for _, s := range p.Seats {
		if s.Player != "" {
			s.Name = ""
		}
		ended.Seats = append(ended.Seats, outcome.Seat{Player: s.Player, Name: s.Name})
	}
	return ended
}
