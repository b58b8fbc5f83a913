package rummy_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

const (
	// tileOpening is worth 108 at face value and 90 in Konkan, and lies at places 0 to 2.
	tileOpening = "r13 g13 b13 r12 g12 b12 r11 g11 b11 "
	layTiles    = "lay r13 g13 b13, r12 g12 b12, r11 g11 b11"
	// cardOpening is worth 60, and lies at places 0 and 1.
	cardOpening = "KH KD KC QH QD QC "
	layCards    = "lay KH KD KC, QH QD QC"
	fivePairs   = "r1 r1 g3 g3 b5 b5 k6 k6 r9 r9 "
	layPairs    = "lay r1 r1, g3 g3, b5 b5, k6 k6, r9 r9"
)

func okey101(hands ...string) deal { return deal{rules: "okey/101", hands: hands} }
func cards(hands ...string) deal   { return deal{rules: "konkan/table", hands: hands} }
func tiles(hands ...string) deal   { return deal{rules: "konkan/tiles", hands: hands} }

func (d deal) with(chosen options) deal {
	d.options = chosen
	return d
}

// opened101 has seat 0 open, with these tiles and two idle ones left.
func opened101(t *testing.T, held string) *table {
	t.Helper()
	return okey101(tileOpening + held + " g1 k4").start(t).play(layTiles)
}

func openedCards(t *testing.T, held string) *table {
	t.Helper()
	return cards(cardOpening + held + " 3C 6D").start(t).play(layCards)
}

func TestTheRuleBooksPositions(t *testing.T) {
	for name, test := range map[string]func(*testing.T){
		"r13 g13 k13 k13 is not a set": func(t *testing.T) {
			opened101(t, "r13 g13 k13 k13").refuse("lay r13 g13 k13 k13", "neither a set nor a run")
		},
		"KC KD AD is not a group": func(t *testing.T) {
			openedCards(t, "KC KD AD").refuse("lay KC KD AD", "neither a set nor a run")
		},
		"13-1-2-3 in one colour is not a group": func(t *testing.T) {
			openedCards(t, "KS AS 2S 3S").refuse("lay KS AS 2S 3S", "neither a set nor a run")
		},
		"k10 b10 and a wildcard are worth 30": func(t *testing.T) {
			okey101("k10 b10 k8 g1 k4").start(t).refuse("lay k10 b10 k8", "these melds make 30; you need 101")
		},
		"in 101, 12, 13 and the okey are 11-12-13, worth 36": func(t *testing.T) {
			okey101("r12 r13 k8 g1 k4").start(t).refuse("lay r12 r13 k8", "these melds make 36;")
			same(t, "meld", opened101(t, "k12 k13 k8").play("lay k12 k13 k8").laying().Melds[3],
				rummy.Meld{Kind: "run", Pieces: pieces("k8 k12 k13"), Low: 11, Colour: 3})
		},
		"with okey k8, r5 g5 fj is not a group and k6 k7 fj is a run": func(t *testing.T) {
			opened101(t, "r5 g5 fj k6 k7").refuse("lay r5 g5 fj", "neither").play("lay k6 k7 fj")
		},
		"an 8 laid off on 10, 11, okey-as-12 is refused": func(t *testing.T) {
			opened101(t, "b10 b11 k8 b8").play("lay b10 b11 k8").refuse("lay off b8 3 low", "b8 does not fit on b10 b11 k8")
		},
		"the 11 offered for 9, 10, okey-as-11 is swapped": func(t *testing.T) {
			tb := opened101(t, "b9 b10 k8 b11").play("lay b9 b10 k8", "lay swap b11 3")
			same(t, "meld and hand", [][]rummy.Piece{tb.laying().Melds[3].Pieces, tb.View(0).Hand}, [][]rummy.Piece{pieces("b9 b10 b11"), pieces("g1 k4 k8")})
		},
		"a joker, then 9S, laid off below JS QS KS in one turn are both accepted": func(t *testing.T) {
			tb := openedCards(t, "JS QS KS JK 9S").play("lay JS QS KS", "lay off JK 2 low, off 9S 2 low")
			same(t, "meld", tb.laying().Melds[2].Pieces, pieces("9S JK JS QS KS"))
		},
		"a run with an early wildcard is the one run that it can be": func(t *testing.T) {
			same(t, "cards", openedCards(t, "JK 2H 4H").send(move("lay JK 2H 4H")), move("lay run 2H JK 4H"))
			for named, run := range map[string]string{"k8 b7 b5": "b5 k8 b7", "b5 k8 b6 b8": "b5 b6 k8 b8", "k8 b2 b1": "b1 b2 k8"} {
				same(t, named, opened101(t, named).send(move("lay "+named)), move("lay run "+run))
			}
		},
		"k8 b11 b10 could be two runs, and is refused as unclear": func(t *testing.T) {
			opened101(t, "k8 b11 b10").refuse("lay k8 b11 b10", "more than one run")
		},
		"a third tile laid off on a pair is refused": func(t *testing.T) {
			okey101(fivePairs+"k8 g1 k4").start(t).play(layPairs).refuse("lay off k8 0", "on a pair")
		},
	} {
		t.Run(name, test)
	}
}

func TestAnOpeningReachesTheBarInOneLay(t *testing.T) {
	tb := okey101("r13 g13 b13 k13 r10 g10 b10 r5 r6 r7 g5 g6 g7 r2 r3 r4 k10 b2 k4").start(t)
	tb.refuse("lay r13 g13 b13 k13, r10 g10 b10, r5 r6 r7", "these melds make 100; you need 101")
	tb = okey101("r13 g13 b13 k13 r10 g10 b10 k10 r2 r3 r4 b2 k4").start(t)
	same(t, "opened before", tb.Hand.(engine.Opener).Opened(0), false)
	event := tb.play("lay r13 g13 b13 k13, r10 g10 b10 k10, r2 r3 r4").events(1)[0]
	same(t, "opening", []any{event.Opened, event.Points, tb.Hand.(engine.Opener).Opened(0)}, []any{"melds", 101, true})
}

func TestLayOffsDoNotCountTowardsAnOpening(t *testing.T) {
	tb := cards(cardOpening+"3C 6D", "JH JD JC 5S 6S 7S KS 2H 3H 4H 9D").start(t).play(layCards, "discard 3C", "draw")
	tb.refuse("lay off KS 0", "must open before").refuse("lay JH JD JC, 5S 6S 7S, off KS 0", "make 48; you need 51")
	tb.play("lay JH JD JC, off KS 0, 5S 6S 7S, 2H 3H 4H")
	same(t, "openings", tb.laying().Openings, []int{60, 57})
}

func TestASwappedWildcardCannotHelpToOpen(t *testing.T) {
	tb := cards("10S JS JK KH KD KC 3C 6D", "QS 9H 9D 9C AH AD 4D").start(t).play("lay 10S JS JK, KH KD KC", "discard 3C", "draw")
	tb.refuse("lay 9H 9D 9C, swap QS 0, AH AD JK", "make 27;")
}

func TestEveryKonkanMeldHoldsTwoNaturalCards(t *testing.T) {
	tb := openedCards(t, "5S 8S JK JK").refuse("lay 5S JK JK", "at least 2")
	same(t, "grouped", openedCards(t, "9H JK JK").View(0).Grouping.Grouped, 0)
	tb.play("lay 5S JK JK 8S")
}

func TestMeldsMayBeGivenInAnyOrderThatIsClear(t *testing.T) {
	tb := opened101(t, "b5 r5 g5 b7 b9 k8 r2 r3 k8")
	played := tb.send(move("lay b5 g5 r5, b9 b7 k8"))
	same(t, "recorded", played, move("lay set r5 g5 b5, run b7 k8 b9"))
	tb.refuse("lay r3 r2 k8", "more than one run").refuse("lay set r2 r3 k8", "not a set").play("lay k8 r2 r3")
	same(t, "the wildcard's chosen face", tb.laying().Melds[5].Low, 1)
}

func TestOneTileAndTwoOkeysAreWhatThePlayerSaysOrElseWhatPaysMore(t *testing.T) {
	for text, kind := range map[string]string{"r5 k8 k8": "run", "k8 k8 r5": "set", "set r5 k8 k8": "set", "run k8 k8 r5": "run"} {
		same(t, text, opened101(t, "r5 k8 k8").play("lay " + text).laying().Melds[3].Kind, kind)
	}
}

func TestALayOffNamesItsMeldAndEnd(t *testing.T) {
	tb := opened101(t, "b5 b6 b7 b8 k8").play("lay b5 b6 b7")
	tb.refuse("lay off b8 4", "which meld").refuse("lay off b8 -1", "which meld").refuse("lay off b8 3 low", "other end")
	tb.refuse("lay off k8 3", "both ends").refuse("lay off k8 3 left", "no end")
	same(t, "the only end that fits", tb.send(move("lay off b8 3")), move("lay off b8 3 high"))
}

func TestAHighOneEndsARun(t *testing.T) {
	openedCards(t, "JS QS KS AS 2S JK").play("lay JS QS KS, off AS 2").refuse("lay off 2S 2", "not fit").refuse("lay off JK 2 high", "other end")
	opened101(t, "k11 k12 k13 k1").play("lay k11 k12 k13").refuse("lay off k1 3", "not fit")
}

func TestOnlyTheFourthNaturalColourFreesASetsWildcard(t *testing.T) {
	tb := opened101(t, "r5 g5 k8 b5 k5").play("lay r5 g5 k8").refuse("lay swap b5 3", "fourth natural colour")
	tb.play("lay off k5 3").refuse("lay off b5 3", "not fit").play("lay swap b5 3")
	same(t, "set", tb.laying().Melds[3].Pieces, pieces("r5 g5 b5 k5"))
}

func TestTheLastPieceIsAlwaysDiscarded(t *testing.T) {
	tb := okey101(tileOpening+"k13 k12").start(t).refuse(layTiles+", off k13 0, off k12 1", "keep one piece")
	tb.play(layTiles, "lay off k13 0").refuse("lay off k12 1", "keep one piece")
	same(t, "legal", tb.Legal(), []rummy.Move{move("discard k12")})
}

func TestALayIsAcceptedWholeOrNotAtAll(t *testing.T) {
	opened101(t, "b5 b6 b7").refuse("lay b5 b6 b7, off g1 0", "not fit").refuse("lay b5 b6 b7, discard b5", "do not hold b5")
}

func TestTheCapOnLayOffsIsPerMeldAndTurn(t *testing.T) {
	tb := cards(cardOpening + "4S 5S 6S 7S 8S 3S KS 3C 6D").with(options{"lay_off_cap": 2}).start(t)
	tb.play(layCards+", 4S 5S 6S, off 7S 2, off 3S 2").refuse("lay off 8S 2", "to 2 a turn")
	tb.play("lay off KS 0", "discard 3C", "pass", "draw", "lay off 8S 2")
}

func TestATakenPieceGoesOnTheTableOrBack(t *testing.T) {
	tb := okey101("b9 g1", tileOpening+"k4 g2").start(t).play("discard b9").refuse("put_back", "no taken piece").play("take")
	same(t, "legal", tb.Legal(), []rummy.Move{move("put_back")})
	tb.refuse("discard k4", "you took b9").refuse("discard b9", "you took b9").refuse(layTiles, "you took b9")
	tb.play("put_back").refuse("take", "must draw")
	same(t, "legal and pile", []any{tb.Legal(), tb.View(0).Piles[0]}, []any{[]rummy.Move{move("draw")}, pieces("b9")})
	tb.play("pass", "take")
}

func TestATakenPieceMustBeInTheOpening(t *testing.T) {
	tb := okey101("k13 g1", tileOpening+"k4 g2 b2").start(t).play("discard k13", "take")
	tb.refuse(layTiles+", off k13 0", "one of your opening melds")
	same(t, "worth of the listed opening", func() int { tb.send(tb.Legal()[0]); return tb.laying().Openings[1] }(), 121)
}

func TestLegalReachesATakenPieceThroughOtherLayOffs(t *testing.T) {
	tb := cards(cardOpening+"4S 5S 6S 7S 3C 6D 9H", "8S 2D").start(t).play(layCards+", 4S 5S 6S", "discard 3C", "draw", "discard 8S", "take")
	same(t, "legal", tb.Legal(), []rummy.Move{move("lay off 7S 2 high, off 8S 2 high"), move("put_back")})
}

func TestLegalHoldsBothOpenings(t *testing.T) {
	tb := okey101("r13 r13 g13 g13 b13 b13 r12 r12 g12 g12 b12 k4 g1").start(t)
	var ways []string
	for _, listed := range tb.Legal()[:2] {
		again := okey101("r13 r13 g13 g13 b13 b13 r12 r12 g12 g12 b12 k4 g1").start(t)
		again.send(listed)
		ways = append(ways, jsonOf([]any{again.laying().Opened[0], again.laying().Openings[0]}))
	}
	same(t, "openings", ways, []string{`["melds",114]`, `["pairs",5]`})
}

func TestLegalHoldsEverySingleLayOffAndSwap(t *testing.T) {
	tb := openedCards(t, "4S JK 6S 5S 7S KS JK").play("lay 4S JK 6S")
	for _, text := range []string{"swap 5S 2", "off 7S 2 high", "off KS 0", "off JK 0", "off JK 1", "off JK 2 low", "off JK 2 high"} {
		same(t, text, tb.lists("lay "+text), true)
	}
}

func TestLegalHoldsAWayOutThroughSwapsAndLayOffs(t *testing.T) {
	tb := openedCards(t, "4S 4H JK 4D 4C 5C").play("lay 4S 4H JK")
	tb.send(tb.Legal()[0])
	same(t, "winners", tb.result().Winners, []int{0})
}

func TestPairsOpenFromFive(t *testing.T) {
	tb := okey101(fivePairs + "g7 g7 b1 b2 b3 k8 k4 g1").start(t)
	tb.refuse("lay r1 r1, g3 g3, b5 b5, k6 k6", "you need 5 pairs to open, not 4").refuse("lay b1 b2", "not a pair")
	tb.play(layPairs).refuse("lay b1 b2 b3", "opened with pairs").play("lay g7 g7", "lay k8 k4")
	cards("5S 5S 3C 6D").start(t).refuse("lay 5S 5S", "neither a set nor a run")
}

func TestOthersLayPairsOnceSomeoneHasOpenedWithThem(t *testing.T) {
	tb := okey101(tileOpening+"g7 g7 k4 g1 b1", fivePairs+"k13 k4").start(t).play(layTiles).refuse("lay g7 g7", "only once someone")
	tb.play("discard g1", "draw", layPairs+", off k13 0", "discard k4", "pass", "pass", "draw", "lay g7 g7")
}

func TestFourPairOpenersRedealAndNothingCounts(t *testing.T) {
	hand := fivePairs + "k8 g1 k4"
	tb := okey101(hand, hand, hand, hand).start(t).play(layPairs, "discard k8")
	tb.play("draw", layPairs, "discard k2", "draw", layPairs, "discard k2", "draw", layPairs)
	view := tb.View(0)
	same(t, "after", []any{tb.events(0)[1].Kind, tb.Turn(), view.Counts, view.Stock, view.Laying.Penalties, len(view.Laying.Melds)},
		[]any{"redeal", 0, []int{22, 21, 21, 21}, 20, []int{0, 0, 0, 0}, 0})
}

func TestARisingBarMustBeatTheOpponentsBest(t *testing.T) {
	bars := func(d deal, lay string) []int { return d.start(t).play(lay).laying().Bars[1:] }
	melds := okey101(tileOpening + "g1 k4")
	same(t, "level", bars(melds, layTiles), []int{101, 101, 101})
	same(t, "rising", bars(melds.with(options{"rising_bar": true}), layTiles), []int{109, 109, 109})
	same(t, "partners", bars(melds.with(options{"rising_bar": true, "partners": true}), layTiles), []int{109, 101, 109})
	same(t, "cards", bars(cards(cardOpening+"3C 6D").with(options{"rising_bar": true}), layCards), []int{61})
	pairs := okey101(fivePairs + "g1 k4").with(options{"rising_bar": true}).start(t).play(layPairs).laying()
	same(t, "pairs", []int{pairs.PairBars[1], pairs.Bars[1]}, []int{6, 101})
}

func TestTilesOpenWith81Or61OnceYourPartnerIsDownAndAboveAnyOpponent(t *testing.T) {
	tb := tiles(tileOpening+"g1 k4", tileOpening+"k4 g2", "r1 g1 b1 k11 k12 k13 k1 k4 g2").start(t)
	same(t, "bars", tb.laying().Bars, []int{81, 81, 81, 81})
	same(t, "bars", tb.play(layTiles, "discard k4", "draw").laying().Bars[1:], []int{91, 61, 91})
	tb.refuse(layTiles, "make 90; you need 91").play("discard k2", "draw")
	tb.refuse("lay r1 g1 b1, k11 k12 k13", "make 60; you need 61").play("lay r1 g1 b1, k11 k12 k13 k1")
}

func TestTheOpeningOptionSetsTheBar(t *testing.T) {
	cards(cardOpening+"3C 6D").with(options{"opening": 61}).start(t).refuse(layCards, "make 60; you need 61")
}

func TestWhatAnAceIsWorth(t *testing.T) {
	for ace, want := range map[string][3]string{"eleven": {"16", "31", "33"}, "ten": {"15", "30", "30"}, "ten_or_one": {"6", "30", "30"}} {
		tb := cards("AS 2S 3S QS KS AH AD JK 6D").with(options{"ace": ace}).start(t)
		for i, text := range []string{"lay AS 2S 3S", "lay QS KS AS", "lay AS AH AD"} {
			tb.refuse(text, "make "+want[i]+";")
		}
		tb.refuse("lay QS KS JK", "make "+want[1]+";")
	}
}
