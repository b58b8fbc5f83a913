package dominoes

import (
	"teahouse/engine"
	"teahouse/engine/dominoes/internal/house"
)

// The options of the rule sets that play a match.
const (
	OptionTarget    = house.OptionTarget
	OptionTeamTotal = house.OptionTeamTotal
)

var (
	targetLabel     = engine.Wording{Key: "option.target", Text: "Points to win the match"}
	nineTilesForTwo = engine.Wording{Key: "dominoes.nine_tiles_for_two", Text: "nine tiles each is only for two players"}
)

// Rules is a rule set of Dominoes.
type Rules = engine.Rules[Move, View, Event]

// Erbil is the two-handed draw game that the highest double opens.
func Erbil() Rules {
	return Rules{Deal: deal, Profile: engine.Profile{
		Name: "erbil", Revision: 1, Seats: []int{2},
		Title: engine.Wording{Key: "dominoes.erbil.title", Text: "Erbil"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.erbil.summary",
			Text: "Seven tiles each, and the highest double opens. Draw until you can play. An empty hand wins; if the line is blocked, fewer pips do.",
		}.With(),
	}}
}

// Streak is Erbil with seat 0 leading any tile.
func Streak() Rules {
	return Rules{Deal: deal, Profile: engine.Profile{
		Name: "streak", Revision: 1, Seats: []int{2}, Streak: true,
		Title: engine.Wording{Key: "dominoes.streak.title", Text: "Streak"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.streak.summary",
			Text: "The first seat leads with any tile. Your score is your run of wins against a bot; a loss, a draw or walking away ends it.",
		}.With(),
	}}
}

// Partners is the four-handed match without a boneyard.
func Partners() Rules {
	return Rules{Deal: deal, Profile: engine.Profile{
		Name: "partners", Revision: 1, Seats: []int{4}, Match: true, Sheet: sheet,
		Title: engine.Wording{Key: "dominoes.partners.title", Text: "Partners"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.partners.summary",
			Text: "Two teams and no boneyard. The winners of a hand score both opponents' pips, and the first team to reach the target takes the match.",
		}.With(),
		Options: []engine.Option{
			engine.ChoiceOption(OptionTarget, targetLabel, 151, 101, 151, 201, 251),
			engine.FlagOption(OptionTeamTotal, engine.Wording{Key: "option.team_total", Text: "Blocked hands are judged by team total"}, false),
		},
		Teams: teams,
	}}
}

// Iraqi is a match of Erbil hands.
func Iraqi() Rules {
	return Rules{Deal: deal, Profile: engine.Profile{
		Name: "iraqi", Revision: 1, Seats: []int{2}, Match: true, Sheet: sheet,
		Title: engine.Wording{Key: "dominoes.iraqi.title", Text: "Iraqi"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.iraqi.summary",
			Text: "Hand after hand of Erbil. The winner scores the loser's pips and leads next, and the first to reach the target takes the match.",
		}.With(),
		Options: []engine.Option{engine.ChoiceOption(OptionTarget, targetLabel, 151, 101, 151, 201, 251)},
	}}
}

// Aznif is the match in which the first double branches, and ends that add up to fives score.
func Aznif() Rules {
	return Rules{Deal: deal, Profile: engine.Profile{
		Name: "aznif", Revision: 1, Seats: []int{4, 2}, Match: true, Sheet: sheet,
		Title: engine.Wording{Key: "dominoes.aznif.title", Text: "Aznif"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.aznif.summary",
			Text: "The first double opens four arms. Score whenever the ends add up to 5, 10, 15 and so on, and again for going out.",
		}.With(),
		Options: []engine.Option{
			engine.ChoiceOption(OptionTarget, targetLabel, 350, 150, 250, 350),
			flagForTwo(house.OptionDrawAll, engine.Wording{Key: "option.draw_all", Text: "Two players: no limit on draws"}),
			flagForTwo(house.OptionNineTiles, engine.Wording{Key: "option.nine_tiles", Text: "Two players: nine tiles each, without the 0-0"}),
			engine.FlagOption(house.OptionDifference, engine.Wording{Key: "option.difference", Text: "A blocked hand scores the difference in pips"}, false),
		},
		Check: func(setup engine.Setup) error {
			if rules := house.Of(setup); setup.Seats*rules.HandSize > rules.Pack.Len() {
				return nineTilesForTwo.With()
			}
			return nil
		},
		Teams: teams,
	}}
}

func teams(setup engine.Setup) [][]engine.Seat { return house.Match(setup.Seats).Teams }

func flagForTwo(name string, label engine.Wording) engine.Option {
	option := engine.FlagOption(name, label, false)
	option.Seats = []int{2}
	return option
}
