package laybots

import (
	"slices"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/lay"
)

var (
	hintOnlyDraw  = engine.Wording{Key: "lay.hint.only_draw", Text: "There is nothing that you may take, so draw."}
	hintUnusable  = engine.Wording{Key: "lay.hint.unusable", Text: "You could not lay {piece} this turn, so draw."}
	hintTooSoon   = engine.Wording{Key: "lay.hint.too_soon", Text: "Taking {piece} would force you to lay it now. Draw, and keep your options."}
	hintTakeOut   = engine.Wording{Key: "lay.hint.take_out", Text: "With {piece} you can go out."}
	hintTakeOpen  = engine.Wording{Key: "lay.hint.take_open", Text: "With {piece} you can open."}
	hintTakeLay   = engine.Wording{Key: "lay.hint.take_lay", Text: "You can put {piece} on the table at once."}
	hintPutBack   = engine.Wording{Key: "lay.hint.put_back", Text: "No lay can use {piece}, so put it back."}
	hintOut       = engine.Wording{Key: "lay.hint.out", Text: "This takes you out."}
	hintOpen      = engine.Wording{Key: "lay.hint.open", Text: "These melds make {points}, and you need {need}."}
	hintOpenPairs = engine.Wording{Key: "lay.hint.open_pairs", Text: "Your {count} pairs are enough to open."}
	hintSwap      = engine.Wording{Key: "lay.hint.swap", Text: "Giving {piece} wins you a wildcard from the table."}
	hintShed      = engine.Wording{Key: "lay.hint.shed", Text: "This brings your hand down to {count} pieces before you discard."}
	hintWait      = engine.Wording{Key: "lay.hint.wait", Text: "You could lay now, but that can wait. Throw {piece}, and give the others nothing new to lay off on."}
	hintWithhold  = engine.Wording{Key: "lay.hint.withhold", Text: "Throw {piece}: the next seat is more likely to profit from {pieces}."}
	hintPenalty   = engine.Wording{Key: "lay.hint.penalty", Text: "Throw {piece}. Throwing {pieces} would cost a penalty of {points}."}
	hintLonely    = engine.Wording{Key: "lay.hint.lonely", Text: "Throw {piece}: no unseen piece, wildcards apart, would meld it with another of your loose pieces."}
	hintBestTried = engine.Wording{Key: "lay.hint.best_tried", Text: "Throwing {piece} is expected to cost you least."}
)

func (d *decision) hint() (rummy.Move, engine.Phrase) {
	if move, reason, decided := d.konkanHint(); decided {
		return move, reason
	}
	if d.drawing {
		move := d.master()
		return move, d.whyPickUp(move.Kind == rummy.KindTake)
	}
	best := d.valuer().best(&d.position)
	move := d.move(best.Plan)
	switch {
	case move.Kind == rummy.KindPutBack:
		return move, hintPutBack.With("piece", d.name(d.Taken))
	case move.Discard != "" || move.Kind == rummy.KindDiscard && d.Hand.Len() == 1:
		return move, hintOut.With()
	case move.Kind == rummy.KindLay:
		return move, d.whyLay(best.Steps)
	}
	return move, d.whyDiscard(best.Discard)
}

func (d *decision) name(piece meld.Piece) string { return string(d.pack.Name(piece)) }

func (d *decision) whyPickUp(take bool) engine.Phrase {
	if d.top == meld.None {
		return hintOnlyDraw.With()
	}
	why := hintTakeLay
	switch plans := d.taking(d.top).Plans(); {
	case len(plans) == 0:
		why = hintUnusable
	case !take:
		why = hintTooSoon
	case plans[0].Discard != meld.None:
		why = hintTakeOut
	case d.Opened() == lay.Unopened:
		why = hintTakeOpen
	}
	return why.With("piece", d.name(d.top))
}

func (d *decision) whyLay(steps []lay.Step) engine.Phrase {
	way, worth, _ := d.Appraise(steps)
	swap := slices.IndexFunc(steps, func(step lay.Step) bool { return step.Action == lay.Swap })
	switch opening := d.Opened() == lay.Unopened; {
	case opening && way == lay.WithPairs:
		return hintOpenPairs.With("count", worth)
	case opening:
		return hintOpen.With("points", worth, "need", d.Need(d.Seat, way))
	case swap >= 0:
		return hintSwap.With("piece", d.name(steps[swap].Piece))
	}
	return hintShed.With("count", d.playing(steps).Hand.Len())
}

func (d *decision) whyDiscard(discard meld.Piece) engine.Phrase {
	piece, keep := d.name(discard), d.keepers()
	costly, fitting := keep.costly&keep.loose.Faces(), keep.fitting&keep.loose.Faces()
	switch {
	case len(d.Plans()) > 0:
		return hintWait.With("piece", piece)
	case costly != 0 && !keep.costly.Has(discard):
		return hintPenalty.With("piece", piece, "pieces", d.name(costly.First()), "points", d.DiscardPenalty)
	case fitting != 0 && !keep.fitting.Has(discard) && d.Seats[d.next()].Opened != lay.Unopened:
		return hintWithhold.With("piece", piece, "pieces", d.name(fitting.First()))
	case !keep.forPairs && keep.loose.Faces().Has(discard) && keep.loose.Len() > 1 && keep.loose.Wilds() == 0 && keep.outs(discard) == 0:
		return hintLonely.With("piece", piece)
	}
	return hintBestTried.With("piece", piece)
}
