package bots

import (
	"math/rand/v2"
	"strings"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/bots/internal/mind"
)

var (
	hintShow     = engine.Wording{Key: "rummy.hint.show", Text: "Showing the indicator's twin costs each opponent a point."}
	hintTakeWins = engine.Wording{Key: "rummy.hint.take_wins", Text: "{piece} completes your hand."}
	hintNearer   = engine.Wording{Key: "rummy.hint.take_nearer", Text: "{piece} brings you a step nearer to a win, as only {count} of the {unseen} unseen pieces would."}
	hintWider    = engine.Wording{Key: "rummy.hint.take_wider", Text: "With {piece}, the unseen pieces that bring you nearer rise from {before} to {count}."}
	hintShape    = engine.Wording{Key: "rummy.hint.take_shape", Text: "{piece} does more for your hand than an average draw."}
	hintNoTop    = engine.Wording{Key: "rummy.hint.draw_only", Text: "There is nothing to take."}
	hintNoNearer = engine.Wording{Key: "rummy.hint.draw_no_nearer", Text: "{piece} brings you no nearer to a win, and {count} of the {unseen} unseen pieces would."}
	hintDraw     = engine.Wording{Key: "rummy.hint.draw_better", Text: "An average draw does more for your hand than {piece}."}
	hintWins     = engine.Wording{Key: "rummy.hint.wins", Text: "Without {piece}, your fourteen win."}
	hintHoldOut  = engine.Wording{Key: "rummy.hint.hold_out", Text: "You could finish now, but the chance of a doubled finish is worth the risk of waiting."}
	hintSafer    = engine.Wording{Key: "rummy.hint.safer", Text: "Throwing {piece} would suit your own hand a little better, but is likelier to help the next player."}
	hintWaits    = engine.Wording{Key: "rummy.hint.waits", Text: "Then {count} of the {unseen} unseen pieces would complete your hand: {pieces}."}
	hintSteps    = engine.Wording{Key: "rummy.hint.steps", Text: "Then your distance from a win is {distance}, and {count} of the {unseen} unseen pieces would bring you nearer."}
)

func hint(s sight, _ *rand.Rand) (rummy.Move, engine.Phrase) {
	t := newTurn(s)
	if t.may(rummy.KindShow) {
		return show, hintShow.With()
	}
	outlook := mind.Trained().Outlook(t.Memory)
	move := t.masterMove(outlook)
	switch move.Kind {
	case rummy.KindTake:
		return move, t.whyTake()
	case rummy.KindDraw:
		return move, t.whyDraw()
	}
	return move, t.whyThrow(outlook, move)
}

func (t turn) name(piece meld.Piece) string { return string(t.Pack.Name(piece)) }

// helps counts the unseen pieces that would bring a hand nearer to a win.
func (t turn) helps(hand meld.Hand) int { return t.Unseen(t.Helpful(hand)) }

func (t turn) unseen() int { return t.Unseen(meld.AllFaces.With(meld.Wild)) }

func (t turn) whyTake() engine.Phrase {
	top, with := t.name(t.Top), t.Hand.With(t.Top)
	distance, spare := t.Rules.Discards(with)
	if distance == 0 {
		return hintTakeWins.With("piece", top)
	}
	before, after := t.helps(t.Hand), 0
	if distance < t.Rules.Distance(t.Hand) {
		return hintNearer.With("piece", top, "count", before, "unseen", t.unseen())
	}
	for piece := range spare.All() {
		after = max(after, t.helps(with.Without(piece)))
	}
	if after > before {
		return hintWider.With("piece", top, "before", before, "count", after)
	}
	return hintShape.With("piece", top)
}

func (t turn) whyDraw() engine.Phrase {
	switch {
	case t.Top == meld.None:
		return hintNoTop.With()
	case t.Rules.Wins(t.Hand) || t.Helpful(t.Hand).Has(t.Top):
		return hintDraw.With("piece", t.name(t.Top))
	}
	return hintNoNearer.With("piece", t.name(t.Top), "count", t.helps(t.Hand), "unseen", t.unseen())
}

func (t turn) whyThrow(outlook *mind.Outlook, move rummy.Move) engine.Phrase {
	piece := t.Pack.Face(move.Tile)
	kept := t.Hand.Without(piece)
	distance := t.Rules.Distance(kept)
	if distance == 0 {
		if t.ends(move) {
			return hintWins.With("piece", t.name(piece))
		}
		return hintHoldOut.With()
	}
	if selfish := outlook.SelfishDiscard(); selfish != piece && t.helps(t.Hand.Without(selfish)) > t.helps(kept) {
		return hintSafer.With("piece", t.name(selfish))
	}
	var waits []string
	for wait := range t.Helpful(kept).All() {
		if t.Unseen(meld.Faces(0).With(wait)) > 0 {
			waits = append(waits, t.name(wait))
		}
	}
	if distance == 1 && len(waits) > 0 {
		return hintWaits.With("count", t.helps(kept), "unseen", t.unseen(), "pieces", strings.Join(waits, " "))
	}
	return hintSteps.With("distance", distance, "count", t.helps(kept), "unseen", t.unseen())
}

// ends reports whether a throw that leaves a winning hand ends it, which under the Turkish rules
// only a finish does.
func (t turn) ends(throw rummy.Move) bool {
	return throw.Kind == rummy.KindFinish || !t.may(rummy.KindFinish)
}

func judge(s sight, played rummy.Move, rng *rand.Rand) verdict {
	t := newTurn(s)
	result, scale := verdict{Best: show, Unit: engine.UnitWinChance}, 1.0
	if t.Rules.SevenPairs {
		result.Unit, scale = engine.UnitPoints, float64(t.PointsPerWorth())
	}
	switch {
	case played.Kind == rummy.KindShow:
		return result
	case t.may(rummy.KindShow) && !t.Drawing(): // the last chance to show
		result.Cost = 1
		return result
	}
	outlook := mind.Trained().Outlook(t.Memory)
	result.Best = t.masterMove(outlook)
	if played.Kind == result.Best.Kind && played.Tile == result.Best.Tile {
		return result
	}
	gap, noise := outlook.Compare(t.line(outlook, result.Best), t.line(outlook, played), rng)
	result.Cost, result.Noise = scale*max(gap, 0), scale*noise
	return result
}

func (t turn) line(outlook *mind.Outlook, move rummy.Move) mind.Line {
	if t.Drawing() {
		return outlook.PickingUp(move.Kind == rummy.KindTake)
	}
	piece := t.Pack.Face(move.Tile)
	if line, wins := outlook.Finishing(piece); wins && t.ends(move) {
		return line
	}
	return outlook.Throwing(piece)
}
