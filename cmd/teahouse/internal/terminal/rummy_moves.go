package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"teahouse/engine/meld"
	"teahouse/engine/rummy"
)

func (b *rummyBoard) help() string {
	text := `  draw, take       from the stock, or the discard; d and t for short
  r7               discard that piece; * is the okey or a joker
  finish r7, show  where the rules have them`
	laying := `
  lay r1 r2 r3, g5 b5 k5
                   lay melds, with commas between them; in the same list:
    r4 on 2          lay off on meld #2; add low or high for a wildcard
    swap r7 on 2     give a piece for that meld's wildcard
    r5 * * as set    say what a meld is, where it could be either
    discard k9       end the turn in the same move
  back             put back the piece that you took`
	if b.view.Laying != nil {
		text += laying
	}
	if !b.usesTiles() {
		text = strings.NewReplacer("r1 r2 r3", "AH 2H 3H", "g5 b5 k5", "5S 5D 5C", "r4", "4H", "r5", "5H", "r7", "7H", "k9", "9C").Replace(text)
	}
	return text
}

func (b *rummyBoard) describe(raw json.RawMessage) string {
	var move rummy.Move
	switch {
	case json.Unmarshal(raw, &move) != nil:
		return string(raw)
	case move.Kind == rummy.KindLay && move.Discard != "":
		return "lay " + b.steps(move.Steps) + ", discard " + b.piece(move.Discard)
	case move.Kind == rummy.KindLay:
		return "lay " + b.steps(move.Steps)
	case move.Kind == rummy.KindPutBack:
		return "put back"
	case move.Kind == rummy.KindTake && b.takeable() != nil:
		return "take " + b.piece(*b.takeable())
	case move.Tile != "":
		return move.Kind + " " + b.piece(move.Tile)
	}
	return move.Kind
}

// takeable is the top of the one pile, or of the previous seat's.
func (b *rummyBoard) takeable() *rummy.Piece {
	piles := len(b.view.Tops)
	if piles == 0 || b.state.Seat == nil {
		return nil
	}
	return at(b.view.Tops, (*b.state.Seat+piles-1)%piles)
}

func (b *rummyBoard) steps(steps []rummy.Step) string {
	return strings.Join(each(steps, func(step rummy.Step) string {
		if step.Meld == nil {
			// Two natural pieces leave no doubt what a meld is.
			naturals := slices.DeleteFunc(slices.Clone(step.Pieces), b.isWild)
			if step.As == "" || step.As == rummy.MeldPair || len(naturals) > 1 {
				return b.row(step.Pieces)
			}
			return b.row(step.Pieces) + " as " + step.As
		}
		text := strings.TrimSpace(fmt.Sprintf("%s on #%d %s", b.piece(step.Tile), *step.Meld+1, step.End))
		if step.Kind == rummy.StepSwap {
			return "swap " + text
		}
		return text
	}), ", ")
}

func (b *rummyBoard) isWild(piece rummy.Piece) bool { return b.face(piece) == meld.Wild }

func isBreak(r rune) bool { return strings.ContainsRune(",;|/[]،؛", r) }

func (b *rummyBoard) parse(line string) (any, error) {
	words := strings.Fields(line)
	switch at(words, 0) {
	case "draw", "d":
		return rummy.Move{Kind: rummy.KindDraw}, nil
	case "take", "t":
		return rummy.Move{Kind: rummy.KindTake}, nil
	case "put", "back", "putback":
		return rummy.Move{Kind: rummy.KindPutBack}, nil
	case "show":
		return rummy.Move{Kind: rummy.KindShow}, nil
	case "finish", "f":
		return b.throw(rummy.KindFinish, words[1:])
	case "discard", "x":
		return b.throw(rummy.KindDiscard, words[1:])
	case "lay", "open", "meld":
		return b.parseLay(strings.Join(words[1:], " "))
	}
	if len(words) > 1 && b.view.Laying != nil {
		return b.parseLay(line)
	}
	return b.throw(rummy.KindDiscard, words)
}

func (b *rummyBoard) throw(kind string, words []string) (move rummy.Move, err error) {
	if len(words) != 1 {
		return move, fmt.Errorf("name one piece to %s", kind)
	}
	move.Kind = kind
	move.Tile, err = b.parsePiece(words[0])
	return move, err
}

func (b *rummyBoard) parsePiece(word string) (rummy.Piece, error) {
	if word == "*" || word == "okey" {
		return rummy.PackOf(b.view).Name(meld.Wild), nil
	}
	if b.usesTiles() {
		return rummy.ParseTile(strings.TrimSuffix(word, "*"))
	}
	return rummy.ParseCard(strings.TrimSuffix(word, "*"))
}

func (b *rummyBoard) parseLay(line string) (any, error) {
	move := rummy.Move{Kind: rummy.KindLay}
	for part := range strings.FieldsFuncSeq(line, isBreak) {
		var step rummy.Step
		var err error
		switch words := strings.Fields(part); {
		case len(words) == 0:
			continue
		case words[0] == "discard" || words[0] == "x":
			discard, err := b.throw(rummy.KindDiscard, words[1:])
			if move.Discard = discard.Tile; err != nil {
				return nil, err
			}
			continue
		case words[0] == "swap":
			step, err = b.parseOnMeld(rummy.StepSwap, words[1:])
		case slices.Contains(words, "on"):
			step, err = b.parseOnMeld(rummy.StepLayOff, words)
		default:
			step, err = b.parseMeld(words)
		}
		if err != nil {
			return nil, err
		}
		move.Steps = append(move.Steps, step)
	}
	return move, nil
}

func (b *rummyBoard) parseMeld(words []string) (rummy.Step, error) {
	step := rummy.Step{Kind: rummy.StepMeld}
	if last := len(words) - 1; last > 1 && words[last-1] == "as" && (words[last] == rummy.MeldSet || words[last] == rummy.MeldRun) {
		step.As, words = words[last], words[:last-1]
	}
	for _, word := range words {
		piece, err := b.parsePiece(word)
		if err != nil {
			return step, err
		}
		step.Pieces = append(step.Pieces, piece)
	}
	// Only a wildcard's place carries meaning, so other melds may be typed in any order.
	if !slices.ContainsFunc(step.Pieces, b.isWild) {
		slices.SortStableFunc(step.Pieces, func(p, q rummy.Piece) int { return b.face(p).Number() - b.face(q).Number() })
		if first, second := b.face(step.Pieces[0]), b.face(at(step.Pieces, 1)); first.Number() == 1 && second.Number() > 2 {
			step.Pieces = append(step.Pieces[1:], step.Pieces[0])
		}
	}
	return step, nil
}

func (b *rummyBoard) parseOnMeld(kind string, words []string) (step rummy.Step, err error) {
	number, err := strconv.Atoi(strings.TrimPrefix(at(words, 2), "#"))
	end := at(words, 3)
	if err != nil || number < 1 || words[1] != "on" || len(words) > 4 || !slices.Contains([]string{"", rummy.EndLow, rummy.EndHigh}, end) {
		return step, errors.New("write the piece, on, the meld's number, and then low or high if you like")
	}
	step = rummy.Step{Kind: kind, Meld: new(number - 1), End: end}
	if step.Tile, err = b.parsePiece(words[0]); err == nil && end == "" && kind == rummy.StepLayOff {
		step.End = b.endFor(step.Tile, number-1)
	}
	return step, err
}

// endFor is the end of a run at which a piece belongs, and empty for any other meld.
func (b *rummyBoard) endFor(piece rummy.Piece, place int) string {
	if b.view.Laying == nil || at(b.view.Laying.Melds, place).Kind != rummy.MeldRun {
		return ""
	}
	run, number := b.view.Laying.Melds[place], b.face(piece).Number()
	high := run.Low + len(run.Pieces) - 1
	switch {
	case b.isWild(piece) && high >= 13 && run.Low > 1:
		return rummy.EndLow
	case b.isWild(piece) || number > high || number == 1 && b.view.HighOne && 13-high < run.Low-2:
		return rummy.EndHigh
	}
	return rummy.EndLow
}
