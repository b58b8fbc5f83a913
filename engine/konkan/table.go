package konkan

import (
	"cmp"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

// The options of the lay-down rule sets.
const (
	OptionOpening      = "opening"
	OptionAce          = "ace"
	OptionJokerPenalty = "joker_penalty"
	OptionOkeyBelow    = "okey_below"
)

// The values of OptionAce.
const (
	AceEleven = "eleven"
	AceTen    = "ten"
	// AceLowOne is 10, but 1 in A-2-3.
	AceLowOne = "ten_or_one"
)

const (
	minNaturals = 2
	unopened    = 100
	tilesHands  = 3
)

// Table is the lay-down match with cards.
func Table() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "table", Revision: 1, Seats: []int{2, 3, 4}, Match: true, LowWins: true, LaysDown: true,
		Title: engine.Wording{Key: "konkan.table.title", Text: "On the table"}.With(),
		Summary: engine.Wording{
			Key:  "konkan.table.summary",
			Text: "Open with melds that reach the bar, then meld and lay off until you are out. The others pay for the cards that they hold, or 100 if they never opened. The lowest total wins.",
		}.With(),
		Options: []engine.Option{
			engine.ChoiceOption(OptionOpening, engine.Wording{Key: "option.opening", Text: "Points to open"}, 51, 51, 61, 81),
			rummy.RisingBarOption(),
			jokersOption(2),
			aceOption(),
			engine.ChoiceOption(OptionJokerPenalty, engine.Wording{Key: "option.joker_penalty", Text: "Cost of a joker still held"}, 25, 15, 25, 50),
			rummy.HandsOption(), rummy.PartnersOption(), rummy.LayOffCapOption(),
		},
	}, TableHouse)
}

func aceOption() engine.Option {
	return engine.Option{
		Name: OptionAce, Kind: engine.OptionChoice, Default: AceEleven,
		Label: engine.Wording{Key: "option.ace", Text: "An ace counts"}.With(),
		Choices: []engine.Choice{
			{Value: AceEleven, Label: new(engine.Wording{Key: "option.ace.eleven", Text: "11"}.With())},
			{Value: AceTen, Label: new(engine.Wording{Key: "option.ace.ten", Text: "10"}.With())},
			{Value: AceLowOne, Label: new(engine.Wording{Key: "option.ace.ten_or_one", Text: "10, but 1 in A-2-3"}.With())},
		},
	}
}

// TableHouse is Table under a table's options.
func TableHouse(setup engine.Setup) rummy.House {
	options := setup.Options
	return rummy.House{
		Jokers: options.Int(OptionJokers), HandSize: handSize, StarterDiscards: true, Reshuffles: reshuffles,
		HighOne: true, Partners: options.Flag(rummy.OptionPartners),
		Lay: &rummy.LayRules{
			Values: values(options.Word(OptionAce)), Bar: options.Int(OptionOpening), MinNaturals: minNaturals,
			RisingBar: options.Flag(rummy.OptionRisingBar), LayOffCap: options.Int(rummy.OptionLayOffCap),
			Unopened: unopened, HeldWild: options.Int(OptionJokerPenalty), Hands: options.Int(rummy.OptionHands),
		},
	}
}

// Tiles is Table in partnerships, with the Okey set.
func Tiles() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "tiles", Revision: 1, Seats: []int{4}, Match: true, LowWins: true, LaysDown: true,
		Title: engine.Wording{Key: "konkan.tiles.title", Text: "With tiles"}.With(),
		Summary: engine.Wording{
			Key:  "konkan.tiles.summary",
			Text: "Partners play with the Okey set. Open with 81, or 61 once your partner is down, and above any opponent's opening. The lower team total wins.",
		}.With(),
		Options: []engine.Option{
			engine.FlagOption(OptionOkeyBelow, engine.Wording{Key: "option.okey_below", Text: "The okey is one below the indicator"}, false),
			handsOption(tilesHands), rummy.LayOffCapOption(),
		},
	}, TilesHouse)
}

func handsOption(standard int) engine.Option {
	option := rummy.HandsOption()
	option.Default = standard
	return option
}

// TilesHouse is Tiles under a table's options.
func TilesHouse(setup engine.Setup) rummy.House {
	return rummy.House{
		Tiles: true, OkeyBelow: setup.Options.Flag(OptionOkeyBelow), HandSize: handSize, StarterDiscards: true,
		HighOne: true, Partners: true,
		Lay: &rummy.LayRules{
			Values: values(AceTen), Bar: 81, PartnerBar: 61, RisingBar: true, MinNaturals: minNaturals,
			LayOffCap: setup.Options.Int(rummy.OptionLayOffCap), Unopened: unopened, HeldWild: 25,
			// A table stored before the option existed has no value for it.
			Hands: cmp.Or(setup.Options.Int(rummy.OptionHands), tilesHands),
		},
	}
}

func values(ace string) meld.Values {
	worth := meld.Values{Number: [...]int{0, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10}, HighOne: 10, SetOne: 10}
	switch ace {
	case AceEleven:
		worth.Number[1], worth.HighOne, worth.SetOne = 11, 11, 11
	case AceLowOne:
		worth.Number[1] = 1
	}
	return worth
}
