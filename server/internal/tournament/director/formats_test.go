package director

import (
	"fmt"
	"slices"
	"testing"

	"teahouse/engine"
	"teahouse/protocol"
)

func TestAKnockoutHasByesOnlyAtFirstAndAMatchForThird(t *testing.T) {
	e := newEvening(t, settings{Format: "knockout", ThirdPlace: true}, 6)
	e.do("pair")
	e.is(e.boards(1), "DE CF A B")
	e.is(e.planned(), 3)
	e.refuses(order{Action: "pair"}, "round 1 has boards without a result: 1, 2")
	e.refuses(result(1, 1, 7, 7), "cannot end tied")
	e.refuses(result(1, 3, 7), "board 3 is a bye")
	e.refuses(result(1, 1, 7), "needs 2 scores")
	e.playRound()
	e.playRound()
	e.do("pair")
	e.is(e.boards(2)+" / "+e.boards(3), "AD BC / AB DC")
	e.must(result(3, 2, 500, 0))
	e.is(e.must(result(3, 1, 0, 1)), "Round 3, board 1: A (0) – B (1). The tournament is over, and won by B.")
	e.is(e.table(), "1B 2A 3D 4C 5E 6F")
	e.refuses(order{Action: "pair"}, "is over")
}

func TestSeedsGoByRatingAndThenByLot(t *testing.T) {
	e := newEvening(t, settings{Format: "knockout"}, 4)
	for i, lot := range []uint32{4, 3, 2, 1} {
		e.Entrants[i].Lot = lot
	}
	e.Entrants[1].Rating, e.Settings.Seeding = 1500, protocol.SeedingRating
	e.is(e.seeded(numbers(4)), []int{1, 3, 2, 0})
	e.Settings.Seeding = protocol.SeedingLot
	e.is(e.seeded(numbers(4)), []int{3, 2, 1, 0})
}

func (e *evening) beat(winner, loser, margin int) {
	for r, round := range e.Rounds {
		for i, b := range round.Boards {
			if slices.Equal(b.Entrants, []int{winner, loser}) {
				e.must(result(r+1, i+1, margin, 0))
			} else if slices.Equal(b.Entrants, []int{loser, winner}) {
				e.must(result(r+1, i+1, 0, margin))
			}
		}
	}
}

func TestTiesAreBrokenHeadToHeadAndThenByDifference(t *testing.T) {
	const a, b, c, d = 0, 1, 2, 3
	e := newEvening(t, settings{Format: "league", AnyOrder: true}, 4)
	e.do("pair")
	for _, match := range [][3]int{{b, a, 1}, {a, c, 90}, {a, d, 90}, {b, c, 1}, {d, b, 1}, {c, d, 1}} {
		e.beat(match[0], match[1], match[2])
	}
	e.is(e.table(), "1B 2A 3C 4D")
	// Now A, B and C have each beaten one of the others.
	e.beat(b, d, 1)
	e.beat(c, b, 100)
	e.is(e.table(), "1A 2C 3B 4D")
	e.is(e.Over(), true)
}

func TestTablesOfFourScoreByPlaceAndTheLowestWins101(t *testing.T) {
	e := newEvening(t, settings{Format: "swiss", Game: "okey", Rules: "101", Rounds: 1}, 5)
	e.do("pair")
	e.is(e.boards(1), "ABCD E")
	e.must(result(1, 1, 400, -101, 202, 202))
	var points []float64
	for _, standing := range e.Standings() {
		points = append(points, standing.Points)
	}
	e.is(e.table(), "1B 2E 3C 3D 5A")
	e.is(points, []float64{3, 3, 1.5, 1.5, 0})
}

func TestTheTopTwoGoOnFromATableOfFour(t *testing.T) {
	e := newEvening(t, settings{Format: "knockout", Game: "okey", Rules: "turkish"}, 16)
	e.do("pair")
	e.is(e.boards(1), "AHIP BGJO CFKN DELM")
	e.refuses(result(1, 1, 9, 5, 5, 0), "cannot end tied")
	e.must(result(1, 1, 9, 9, 0, 0))
	for !e.Over() {
		e.playRound()
	}
	e.is(e.boards(2)+" / "+e.boards(3), "ABCD HGFE / ABFE")
	e.is(e.table()[:11], "1A 2B 3E 4F")
}

func TestASwissEndsWithAFinalForTheTopFour(t *testing.T) {
	e := newEvening(t, settings{Format: "swiss", Rounds: 2, Final: 4}, 6)
	e.is(e.planned(), 4)
	e.playRound()
	e.playRound()
	e.is(e.Over(), false)
	top := e.qualifiers(e.Rounds)
	e.do("pair")
	e.is(e.Rounds[2].Boards[0].Entrants, []int{top[0], top[3]})
	e.must(result(3, 1, 0, 1))
	e.playRound()
	e.do("pair")
	e.must(result(4, 1, 1, 0))
	e.is(e.Champions(), top[3:])
}

func TestTheEntrantsDecideWhatTheSettingsLeaveOpen(t *testing.T) {
	for _, test := range []struct {
		settings
		people int
		want   string
	}{
		{settings{Game: "dominoes"}, 2, "partners 4 2x2"},
		{settings{Game: "okey"}, 1, "turkish 4 4x1"},
		{settings{Game: "okey", Rules: "erbil", Seats: 2}, 1, "erbil 2 2x1"},
		{settings{Game: "konkan", Rules: "table", Options: engine.Options{"partners": true}}, 2, "table 4 2x2"},
		{settings{Game: "okey", Seats: 3}, 1, "a tournament is played at tables of two or four"},
		{settings{Game: "okey", Rules: "101", Final: 2}, 1, badFinal.Text},
		{settings{Game: "okey", Rounds: 31}, 1, "the setting rounds must be from 0 to 30"},
		{settings{Game: "okey", AnyOrder: true}, 1, "the setting any_order does not apply to this kind of tournament"},
	} {
		test.Name, test.Format = "Friday", "swiss"
		made, err := New(catalogue, test.settings, test.people)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %d %dx%d", made.Settings.Rules, made.Settings.Seats, made.Shape.Sides, made.Shape.People)
		}
		if got != test.want {
			t.Errorf("%+v: %s", test.settings, got)
		}
	}
}

// BenchmarkNextRound256 is all that the order to pair costs, after seven rounds of a Swiss.
func BenchmarkNextRound256(b *testing.B) {
	e := newEvening(b, settings{Format: "swiss"}, MaxEntrants)
	for range 7 {
		e.playRound()
	}
	for b.Loop() {
		if err := e.Clone().Obey(Order{TournamentOrder: order{Action: "pair"}}, e.now); err != nil {
			b.Fatal(err)
		}
	}
}
