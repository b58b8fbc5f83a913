package rummy_test

import (
	"math/rand/v2"
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

const scatteredCards = "AS 4S 7S 10S 2H 5H 8H JH 3D 6D 9D 4C 7C 10C"

// lastHand is the last of a match of table Konkan, in which seat 0 leads by so much.
func lastHand(lead int, held string) deal {
	d := cards(held, scatteredCards)
	d.standing = engine.Standing{Played: 4, Scores: []int{300 - lead, 300}}
	return d
}

func TestMasterOpensWhenItLeadsAndHoldsBackWhenOnlyADoubledWinWillDo(t *testing.T) {
	for lead, opened := range map[int]string{100: "melds", -150: ""} {
		tb := lastHand(lead, cardOpening+"4H 5H 6H 8S 9S 2D 3D JC 7D").start(t)
		tb.turnBy("master")
		same(t, "the opening", tb.laying().Opened[0], opened)
	}
}

func TestMasterOpensAndKeepsBackALayOffWhenAnOpponentIsNearlyOut(t *testing.T) {
	tb := cards("AS AH AD JH JD JC 4H 5H 6H 7H 8H 9C 2D", cardOpening+"2S 5S 8D 10C 3H 6C 9S 4D").start(t)
	tb.play("lay AS AH AD, JH JD JC, 4H 5H 6H 7H 8H", "discard 2D")
	if thrown := tb.turnBy("master"); thrown == "3H" {
		t.Error("it threw a card that takes its opponent out")
	}
	same(t, "the opening", tb.laying().Opened[1], "melds")
}

func TestAVerdictTellsOrdinaryDiscardsApart(t *testing.T) {
	tb := cards("KH KD KC 4H 5H 6H 8S 9S 2D 3D 7C 7D JS AC 10H", scatteredCards).start(t)
	judge := func(tile rummy.Piece) engine.Verdict[rummy.Move] {
		return tb.players().Judge(tb.sight(), rummy.Move{Kind: rummy.KindDiscard, Tile: tile}, rand.New(rand.NewPCG(1, 1)))
	}
	if broken := judge("5H"); broken.Cost <= broken.Noise || broken.Reason == nil {
		t.Errorf("breaking a run is judged %+v", broken)
	}
	if lonely := judge("AC"); lonely.Cost > lonely.Noise {
		t.Errorf("throwing a lonely card is judged %+v", lonely)
	}
}

func TestAVerdictPricesAMissedWayOut(t *testing.T) {
	tb := cards("KH KD KC QH QD QC 4H 5H 6H 7H 8S 9S 10S JS 2D", scatteredCards).start(t)
	verdict := tb.players().Judge(tb.sight(), rummy.Move{Kind: rummy.KindDiscard, Tile: "KH"}, rand.New(rand.NewPCG(1, 1)))
	if verdict.Best.Discard != "2D" || verdict.Cost <= verdict.Noise {
		t.Errorf("%+v", verdict)
	}
}
