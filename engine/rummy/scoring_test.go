package rummy_test

import (
	"testing"

	"teahouse/engine"
	"teahouse/engine/rummy"
)

// late101 ends with seat 0 finishing in its second turn. Seat 1 opened with melds and holds r3 and
// a false joker for 11, seat 2 opened with pairs and holds b4 and b9, and seat 3 never opened.
func late101(t *testing.T, opening, lay, last string) *table {
	t.Helper()
	tb := okey101(opening+"g1 g2 g2 b2 r2 "+last, tileOpening+"r3 fj", fivePairs+"b4 b9").start(t)
	tb.play(lay, "discard g1", "draw", layTiles, "discard k2", "draw", layPairs, "discard k2", "pass", "draw")
	return tb
}

func TestScoresOf101(t *testing.T) {
	const lastMelds = "lay g2 g2, r2 b2 k2, discard "
	t.Run("finisher -101, unopened 202, opened their tiles, twice with pairs", func(t *testing.T) {
		late101(t, tileOpening, layTiles, "b7").play(lastMelds+"b7").scores(-101, 11, 26, 202)
	})
	t.Run("doubled for throwing the okey, which is then no penalty", func(t *testing.T) {
		late101(t, tileOpening, layTiles, "k8").play(lastMelds+"k8").scores(-202, 22, 52, 404)
	})
	t.Run("a tile that could be laid off finishes without penalty", func(t *testing.T) {
		late101(t, tileOpening, layTiles, "k13").play(lastMelds+"k13").scores(-101, 11, 26, 202)
	})
	t.Run("doubled for finishing after opening with pairs", func(t *testing.T) {
		late101(t, fivePairs, layPairs, "b2 r2").play("lay g2 g2, b2 b2, r2 r2, discard k2").scores(-202, 22, 52, 404)
	})
	t.Run("doubled for going out in one turn, which needs no minimum", func(t *testing.T) {
		okey101("r1 r2 r3 k4").start(t).play("lay r1 r2 r3, discard k4").scores(-202, 404, 404, 404)
	})
	t.Run("one turn may be several moves", func(t *testing.T) {
		okey101(tileOpening+"k13 k4").start(t).play(layTiles, "lay off k13 0", "discard k4").scores(-202, 404, 404, 404)
	})
	t.Run("one turn is not doubled once anyone has opened", func(t *testing.T) {
		okey101(tileOpening+"g1 k4", "r1 r2 r3").start(t).play(layTiles, "discard g1", "draw", "lay r1 r2 r3, discard k2").scores(4, -101, 202, 202)
	})
	t.Run("all three doublings together", func(t *testing.T) {
		okey101(fivePairs+"k8").start(t).play(layPairs+", discard k8").scores(-808, 1616, 1616, 1616)
	})
	t.Run("the finisher's partner pays only for discard penalties", func(t *testing.T) {
		tb := okey101("r1 r2 r3 g1", "", "k8 k8").with(options{"partners": true}).start(t)
		result := tb.play("discard g1", "pass", "draw", "discard k8", "pass", "draw", "lay r1 r2 r3, discard k2").result()
		same(t, "result", [][]int{result.Points, result.TeamScores, result.Winners}, [][]int{{-202, 404, 101, 404}, {-101, 808}, {0, 2}})
	})
}

func TestPenaltiesOf101AreNeverDoubled(t *testing.T) {
	tb := okey101(tileOpening+"k13 k8 b6", "r1 r2 r3 k8").start(t).play(layTiles)
	same(t, "costly", tb.View(0).Grouping.Costly, pieces("k13 k8"))
	same(t, "events", tb.play("discard k13").events(1), []rummy.Event{{Kind: "discard", Tile: "k13"}, {Kind: "penalty", Tile: "k13", Points: 101}})
	tb.play("take", "lay r1 r2 r3, off k13 0, discard k8").scores(6*2+101+101, -202, 404, 404)
	same(t, "items", tb.result().Items[:4], []engine.ScoreItem{
		{Reason: "score.held", Points: 6}, {Reason: "score.okey_thrown", Points: 6},
		{Reason: "score.okey_held", Points: 101}, {Reason: "score.bad_discard", Points: 101},
	})
}

func TestAVoid101HandScoresEveryoneAsALoser(t *testing.T) {
	d := okey101(fivePairs+"g1 k4 k8", "k8 r3")
	d.stock = "k2"
	tb := d.start(t).play(layPairs, "discard g1", "draw", "discard k2")
	tb.scores(4*2+101, 202, 202, 202)
	same(t, "ending", tb.result().Ending, "void")
}

func TestATileThatTheCapKeepsOffIsNoPenalty(t *testing.T) {
	tb := okey101(tileOpening + "b4 b5 b6 b7 b8 g1").with(options{"lay_off_cap": 1}).start(t)
	same(t, "penalties", tb.play(layTiles+", b4 b5 b6, off b7 3", "discard b8").laying().Penalties, []int{0, 0, 0, 0})
}

// lateCards ends with seat 0 going out in its second turn, and seat 1 holding an ace, a jack, a 4 and a joker.
func lateCards(t *testing.T, seats int, chosen options) *table {
	t.Helper()
	d := deal{rules: "konkan/table", seats: seats, options: chosen, hands: []string{cardOpening + "KS 9H", cardOpening + "AS JS 4D JK"}}
	tb := d.start(t).play(layCards, "discard 9H", "draw", layCards, "discard 2C")
	for tb.Turn() != 0 {
		tb.play("pass")
	}
	return tb.play("draw", "lay off KS 0", "discard 2C")
}

func TestScoresOfTableKonkan(t *testing.T) {
	t.Run("winner 0, unopened 100, others their cards and a joker 25", func(t *testing.T) {
		lateCards(t, 3, nil).scores(0, 11+10+4+25, 100)
	})
	t.Run("an ace held is 10 under both other options", func(t *testing.T) {
		lateCards(t, 2, options{"ace": "ten"}).scores(0, 10+10+4+25)
		lateCards(t, 2, options{"ace": "ten_or_one"}).scores(0, 10+10+4+25)
	})
	t.Run("the joker penalty is an option", func(t *testing.T) {
		lateCards(t, 2, options{"joker_penalty": 50}).scores(0, 11+10+4+50)
	})
	t.Run("the winner's partner pays nothing, and a team's score is its members' sum", func(t *testing.T) {
		tb := lateCards(t, 4, options{"partners": true})
		tb.scores(0, 50, 0, 100)
		same(t, "teams", tb.result().TeamScores, []int{0, 150})
	})
	t.Run("a konkan needs no minimum and doubles all", func(t *testing.T) {
		d := deal{rules: "konkan/table", seats: 3, hands: []string{cardOpening + "JK 5D 9H", "2S 3S 4S"}}
		d.start(t).play(layCards, "discard 9H", "draw", "lay 2S 3S 4S, discard 2C").scores(2*(25+5), 0, 200)
	})
	t.Run("throwing a joker neither costs nor doubles", func(t *testing.T) {
		cards(cardOpening+"JK JK 2S 2H").start(t).play(layCards, "discard JK", "pass", "draw", "lay 2S 2H 2C, discard JK").scores(0, 100)
	})
}

func TestScoresOfKonkanWithTiles(t *testing.T) {
	tb := tiles(tileOpening+"g1 r1 b11 k8 b4", "r1 r2 r3").start(t).play(layTiles, "discard g1", "draw", "lay r1 r2 r3, discard k2")
	tb.scores(2*(10+10+25+4), 0, 200, 0)
}

func TestAVoidKonkanHandScoresNothingAndCountsAsPlayed(t *testing.T) {
	d := tiles(tileOpening + "g1 k4")
	d.stock = "k2"
	result := d.start(t).play(layTiles, "discard g1", "pass").result()
	same(t, "result", []any{result.Ending, result.Next}, []any{"void", engine.Standing{Played: 1, Starter: 1, Scores: []int{0, 0, 0, 0}}})
}

func TestTheLowestTotalWinsAfterTheLastHand(t *testing.T) {
	for name, c := range map[string]struct {
		deal    deal
		played  int
		winners []int
	}{
		"101 goes on after four hands":    {okey101(), 3, nil},
		"101 ends after five, on a tie":   {okey101(), 4, []int{0, 3}},
		"hands is an option":              {okey101().with(options{"hands": 2}), 1, []int{0, 3}},
		"tiles goes on after two":         {tiles(), 1, nil},
		"tiles ends after three, by team": {tiles(), 2, []int{1, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			c.deal.hands, c.deal.standing = []string{"r1 r2 r3 k4"}, engine.Standing{Played: c.played, Scores: []int{706, 200, 300, 100}}
			same(t, "match winners", c.deal.start(t).play("lay r1 r2 r3, discard k4").result().MatchWinners, c.winners)
		})
	}
}
