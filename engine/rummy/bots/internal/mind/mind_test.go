package mind

import (
	"math"
	"testing"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

func TestShapesAgreeWithTheSearch(t *testing.T) {
	for _, highOne := range []bool{false, true} {
		rules, near := meld.Rules{HighOne: highOne}, shapes{highOne}
		for a := range meld.AllFaces.All() {
			var mates meld.Faces
			for b := range (meld.AllFaces &^ only(a)).All() {
				var thirds meld.Faces
				for c := range meld.AllFaces.All() {
					if rules.Wins(meld.NewHand(a, b, c)) {
						thirds = thirds.With(c)
					}
				}
				if got := near.meldWith(only(a), only(b)); got != thirds {
					t.Fatalf("high one %v: %v and %v meld with %x, want %x", highOne, a, b, got, thirds)
				}
				mates |= thirds
			}
			if got := near.mates(only(a)); got != mates {
				t.Fatalf("high one %v: the mates of %v are %x, want %x", highOne, a, got, mates)
			}
		}
	}
}

// konkanSight is seat 0's turn at a table of two, after a 2C was turned and these events.
func konkanSight(stock int, events ...rummy.Event) Sight {
	return Sight{
		Setup: engine.Setup{Rules: "erbil", Seats: 2, Options: engine.Options{rummy.OptionJokers: 4}},
		View: rummy.View{Counts: []int{14, 14}, Stock: stock, Hand: []rummy.Piece{
			"AS", "2S", "3S", "KS", "KH", "KD", "AH", "2H", "3H", "QC", "JC", "AD", "QD", "3C",
		}},
		History: append([]rummy.Event{{Kind: rummy.KindDeal, Tile: "2C"}}, events...),
	}
}

func exchange(mine rummy.Piece, pickUp string, theirs rummy.Piece) []rummy.Event {
	picked := rummy.Event{Kind: pickUp, Seat: 1}
	if pickUp == rummy.KindTake {
		picked.Tile = mine
	}
	return []rummy.Event{
		{Kind: rummy.KindDraw, Tile: mine}, {Kind: rummy.KindDiscard, Tile: mine},
		picked, {Kind: rummy.KindDiscard, Seat: 1, Tile: theirs},
	}
}

func TestATakeIsReadAsHoldingAndWantingItsNeighbours(t *testing.T) {
	took := Trained().Outlook(Recall(konkanSight(78, exchange("7D", rummy.KindTake, "KC")...)))
	passed := Trained().Outlook(Recall(konkanSight(77, exchange("7D", rummy.KindDraw, "KC")...)))
	if next := took.Pack.Face("8D"); took.prospects[next].draw >= passed.prospects[next].draw {
		t.Errorf("8D is drawn with chance %v after 7D was taken, and %v after it was passed", took.prospects[next].draw, passed.prospects[next].draw)
	}
	if near := took.Pack.Face("9D"); took.feeds[near] <= passed.feeds[near] {
		t.Errorf("9D feeds %v after 7D was taken, and %v after it was passed", took.feeds[near], passed.feeds[near])
	}
}

func TestAfterAReshuffleTheStockIsTheOldPile(t *testing.T) {
	events := append(exchange("7D", rummy.KindDraw, "KC"), rummy.Event{Kind: rummy.KindReshuffle, Seat: 1})
	o := Trained().Outlook(Recall(konkanSight(2, events...)))
	turned, thrown, other := o.prospects[o.Pack.Face("2C")].draw, o.prospects[o.Pack.Face("7D")].draw, o.prospects[o.Pack.Face("9S")].draw
	if turned != thrown || turned < 20*other || o.Top != o.Pack.Face("KC") {
		t.Errorf("2C, 7D and 9S are drawn with chances %v, %v and %v, under %v", turned, thrown, other, o.Top)
	}
	if total := o.sum(everyPiece); math.Abs(float64(total.draw-1)) > 1e-4 || math.Abs(float64(total.offer-1)) > 1e-4 {
		t.Errorf("the chances add up to %+v", total)
	}
}
