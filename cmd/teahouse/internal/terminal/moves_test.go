package terminal

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/engine/games"
	"teahouse/protocol"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// seated is a session that has been sent this state, and what it prints.
func seated(t *testing.T, state protocol.State) (*Session, *bytes.Buffer) {
	t.Helper()
	var out bytes.Buffer
	s := &Session{Screen: NewScreen(strings.NewReader(""), &out)}
	s.state.Commitment = state.Commitment
	must(t, s.onState(t.Context(), state))
	return s, &out
}

func stateOf(t *testing.T, setup engine.Setup, play engine.Play) (state protocol.State) {
	raw, err := json.Marshal(protocol.StateOf[any, any, any]{
		Game: setup.Game, Phase: protocol.PhasePlaying, Seat: new(play.Turn()), Seats: make([]*protocol.Occupant, setup.Seats),
		View: play.View(play.Turn()), Legal: play.Legal(), Events: play.Events(play.Turn()), Settings: protocol.Settings{Assist: true},
	})
	must(t, err)
	must(t, json.Unmarshal(raw, &state))
	return state
}

func TestEveryMoveAsShownCanBeTypedBack(t *testing.T) {
	catalogue := games.Catalogue()
	for _, game := range catalogue {
		for _, rules := range game.RuleSets {
			_, setup, err := catalogue.Resolve(engine.Setup{Game: game.Name, Rules: rules.Name})
			must(t, err)
			for seed := range byte(3) {
				typeAHand(t, rules, setup, seed)
			}
		}
	}
}

// typeAHand plays a hand twice, once by a bot's moves and once by typing their descriptions.
func typeAHand(t *testing.T, rules *engine.RuleSet, setup engine.Setup, seed byte) {
	direct, typed := rules.Deal(setup, engine.Standing{}, engine.Seed{seed}), rules.Deal(setup, engine.Standing{}, engine.Seed{seed})
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	for direct.Turn() != engine.Nobody {
		s, out := seated(t, stateOf(t, setup, direct))
		if len(s.menu) == 0 {
			t.Fatalf("%s %s: nothing to choose in\n%s", setup.Game, setup.Rules, out)
		}
		move := direct.Position().Choose([]string{engine.LevelRandom, engine.LevelClassic}[seed%2], rng)
		line := s.board.describe(move)
		request, err := s.request(splitVerb(line))
		must(t, err)
		want, err := direct.Move(move)
		must(t, err)
		got, err := typed.Move(request.(protocol.Move).Move)
		if err != nil || outcome(t, typed) != outcome(t, direct) {
			t.Fatalf("%s %s: %q played %s (%v), not %s", setup.Game, setup.Rules, line, got, err, want)
		}
	}
}

// outcome ignores the order of a set's pieces.
func outcome(t *testing.T, play engine.Play) (letters [256]int) {
	view, err := json.Marshal(play.View(engine.Nobody))
	must(t, err)
	for _, letter := range view {
		letters[letter]++
	}
	return letters
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	const (
		line  = `{"line":["6-4"]}`
		tiles = `{"indicator":"k7","okey":"k8","laying":{"melds":[{"kind":"run","low":5,"pieces":["r5","r6","r7"]}]}}`
		cards = `{"high_one":true,"laying":{"melds":[{"kind":"run","low":11,"pieces":["JS","QS","KS"]}]}}`
	)
	for _, c := range []struct{ game, view, typed, want string }{
		{"dominoes", line, "4-6 LEFT", `{"kind":"play","tile":"6-4","end":"left"}`},
		{"dominoes", line, "[٦|١]", `{"kind":"play","tile":"6-1","end":"left"}`},
		{"dominoes", line, "61", `{"kind":"play","tile":"6-1","end":"left"}`},
		{"dominoes", line, "۱", `{"kind":"play","tile":"6-1","end":"left"}`},
		{"dominoes", line, "7-1", "is no domino"},
		{"dominoes", line, "5", "no choice 5"},
		{"okey", tiles, "\u200f R٧\u00a0", `{"kind":"discard","tile":"r7"}`},
		{"okey", tiles, "Ｆｉｎｉｓｈ *", `{"kind":"finish","tile":"k8"}`},
		{"okey", tiles, "r4 on 1، x k9", `{"kind":"lay","steps":[{"kind":"lay_off","tile":"r4","meld":0,"end":"low"}],"discard":"k9"}`},
		{"okey", tiles, "lay [g3 g1 g2]", `{"kind":"lay","steps":[{"kind":"meld","pieces":["g1","g2","g3"]}]}`},
		{"okey", tiles, "swap on", "write the piece, on"},
		{"okey", tiles, "Kırmızı 5", `{"kind":"discard","tile":"r5"}`},
		{"okey", tiles, "x أحمر ٥", `{"kind":"discard","tile":"r5"}`},
		{"okey", tiles, "okey", `{"kind":"discard","tile":"k8"}`},
		{"okey", tiles, "سوور٨ on 1", `{"kind":"lay","steps":[{"kind":"lay_off","tile":"r8","meld":0,"end":"high"}]}`},
		{"okey", tiles, "k8=r4 on 1", `{"kind":"lay","steps":[{"kind":"lay_off","tile":"k8","meld":0,"end":"low"}]}`},
		{"okey", tiles, "r5-r6-r7", `{"kind":"lay","steps":[{"kind":"meld","pieces":["r5","r6","r7"]}]}`},
		{"okey", tiles, "(r5 r6 r7) (b10 b11 k8=b9)", `{"kind":"lay","steps":[{"kind":"meld","pieces":["r5","r6","r7"]},{"kind":"meld","pieces":["k8","b10","b11"]}]}`},
		{"okey", tiles, "red 14", `"red 14" is not a tile; write r (red)`},
		{"konkan", tiles, "Konkan", `{"kind":"konkan"}`},
		{"konkan", tiles, "lock red 4 on #1", `{"kind":"lock","steps":[{"kind":"lay_off","tile":"r4","meld":0,"end":"low"}]}`},
		{"konkan", cards, "10 ♥", `{"kind":"discard","tile":"10H"}`},
		{"konkan", cards, "♥10", `{"kind":"discard","tile":"10H"}`},
		{"okey", tiles, "r14", "r14"},
		{"konkan", cards, "a♠ on #1", `{"kind":"lay","steps":[{"kind":"lay_off","tile":"AS","meld":0,"end":"high"}]}`},
		{"konkan", cards, "* on 1", `{"kind":"lay","steps":[{"kind":"lay_off","tile":"JK","meld":0,"end":"low"}]}`},
		{"konkan", cards, "ah kh qh", `{"kind":"lay","steps":[{"kind":"meld","pieces":["QH","KH","AH"]}]}`},
	} {
		s, _ := seated(t, protocol.State{
			Game: c.game, Phase: protocol.PhasePlaying, View: json.RawMessage(c.view),
			Legal: []json.RawMessage{json.RawMessage(`{"kind":"play","tile":"6-1","end":"left"}`)},
		})
		request, err := s.request(splitVerb(c.typed))
		if move, ok := request.(protocol.Move); ok && string(move.Move) == c.want || err != nil && strings.Contains(err.Error(), c.want) {
			continue
		}
		t.Errorf("%q: got %s (%v), want %s", c.typed, request, err, c.want)
	}
}
