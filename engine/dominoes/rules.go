package dominoes

import (
	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
)

// The options of Partners.
const (
	OptionTarget    = "target"
	OptionTeamTotal = "team_total"
)

const (
	streak   = "streak"
	partners = "partners"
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
		Name: streak, Revision: 1, Seats: []int{2}, Streak: true,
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
		Name: partners, Revision: 1, Seats: []int{4}, Match: true,
		Title: engine.Wording{Key: "dominoes.partners.title", Text: "Partners"}.With(),
		Summary: engine.Wording{
			Key:  "dominoes.partners.summary",
			Text: "Two teams and no boneyard. The winners of a hand score both opponents' pips, and the first team to reach the target takes the match.",
		}.With(),
		Options: []engine.Option{
			engine.ChoiceOption(OptionTarget, engine.Wording{Key: "option.target", Text: "Points to win the match"}, 151, 101, 151),
			engine.FlagOption(OptionTeamTotal, engine.Wording{Key: "option.team_total", Text: "Blocked hands are judged by team total"}, false),
		},
		Teams: func(engine.Setup) [][]engine.Seat { return [][]engine.Seat{{0, 2}, {1, 3}} },
	}}
}

// HighestOpens reports whether the highest tile dealt must open a hand. Otherwise the standing's
// starter, or in Streak seat 0, leads any tile.
func HighestOpens(setup engine.Setup, standing engine.Standing) bool {
	if setup.Rules == partners {
		return standing.Played == 0 || standing.Starter == engine.Nobody
	}
	return setup.Rules != streak
}

func deal(setup engine.Setup, standing engine.Standing, shuffler *engine.Shuffler) engine.Hand[Move, View, Event] {
	held, stock := shuffled(setup.Seats, shuffler)
	for setup.Rules == partners && tooManyDoubles(held) {
		held, stock = shuffled(setup.Seats, shuffler)
	}
	return start(setup, standing, held, stock)
}

func shuffled(seats int, shuffler *engine.Shuffler) (held [][]bones.Bone, stock []bones.Bone) {
	stock = make([]bones.Bone, bones.Count)
	for i := range stock {
		stock[i] = bones.Bone(i)
	}
	engine.Shuffle(shuffler, stock)
	held = make([][]bones.Bone, seats)
	for seat := range held {
		held[seat], stock = stock[:bones.HandSize:bones.HandSize], stock[bones.HandSize:]
	}
	return held, stock
}

func tooManyDoubles(held [][]bones.Bone) bool {
	const redealAt = 6
	for _, tiles := range held {
		if (setOf(tiles) & bones.Doubles).Len() >= redealAt {
			return true
		}
	}
	return false
}

func start(setup engine.Setup, standing engine.Standing, held [][]bones.Bone, stock []bones.Bone) *hand {
	h := &hand{
		partners: setup.Rules == partners, options: setup.Options, standing: standing,
		held: held, stock: stock, openers: bones.All,
	}
	if HighestOpens(setup, standing) {
		h.turn, h.openers = highestTile(held)
	} else if h.partners {
		h.turn = standing.Starter
	}
	h.events = []Event{{Kind: KindDeal, Seat: h.turn}}
	return h
}

// highestTile finds who must open, and with what. With all 28 tiles dealt, that is the 6-6.
func highestTile(held [][]bones.Bone) (engine.Seat, bones.Set) {
	holder, highest := 0, held[0][0]
	for seat, tiles := range held {
		for _, tile := range tiles {
			if tile.Rank() > highest.Rank() {
				holder, highest = seat, tile
			}
		}
	}
	return holder, highest.Set()
}

func setOf(tiles []bones.Bone) bones.Set {
	var set bones.Set
	for _, tile := range tiles {
		set |= tile.Set()
	}
	return set
}
