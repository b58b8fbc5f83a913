package bots

import (
	"math"
	"strings"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

var (
	onlyPlay      = engine.Wording{Key: "dominoes.hint.only", Text: "It is the only tile that you can play."}
	mustDraw      = engine.Wording{Key: "dominoes.hint.draw", Text: "None of your tiles fits, so you draw."}
	mustPass      = engine.Wording{Key: "dominoes.hint.pass", Text: "None of your tiles fits and there is nothing to draw, so you pass."}
	goesOut       = engine.Wording{Key: "dominoes.hint.out", Text: "It is your last tile."}
	winsByForce   = engine.Wording{Key: "dominoes.hint.forced_win", Text: "The boneyard is empty, so their tiles are known: this wins against any defence."}
	drawsByForce  = engine.Wording{Key: "dominoes.hint.forced_draw", Text: "The boneyard is empty, so their tiles are known: this holds at least a draw."}
	needsMistake  = engine.Wording{Key: "dominoes.hint.lost", Text: "The boneyard is empty, so their tiles are known: they win unless they go wrong."}
	blocksLine    = engine.Wording{Key: "dominoes.hint.blocks", Text: "This blocks the line, and counting pips is your best prospect."}
	holdsAll      = engine.Wording{Key: "dominoes.hint.holds_all", Text: "Nobody else can follow this, and you still have {held}."}
	lacksBoth     = engine.Wording{Key: "dominoes.hint.lacks_both", Text: "The next player has shown that they hold no {first} and no {second}."}
	lacksOne      = engine.Wording{Key: "dominoes.hint.lacks", Text: "This leaves a {number}, and the next player has shown that they hold none."}
	sparesMate    = engine.Wording{Key: "dominoes.hint.partner", Text: "This covers the {number}, which your partner has shown that they lack."}
	followsUp     = engine.Wording{Key: "dominoes.hint.follow", Text: "You could follow this with {held}."}
	hardToFollow  = engine.Wording{Key: "dominoes.hint.hard", Text: "Few tiles can follow this, so the next player may be stuck."}
	hardToScore   = engine.Wording{Key: "dominoes.hint.guards", Text: "This leaves the next player few ways to score."}
	closeTo       = engine.Wording{Key: "dominoes.hint.close_to", Text: "{held} would be about as good."}
	turnsOutWell  = engine.Wording{Key: "dominoes.hint.better", Text: "This is the play that tends to turn out best."}
	shedsDouble   = engine.Wording{Key: "dominoes.hint.double", Text: "A double fits only one number, so play it while you can."}
	tooClose      = engine.Wording{Key: "dominoes.hint.close", Text: "There is little to choose between this and the next best play."}
	bestByForce   = engine.Wording{Key: "dominoes.hint.forced_best", Text: "The boneyard is empty, so their tiles are known: no play does better against the best defence."}
	scoresNow     = engine.Wording{Key: "dominoes.hint.scores", Text: "This makes the ends add up to {points}, which you score."}
	offersNothing = engine.Wording{Key: "dominoes.hint.safe", Text: "No tile that the next player could hold scores after this."}

	// The figures behind them.
	keepsLong     = engine.Wording{Key: "dominoes.hint.long", Text: "The ends that this leaves fit {count} of your other tiles."}
	fewReplies    = engine.Wording{Key: "dominoes.hint.few_replies", Text: "The ends that this leaves fit only {count} of the {unseen} tiles you have not seen."}
	winsMore      = engine.Wording{Key: "dominoes.hint.chance", Text: "Played out, this won {best}% of the time, and the next best play {other}%."}
	winsMatchMore = engine.Wording{Key: "dominoes.hint.match", Text: "The target is near: this wins the match about {best}% of the time, and the next best play {other}%."}
	offersFewer   = engine.Wording{Key: "dominoes.hint.safer", Text: "Only {count} of the tiles you have not seen would score after this."}
	scoresMore    = engine.Wording{Key: "dominoes.hint.points", Text: "Played out, this came {points} points a hand ahead of the next best play."}
)

func (s *search) reason() engine.Phrase {
	best := s.lines[0]
	switch {
	case len(s.lines) == 1:
		return onlyPlay.With()
	case s.solved && s.stakes.aim != forTheHand:
		return bestByForce.With()
	case s.solved && best.certain == 1:
		return winsByForce.With()
	case s.solved && best.certain == drawWorth:
		return drawsByForce.With()
	case s.solved:
		return needsMistake.With()
	}
	other := s.lines[1]
	gap, standardError := best.lead(other)
	if gap <= 2*standardError {
		return nearly(best.play, other.play)
	}
	if reason, found := s.contrast(best.play, other.play); found {
		return reason
	}
	percent := func(l line) int { return int(math.Round(100 * mean(l.batches[:len(other.batches)]))) }
	switch points := math.Round(10*gap) / 10; {
	case s.stakes.aim == forPoints && points > 0:
		return turnsOutWell.With().BackedBy(scoresMore.With("points", points))
	case s.stakes.aim == forTheMatch && percent(best) > percent(other):
		return turnsOutWell.With().BackedBy(winsMatchMore.With("best", percent(best), "other", percent(other)))
	case s.stakes.aim == forTheHand && percent(best) > percent(other):
		return turnsOutWell.With().BackedBy(winsMore.With("best", percent(best), "other", percent(other)))
	default:
		return nearly(best.play, other.play)
	}
}

func nearly(best, other dominoes.Move) engine.Phrase {
	if best.Tile == other.Tile {
		return tooClose.With()
	}
	return closeTo.With("held", string(other.Tile))
}

// reasonOver sets the best play against the one that was made, which need not be the runner-up.
func (s *search) reasonOver(played dominoes.Move) engine.Phrase {
	if s.solved {
		return s.reason()
	}
	if reason, found := s.contrast(s.lines[0].play, played); found {
		return reason
	}
	return turnsOutWell.With()
}

func names(tiles bones.Set) string {
	var all []string
	for tile := range tiles.Bones() {
		all = append(all, tile.String())
	}
	return strings.Join(all, " ")
}

func (s *lineModel) contrast(bestPlay, otherPlay dominoes.Move) (reason engine.Phrase, found bool) {
	best, other := s.moveOf(bestPlay), s.moveOf(otherPlay)
	next := s.lacks[s.after(1)]
	lacked := func(m move) int { return next.count(m.opened) + next.count(m.kept) }
	replies := func(m move) int { return (s.unseen() & m.fits()).Len() }
	left := func(m move) bones.Set { return s.hand &^ m.tile.Set() & m.fits() }
	follows := func(m move) int { return left(m).Len() }
	covered := best.tile.Other(best.opened)
	switch {
	case replies(best) == 0 && follows(best) == 0:
		return blocksLine.With(), true
	case replies(best) == 0 && replies(other) > 0:
		return holdsAll.With("held", names(left(best))), true
	case lacked(best) > lacked(other) && lacked(best) == 2 && best.opened != best.kept:
		return lacksBoth.With("first", int(best.opened), "second", int(best.kept)), true
	case lacked(best) > lacked(other) && next.count(best.opened) == 1:
		return lacksOne.With("number", int(best.opened)), true
	case lacked(best) > lacked(other):
		return lacksOne.With("number", int(best.kept)), true
	case s.seats == mostSeats && s.lacks[s.after(2)].count(covered) == 1 && !shows(best, covered) && shows(other, covered):
		return sparesMate.With("number", int(covered)), true
	case bones.Doubles.Has(best.tile) && !bones.Doubles.Has(other.tile):
		return shedsDouble.With(), true
	case follows(best) > max(1, follows(other)):
		return followsUp.With("held", names(left(best))).BackedBy(keepsLong.With("count", follows(best))), true
	case replies(best) < min(replies(other), s.unseen().Len()/3):
		return hardToFollow.With().BackedBy(fewReplies.With("count", replies(best), "unseen", s.unseen().Len())), true
	}
	return engine.Phrase{}, false
}

func shows(m move, number uint8) bool { return m.opened == number || m.kept == number }

func (m *crossModel) contrast(bestPlay, otherPlay dominoes.Move) (reason engine.Phrase, found bool) {
	best, other := m.placingOf(bestPlay), m.placingOf(otherPlay)
	unseen, next := bones.All&^(m.gone|m.hand), m.lacks[m.after(1)]
	afterBest, afterOther := m.crossBoard, m.crossBoard
	afterBest.lay(best)
	afterOther.lay(other)
	offers, otherOffers := afterBest.scoring(unseen), afterOther.scoring(unseen)
	switch {
	case m.scores(best) > m.scores(other):
		return scoresNow.With("points", m.scores(best)), true
	case afterBest.Fits()&^afterBest.gone == 0:
		return blocksLine.With(), true
	case afterBest.Fits()&unseen == 0 && afterOther.Fits()&unseen != 0:
		return holdsAll.With("held", names(afterBest.Fits()&m.hand&^best.tile.Set())), true
	case offers&^next.tiles() == 0 && otherOffers&^next.tiles() != 0:
		return offersNothing.With(), true
	case offers != 0 && offers.Len() < otherOffers.Len()-1:
		return hardToScore.With().BackedBy(offersFewer.With("count", offers.Len())), true
	case best.tile.Double() && !other.tile.Double():
		return shedsDouble.With(), true
	}
	return engine.Phrase{}, false
}

// scoring is those of some tiles that would score if they were laid now.
func (b *crossBoard) scoring(tiles bones.Set) (scoring bones.Set) {
	var room [mostPlacings]placing
	for _, p := range b.placings(tiles, &room) {
		if b.scores(p) > 0 {
			scoring |= p.tile.Set()
		}
	}
	return scoring
}
