package laybots

import (
	"math"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/advice"
)

var (
	konkanTakeWins = engine.Wording{Key: "konkan.hint.take_wins", Text: "Take {piece}, and you can make konkan."}
	konkanTake     = engine.Wording{Key: "konkan.hint.take", Text: "{piece} brings your konkan nearer."}
	konkanDraw     = engine.Wording{Key: "konkan.hint.draw", Text: "{piece} brings your konkan no nearer, so draw."}
	konkanNotYet   = engine.Wording{Key: "konkan.hint.not_yet", Text: "{piece} is not enough to give up opening for. Draw, and keep both ways open."}
	konkanGo       = engine.Wording{Key: "konkan.hint.go", Text: "Your hand is near a run of ten and a group. Keep {piece} and go for konkan."}
	konkanGoWins   = engine.Wording{Key: "konkan.hint.go_wins", Text: "You have the run of ten and a group. Go for konkan, and your discard wins."}
	konkanLock     = engine.Wording{Key: "konkan.hint.lock", Text: "Lock with {piece}, and your konkan needs a group of only three."}
	konkanLockWins = engine.Wording{Key: "konkan.hint.lock_wins", Text: "Lock with {piece}, and your discard makes konkan."}
	konkanWins     = engine.Wording{Key: "konkan.hint.wins", Text: "Throw {piece}, and you have made konkan."}
	konkanWaits    = engine.Wording{Key: "konkan.hint.waits", Text: "Throw {piece}. Then {wanted} would make your konkan."}
	konkanSpare    = engine.Wording{Key: "konkan.hint.spare", Text: "Your run of ten and your group can do without {piece}."}
	konkanHold     = engine.Wording{Key: "konkan.hint.hold", Text: "You could go out now. Throw {piece} instead: if the hand lasts one more round, take any discard and make konkan."}
	konkanKeep     = engine.Wording{Key: "konkan.hint.keep", Text: "Your hand is near a run of ten and a group, so keep it off the table for now. Throw {piece}."}
	konkanOnlyOut  = engine.Wording{Key: "konkan.hint.only_out", Text: "You have had your one discard from that player, and {piece} would not take you out."}
	konkanFigures  = engine.Wording{Key: "konkan.hint.figures", Text: "Tiles that you would still lack: {distance}. The chance of making konkan is roughly {percent}%."}
)

// konkanHint is the master's move and its reason, if going for konkan decides it.
func (d *decision) konkanHint() (rummy.Move, engine.Phrase, bool) {
	move, decided := d.konkanMove(engine.LevelMaster)
	switch {
	case !decided || d.drawing && d.top == meld.None:
	case d.MayGoForKonkan():
		return move, d.whyKonkan(move), true
	case move.Kind == rummy.KindDraw:
		return move, konkanOnlyOut.With("piece", d.name(d.top)), true
	case move.Kind == rummy.KindPutBack:
		return move, konkanOnlyOut.With("piece", d.name(d.Taken)), true
	}
	return move, engine.Phrase{}, false
}

func (d *decision) whyKonkan(move rummy.Move) engine.Phrase {
	p, piece, wins, nears := &d.position, string(move.Tile), konkanWins, konkanSpare
	switch move.Kind {
	case rummy.KindDraw:
		if d.taking(d.top).nearestTurn().distance < d.konkanDistance() {
			return konkanNotYet.With("piece", d.name(d.top))
		}
		return konkanDraw.With("piece", d.name(d.top))
	case rummy.KindTake:
		p, piece, wins, nears = d.taking(d.top), d.name(d.top), konkanTakeWins, konkanTake
	case rummy.KindKonkan:
		piece, wins, nears = d.name(d.Taken), konkanGoWins, konkanGo
	case rummy.KindLock:
		piece, wins, nears = string(move.Steps[0].Tile), konkanLockWins, konkanLock
	default:
		if !d.GoesForKonkan() && d.konkanDistance() == 0 {
			return konkanHold.With("piece", piece)
		} else if !d.GoesForKonkan() {
			return konkanKeep.With("piece", piece)
		}
	}
	turn := p.likeliestTurn()
	if turn.distance == 0 {
		return wins.With("piece", piece)
	}
	reason := nears.With("piece", piece)
	if move.Kind == rummy.KindDiscard && turn.distance == 1 {
		if wanted, _ := p.throwing(turn.discard).wantedForKonkan(); wanted != 0 {
			reason = advice.Voice{Pack: d.pack}.Wanting(konkanWaits, wanted, "piece", piece)
		}
	}
	return reason.BackedBy(konkanFigures.With("distance", turn.distance, "percent", int(math.Round(100*turn.chance))))
}
