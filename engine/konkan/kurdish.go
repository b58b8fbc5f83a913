package konkan

import (
	"teahouse/engine"
	"teahouse/engine/rummy"
)

// Kurdish is Tiles with the hand that names the game: a run of ten and one group, never laid down.
func Kurdish() rummy.Rules {
	return rummy.NewRules(engine.Profile{
		Name: "kurdish", Revision: 1, Seats: []int{4}, Match: true, LowWins: true, LaysDown: true,
		Title: engine.Wording{Key: "konkan.kurdish.title", Text: "Kurdish"}.With(),
		Summary: engine.Wording{
			Key:  "konkan.kurdish.summary",
			Text: "Partners play with the Okey set. Open with 81 and lay your tiles down, or go for konkan: a run of ten and one group, which costs each opponent 100 more. The lower team total wins.",
		}.With(),
		Options: []engine.Option{handsOption(7), rummy.LayOffCapOption()},
	}, KurdishHouse)
}

// KurdishHouse is Kurdish under a table's options.
func KurdishHouse(setup engine.Setup) rummy.House {
	house := TilesHouse(setup)
	house.OkeyBelow, house.Reshuffles, house.WinnerStarts, house.VoidReplays = true, reshuffles, true, true
	house.Lay.FlatPartnerBar, house.Lay.SweepIsPlain, house.Lay.SwappedWild, house.Lay.KonkanCosts = true, true, 2, 100
	return house
}
