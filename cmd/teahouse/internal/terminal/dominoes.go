package terminal

import (
	"encoding/json"
	"fmt"
	"strings"

	"teahouse/engine"
	"teahouse/engine/dominoes"
	"teahouse/protocol"
)

type dominoesBoard struct {
	*Screen
	state  protocol.State
	view   dominoes.View
	legal  []dominoes.Move
	events []dominoes.Event
}

func (b *dominoesBoard) help() string {
	return `  6-4 left         play a tile; the end is needed only if it fits both
  draw, pass       when nothing fits`
}

func domino[T ~string](tile T) string { return "[" + strings.Replace(string(tile), "-", "|", 1) + "]" }

func (b *dominoesBoard) pieces(hand []string) []string { return each(hand, domino) }

func (b *dominoesBoard) story() []string {
	return each(b.events, func(event dominoes.Event) string {
		who := nameOf(b.state, event.Seat)
		switch {
		case event.Kind == dominoes.KindDeal:
			return "A new deal. " + who + " will lead."
		case event.Kind == dominoes.KindPlay && len(b.view.Line) == 1:
			return who + " opened with " + domino(event.Tile) + "."
		case event.Kind == dominoes.KindPlay:
			return who + " played " + domino(event.Tile) + " on the " + event.End + "."
		case event.Kind == dominoes.KindPass:
			return who + " passed."
		case event.Tile != "":
			return who + " drew " + domino(event.Tile) + "."
		}
		return who + " drew."
	})
}

func (b *dominoesBoard) draw() {
	drawSeats(b.Screen, b.state, func(seat engine.Seat) []string { return []string{fmt.Sprint(at(b.view.Counts, seat), " held")} })
	b.field("stock", fmt.Sprint(b.view.Stock))
	if line := each(b.view.Line, domino); len(line) > 0 {
		line[0], line[len(line)-1] = b.paint(gold, line[0]), b.paint(gold, line[len(line)-1])
		b.field("line", line...)
	}
	if b.view.Pips != nil {
		b.field("hand", append(each(b.view.Hand, domino), b.paint(faint, fmt.Sprintf("(%d pips)", *b.view.Pips)))...)
	}
}

func (b *dominoesBoard) offers() ([]json.RawMessage, string) { return b.state.Legal, "" }

func (b *dominoesBoard) describe(raw json.RawMessage) string {
	var move dominoes.Move
	switch {
	case json.Unmarshal(raw, &move) != nil:
		return string(raw)
	case move.Kind != dominoes.KindPlay:
		return move.Kind
	case len(b.view.Line) == 0:
		return string(move.Tile)
	}
	return string(move.Tile) + " " + move.End
}

func (b *dominoesBoard) parse(line string) (any, error) {
	move := dominoes.Move{Kind: dominoes.KindPlay}
	var halves []rune
	for word := range strings.FieldsSeq(line) {
		switch word {
		case "draw", "d":
			return dominoes.Move{Kind: dominoes.KindDraw}, nil
		case "pass", "p":
			return dominoes.Move{Kind: dominoes.KindPass}, nil
		case "left", "l":
			move.End = dominoes.Left
		case "right", "r":
			move.End = dominoes.Right
		}
		for _, r := range word {
			if r >= '0' && r <= '9' {
				halves = append(halves, r)
			}
		}
	}
	if len(halves) != 2 || max(halves[0], halves[1]) > '6' {
		return nil, fmt.Errorf("%s is no domino, such as 6-4", engine.Quote(line))
	}
	move.Tile = dominoes.Tile([]rune{max(halves[0], halves[1]), '-', min(halves[0], halves[1])})
	if move.End != "" {
		return move, nil
	}
	return b.onItsEnd(move)
}

// onItsEnd picks the end at which a tile fits. If it fits neither, the server will say so.
func (b *dominoesBoard) onItsEnd(move dominoes.Move) (any, error) {
	var fitting []dominoes.Move
	for _, legal := range b.legal {
		if legal.Tile == move.Tile {
			fitting = append(fitting, legal)
		}
	}
	if len(fitting) > 1 {
		return nil, fmt.Errorf("%s fits both ends, so add left or right", move.Tile)
	}
	move.End = dominoes.Right
	return append(fitting, move)[0], nil
}
