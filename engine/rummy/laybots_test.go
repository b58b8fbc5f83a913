package rummy_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/konkan"
	"teahouse/engine/okey"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/laybots"
)

// The lay-down bots are tested here, where a position can be arranged.

var layPlayers = map[string]players{
	"okey/101": laybots.Players(okey.HundredOneHouse), "konkan/table": laybots.Players(konkan.TableHouse), "konkan/tiles": laybots.Players(konkan.TilesHouse),
	"konkan/kurdish": laybots.Players(konkan.KurdishHouse),
}

func (tb *table) sight() engine.Sight[rummy.Move, rummy.View, rummy.Event] {
	seat := tb.Turn()
	sight := engine.Sight[rummy.Move, rummy.View, rummy.Event]{Setup: tb.setup, Standing: tb.standing, Seat: seat, View: tb.View(seat), Legal: tb.Legal()}
	for step := range tb.steps + 1 {
		sight.History = append(sight.History, tb.Events(seat, step)...)
	}
	return sight
}

func (tb *table) players() players { return layPlayers[tb.setup.Game+"/"+tb.setup.Rules] }

// turnBy has a bot play to the end of its turn, and returns its discard.
func (tb *table) turnBy(level string) rummy.Piece {
	tb.t.Helper()
	seat, rng := tb.Turn(), rand.New(rand.NewPCG(1, 1))
	for _, bot := range tb.players().Bots {
		for bot.Name == level && tb.Turn() == seat {
			tb.send(bot.Choose(tb.sight(), rng))
		}
	}
	piles := tb.View(seat).Tops
	return *piles[seat%len(piles)]
}

func TestEveryLevelTakesThePieceThatLetsItOut(t *testing.T) {
	for _, level := range []string{"random", "classic", "regular", "master"} {
		tb := cards("7S 9H", "4S 5S 6S 8S 2D").start(t).play("discard 7S")
		tb.turnBy(level)
		same(t, level, tb.result().Winners, []int{1})
	}
}

func TestClassicLaysAllItCanAndThrowsItsHighestUngroupedPiece(t *testing.T) {
	tb := okey101(tileOpening + "k13 b5 b8 g1 k4").start(t)
	same(t, "discard", tb.turnBy("classic"), "b8")
	same(t, "hand", tb.View(0).Hand, pieces("b5 g1 k4"))
	same(t, "unopened discard", okey101("r13 g13 b13 b9 g1 k4").start(t).turnBy("classic"), "b9")
}

func TestClassicTakesOnlyWhatItCanLay(t *testing.T) {
	tb := cards("7S 9H", "5S 6S 2D 9D").start(t).play("discard 7S")
	tb.turnBy("classic")
	same(t, "stock", tb.View(0).Stock, 29)
}

func TestRegularAndMasterAvoidPenalties(t *testing.T) {
	for _, level := range []string{"regular", "master"} {
		tb := okey101(tileOpening+"g1 k4", "k13 k12 k8 b5 b6").start(t).play(layTiles, "discard g1")
		tb.turnBy(level)
		same(t, level, tb.laying().Penalties[1], 0)
	}
}

func TestRegularAndMasterWinWildcardsBack(t *testing.T) {
	for _, level := range []string{"regular", "master"} {
		tb := openedCards(t, "4S JK 6S 5S 9H").play("lay 4S JK 6S")
		tb.turnBy(level)
		same(t, level, strings.Contains(jsonOf(tb.laying().Melds[2].Pieces), `"4S","5S","6S"`), true)
	}
}

func TestRegularAndMasterOpenWithPairsWhenMeldsAreFarOff(t *testing.T) {
	for _, level := range []string{"regular", "master"} {
		d := okey101(fivePairs + "g1 k4 b12")
		d.stock = "k2 k2 k2"
		tb := d.start(t)
		tb.turnBy(level)
		same(t, level, tb.laying().Opened[0], "pairs")
	}
}

func TestHolderHoldsItsOpeningUntilAnOpponentIsNearlyOut(t *testing.T) {
	for opponent, opened := range map[string]string{"2S 5H 9D JC 7S 4D": "", "2S 5H": "melds"} {
		tb := cards(cardOpening+"3C 6D 9S", opponent).start(t)
		tb.turnBy("holder")
		same(t, opponent, tb.laying().Opened[0], opened)
	}
}

func TestHolderKeepsBackWhatTheNextSeatCouldLayOff(t *testing.T) {
	const opening = "JH JD JC 10S 10H 10D "
	for level, want := range map[string]rummy.Piece{"classic": "JS", "holder": "2C"} {
		tb := cards(opening+"3C 6D", "JS 5H 6H").start(t).play("lay JH JD JC, 10S 10H 10D", "discard 3C")
		same(t, level, tb.turnBy(level), want)
	}
}

func TestAHintGivesATrueReason(t *testing.T) {
	for want, tb := range map[string]*table{
		"With 7S you can go out.":                       cards("7S 9H", "5S 6S 2D").start(t).play("discard 7S"),
		"You could not lay 9H this turn, so draw.":      cards("7S 9H", "5S 6S 2D").start(t).play("discard 9H"),
		"No lay can use 9H, so put it back.":            cards("7S 9H", "5S 6S 2D").start(t).play("discard 9H", "take"),
		"These melds make 60, and you need 51.":         lastHand(100, cardOpening+"3C 6D 9S 2H 5S 7H JS 4C 10D").start(t),
		"Giving 5S wins you a wildcard from the table.": openedCards(t, "4S JK 6S 5S 9H").play("lay 4S JK 6S"),
	} {
		_, reason := tb.players().Hint(tb.sight(), rand.New(rand.NewPCG(1, 1)))
		same(t, "reason", reason.Text, want)
	}
}

func TestAVerdictPricesAPenaltyAndForgivesTheBestMove(t *testing.T) {
	tb, rng := deal{rules: "okey/101"}.start(t), func() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }
	for len(tb.View(tb.Turn()).Grouping.Costly) == 0 {
		tb.turnBy("regular")
	}
	if tb.lists("draw") {
		tb.play("draw")
	}
	blunder := rummy.Move{Kind: "discard", Tile: tb.View(tb.Turn()).Grouping.Costly[0]}
	verdict := tb.players().Judge(tb.sight(), blunder, rng())
	if verdict.Unit != "points" || verdict.Cost+verdict.Noise < 101 || verdict.Noise > verdict.Cost {
		t.Errorf("a penalty of 101 is judged %+v", verdict)
	}
	same(t, "the best move", tb.players().Judge(tb.sight(), verdict.Best, rng()), engine.Verdict[rummy.Move]{Best: verdict.Best, Unit: "points"})
}

func BenchmarkLayDownVerdict(b *testing.B) {
	for rules, coach := range layPlayers {
		b.Run(rules, func(b *testing.B) {
			setup, _ := resolve(rules, 0, nil)
			tb := &table{Hand: ruleSets[rules].Deal(setup, engine.Standing{}, engine.NewShuffler(engine.Seed{})), setup: setup}
			sight, rng := tb.sight(), rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				coach.Judge(sight, sight.Legal[rng.IntN(len(sight.Legal))], rng)
			}
		})
	}
}

func TestHolderOpensForAPartnerWhoIsNearlyOut(t *testing.T) {
	const many = "r2 g5 b9 k11 r7 g3"
	for partner, opened := range map[string]string{many: "", "r2 g5": "melds"} {
		tb := tiles(tileOpening+"g1 k4 b6", many, partner, many).start(t)
		tb.turnBy("holder")
		same(t, partner, tb.laying().Opened[0], opened)
	}
}
