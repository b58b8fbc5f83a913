package bots

import (
	"slices"
	"strconv"
	"strings"

	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

const handSize = 14

// turn is a sight in the search's terms.
type turn struct {
	sight
	rules meld.Rules
	hand  meld.Hand
	// top is the piece that may be taken, if any.
	top meld.Piece
}

func newTurn(s sight) turn {
	t := turn{sight: s, rules: meld.Rules{HighOne: s.View.HighOne, SevenPairs: s.Setup.Rules == "turkish"}}
	for _, piece := range s.View.Hand {
		t.hand.Add(t.face(piece))
	}
	if _, ok := t.listed(rummy.KindTake); ok {
		piles := len(s.View.Tops)
		t.top = t.face(*s.View.Tops[(s.Seat+piles-1)%piles])
	}
	return t
}

func (t turn) face(piece rummy.Piece) meld.Piece {
	switch piece {
	case t.View.Okey, "JK":
		return meld.Wild
	case "fj":
		piece = t.View.Okey
	}
	name := string(piece)
	if t.View.Okey != "" {
		number, _ := strconv.Atoi(name[1:])
		return meld.Face(strings.IndexByte("rgbk", name[0]), number)
	}
	return meld.Face(strings.IndexByte("SHDC", name[len(name)-1]), strings.IndexByte("A234567891JQK", name[0])+1)
}

func (t turn) drawing() bool { return t.hand.Len() == handSize }

func (t turn) listed(kind string) (rummy.Move, bool) {
	at := slices.IndexFunc(t.Legal, func(move rummy.Move) bool { return move.Kind == kind })
	if at < 0 {
		return rummy.Move{}, false
	}
	return t.Legal[at], true
}

func (turn) pickUp(take bool) rummy.Move {
	if take {
		return rummy.Move{Kind: rummy.KindTake}
	}
	return rummy.Move{Kind: rummy.KindDraw}
}

func (t turn) discard(piece meld.Piece) rummy.Move {
	at := slices.IndexFunc(t.View.Hand, func(held rummy.Piece) bool { return t.face(held) == piece })
	return rummy.Move{Kind: rummy.KindDiscard, Tile: t.View.Hand[at]}
}

// finish throws a piece that wins, and says so where winning is a move of its own.
func (t turn) finish(piece meld.Piece) rummy.Move {
	move := t.discard(piece)
	if _, declared := t.listed(rummy.KindFinish); declared {
		move.Kind = rummy.KindFinish
	}
	return move
}
