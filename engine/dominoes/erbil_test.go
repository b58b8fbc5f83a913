package dominoes_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/engine/dominoes"
)

var fresh engine.Standing

func TestSevenTilesEachAndFourteenInTheBoneyard(t *testing.T) {
	view := dominoes.Erbil().Deal(engine.Setup{Rules: "erbil", Seats: 2}, fresh, engine.NewShuffler(engine.Seed{})).View(0)
	equal(t, "counts", view.Counts, []int{7, 7})
	equal(t, "boneyard", view.Stock, 14)
}

func TestTheHighestDoubleMustOpen(t *testing.T) {
	arrange(t, erbil, fresh, "6-5 1-1 | 6-4 0-0 2-2 / 6-6").
		offers(1, "2-2").refuses("6-4", "dominoes.must_open").refuses("0-0", "dominoes.must_open")
}

func TestTheBlankDoubleOpensBeforeAnyOtherTile(t *testing.T) {
	arrange(t, erbil, fresh, "6-5 | 0-0").offers(1, "0-0")
}

func TestWithNoDoubleTheHeaviestTileOpens(t *testing.T) {
	arrange(t, erbil, fresh, "6-2 1-0 | 5-4 2-1").offers(1, "5-4")
}

func TestOfEquallyHeavyTilesTheHigherHalfOpens(t *testing.T) {
	arrange(t, erbil, fresh, "5-4 1-0 | 6-3 2-1").offers(1, "6-3")
}

func TestTheOpeningTileGoesRight(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 1-0 | 2-1").refuses("6-6 left", "dominoes.opens_right").plays("6-6 right")
}

func TestATileThatFitsBothEndsMayGoOnEither(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 6-4 1-0 | 6-3 4-3 2-1").plays("6-6", "6-3", "6-4 left").offers(1, "4-3 left", "4-3 right")
}

func TestTheLineShowsHalvesAsTheyLie(t *testing.T) {
	view := arrange(t, erbil, fresh, "6-6 6-4 1-0 | 6-3 5-3 2-1").plays("6-6", "6-3", "6-4 left", "5-3").View(0)
	equal(t, "view", view, dominoes.View{
		Hand: []dominoes.Tile{"1-0"}, Pips: new(1), Counts: []int{1, 1},
		Line: []dominoes.Tile{"4-6", "6-6", "6-3", "3-5"}, Origin: 1,
	})
}

func TestATileMustBeHeldAndMustMatchItsEnd(t *testing.T) {
	arrange(t, erbil, fresh, "6-5 1-0 | 6-3 2-1 / 6-2").plays("6-5").
		refuses("6-3 right", "dominoes.does_not_fit").refuses("2-1 left", "dominoes.does_not_fit").
		refuses("6-2 left", "dominoes.not_held").refuses("6-3 middle", "dominoes.not_an_end").
		refuses("7-3 left", "dominoes.not_a_tile").offers(1, "6-3 left")
}

func TestATileMayBeWrittenEitherWayRound(t *testing.T) {
	recorded, err := arrange(t, erbil, fresh, "6-4 1-0 | 2-1").Play(moveOf("4-6"))
	equal(t, "error", err, nil)
	equal(t, "recorded move", recorded, moveOf("6-4"))
}

func TestWhoCanPlayMust(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 1-0 | 6-3 2-1 / 5-5").plays("6-6").
		refuses("draw", "dominoes.must_play").refuses("pass", "dominoes.must_play")
}

func TestWhoCannotPlayDrawsOneAtATimeUntilTheyCan(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 1-0 | 2-1 / 3-2 6-1 5-5").plays("6-6").
		refuses("pass", "dominoes.must_draw").plays("draw").offers(1, "draw").
		plays("draw").offers(1, "6-1 left", "6-1 right")
}

func TestOnlyAnEmptyBoneyardAllowsAPass(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 6-0 | 2-1 / 3-2").plays("6-6").offers(1, "draw").plays("draw").
		refuses("draw", "dominoes.empty_boneyard").offers(1, "pass").plays("pass").offers(0, "6-0 left", "6-0 right")
}

func TestOnlyWhoDrewATileIsToldWhich(t *testing.T) {
	hand := arrange(t, erbil, fresh, "6-6 1-0 | 2-1 / 3-2").plays("6-6", "draw")
	equal(t, "own", hand.Events(1, 2), []dominoes.Event{{Kind: "draw", Seat: 1, Tile: "3-2"}})
	equal(t, "opponent's", hand.Events(0, 2), []dominoes.Event{{Kind: "draw", Seat: 1}})
	equal(t, "spectator's view", hand.View(engine.Nobody), dominoes.View{Counts: []int{1, 2}, Line: []dominoes.Tile{"6-6"}})
}

func TestAnEmptyHandWins(t *testing.T) {
	result := arrange(t, erbil, fresh, "6-6 1-0 | 6-3 / 5-5").plays("6-6", "6-3").ends(engine.EndingOut, 1)
	equal(t, "hands", result.Hands, [][]string{{"1-0"}, {}})
}

func TestTwoPassesBlockTheHandAndFewerPipsWin(t *testing.T) {
	result := arrange(t, erbil, fresh, "6-6 5-4 | 1-0 2-1 3-1").plays("6-6", "pass").offers(0, "pass").plays("pass").
		ends(engine.EndingBlocked, 1)
	equal(t, "pips", result.Pips, []int{9, 8})
}

func TestPassesWithAPlayBetweenThemDoNotBlock(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 6-5 5-4 | 1-0").plays("6-6", "pass", "6-5", "pass").offers(0, "5-4")
}

func TestABlockedHandWithEqualPipsIsADraw(t *testing.T) {
	arrange(t, erbil, fresh, "6-6 3-1 | 4-0").plays("6-6", "pass", "pass").ends(engine.EndingBlocked)
}

func TestInStreakSeatZeroAlwaysLeadsAnyTile(t *testing.T) {
	arrange(t, streak, engine.Standing{Starter: 1}, "1-0 3-2 | 6-6").offers(0, "1-0", "3-2")
}
