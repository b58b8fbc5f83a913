package terminal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"teahouse/engine"
	"teahouse/protocol"
)

// board is one state of one family of games, in words.
type board interface {
	// story tells the events that led here.
	story() []string
	// draw prints the position.
	draw()
	// pieces paints a hand.
	pieces(hand []string) []string
	// offers is the moves worth a number, and a line on how to type the others.
	offers() (moves []json.RawMessage, advice string)
	// describe words a move so that parse reads it back.
	describe(move json.RawMessage) string
	parse(line string) (move any, err error)
	help() string
}

// newBoard is nil before the first deal.
func newBoard(screen *Screen, state protocol.State) (board, error) {
	if state.Phase == protocol.PhaseWaiting {
		return nil, nil
	}
	switch state.Game {
	case "dominoes":
		b := &dominoesBoard{Screen: screen, state: state}
		return b, decodeGame(state, &b.view, &b.legal, &b.events)
	case "okey", "konkan":
		b := &rummyBoard{Screen: screen, state: state}
		return b, decodeGame(state, &b.view, &b.legal, &b.events)
	}
	return nil, fmt.Errorf("this version cannot show the game %q", state.Game)
}

func decodeGame(state protocol.State, view, legal, events any) error {
	raw, err := json.Marshal([]any{state.View, state.Legal, state.Events})
	if err != nil {
		return err
	}
	return json.Unmarshal(raw, &[]any{view, legal, events})
}

func isMine(state protocol.State, seat engine.Seat) bool {
	return state.Seat != nil && *state.Seat == seat
}

func nameOf(state protocol.State, seat engine.Seat) string {
	switch {
	case isMine(state, seat):
		return "You"
	case seat < 0 || seat >= len(state.Seats) || state.Seats[seat] == nil:
		return fmt.Sprint("Seat ", seat+1)
	}
	return state.Seats[seat].Name
}

func namesOf(state protocol.State, seats []engine.Seat) string {
	return strings.Join(each(seats, func(seat engine.Seat) string { return nameOf(state, seat) }), " and ")
}

func each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// at is a list's item, or nothing if the server sent too few.
func at[T any](items []T, place int) (item T) {
	if place >= 0 && place < len(items) {
		item = items[place]
	}
	return item
}

// drawSeats prints a line for each seat, with what the game adds to it.
func drawSeats(screen *Screen, state protocol.State, details func(engine.Seat) []string) {
	widest := 0
	for seat := range state.Seats {
		widest = max(widest, columns(nameOf(state, seat)))
	}
	for seat, occupant := range state.Seats {
		label, name := fmt.Sprint("seat ", seat+1), nameOf(state, seat)
		if occupant == nil {
			screen.field(label, screen.paint(faint, "free"))
			continue
		}
		items := append([]string{screen.paint(bold, name) + strings.Repeat(" ", widest-columns(name)+1)}, details(seat)...)
		if notes := notesOn(state, seat); len(notes) > 0 {
			items = append(items, screen.paint(faint, "("+strings.Join(notes, ", ")+")"))
		}
		screen.field(label, items...)
	}
}

func notesOn(state protocol.State, seat engine.Seat) (notes []string) {
	occupant := state.Seats[seat]
	if occupant.Bot != "" {
		notes = append(notes, difficulty(occupant.Bot)+" bot")
	}
	if occupant.Program {
		notes = append(notes, "outside bot")
	}
	if occupant.Away {
		notes = append(notes, "a bot stands in")
	} else if occupant.Absent {
		notes = append(notes, "absent")
	}
	for team, members := range state.Teams {
		if slices.Contains(members, seat) {
			notes = append(notes, fmt.Sprint("team ", team+1))
		}
	}
	if len(state.Sheet) > 0 {
		notes = append(notes, fmt.Sprint("score ", at(state.Sheet[len(state.Sheet)-1].Scores, seat)))
	}
	return notes
}

func sameSeats(a, b protocol.State) bool {
	first, _ := json.Marshal([]any{a.Seats, a.Host})
	second, _ := json.Marshal([]any{b.Seats, b.Host})
	return string(first) == string(second)
}
