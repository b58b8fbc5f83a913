package rummy_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"teahouse/engine"
	"teahouse/engine/konkan"
	"teahouse/engine/okey"
	"teahouse/engine/rummy"
)

type options = engine.Options

var ruleSets = map[string]rummy.Rules{
	"okey/erbil": okey.Erbil(), "okey/turkish": okey.Turkish(), "okey/101": okey.HundredOne(),
	"konkan/erbil": konkan.Erbil(), "konkan/table": konkan.Table(), "konkan/tiles": konkan.Tiles(), "konkan/kurdish": konkan.Kurdish(),
}

// deal is a position drawn as text. Unless it says otherwise the indicator is k7, so the okey is k8.
type deal struct {
	rules     string
	seats     int
	options   options
	standing  engine.Standing
	indicator rummy.Piece
	// hands may leave seats out, which then hold two pieces that fit nothing. Without any, the
	// shuffle's deal stays.
	hands []string
	// stock is plenty of black 2s, or 2s of clubs, unless it is given.
	stock string
}

type table struct {
	engine.Hand[rummy.Move, rummy.View, rummy.Event]
	t        *testing.T
	setup    engine.Setup
	standing engine.Standing
	steps    int
}

func resolve(rules string, seats int, chosen options) (engine.Setup, error) {
	game, name, _ := strings.Cut(rules, "/")
	catalogue := engine.Catalogue{{Name: game, RuleSets: []*engine.RuleSet{engine.Bind(ruleSets[rules], players{})}}}
	_, setup, err := catalogue.Resolve(engine.Setup{Game: game, Rules: name, Seats: seats, Options: chosen})
	return setup, err
}

func (d deal) start(t *testing.T) *table {
	t.Helper()
	setup, err := resolve(d.rules, d.seats, d.options)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Hand: ruleSets[d.rules].Deal(setup, d.standing, engine.NewShuffler(engine.Seed{})), t: t, setup: setup, standing: d.standing}
	if d.hands == nil {
		return tb
	}
	idle, filler := "3C 6D", "2C "
	if tb.View(0).Okey != "" {
		idle, filler = "k4 g2", "k2 "
	}
	racks := slices.Repeat([][]rummy.Piece{pieces(idle)}, setup.Seats)
	for seat, held := range d.hands {
		if held != "" {
			racks[seat] = pieces(held)
		}
	}
	if d.stock == "" {
		d.stock = strings.Repeat(filler, 30)
	}
	if d.indicator == "" {
		d.indicator = "k7"
	}
	rummy.Arrange(tb.Hand, d.indicator, racks, pieces(d.stock))
	return tb
}

func pieces(text string) (all []rummy.Piece) {
	for name := range strings.FieldsSeq(text) {
		all = append(all, rummy.Piece(name))
	}
	return all
}

// move reads "draw", "discard r7", or "lay" and steps between commas: "r1 r2 r3", "set r5 k8 k8",
// "off r4 0 high", "swap r3 0" and "discard k9". "lock" is followed by a step too.
func move(text string) rummy.Move {
	kind, rest, _ := strings.Cut(text, " ")
	if kind != rummy.KindLay && kind != rummy.KindLock {
		return rummy.Move{Kind: kind, Tile: rummy.Piece(rest)}
	}
	lay := rummy.Move{Kind: kind}
	for part := range strings.SplitSeq(rest, ",") {
		words := append(strings.Fields(part), "", "", "")
		target, _ := strconv.Atoi(words[2])
		step := rummy.Step{Kind: words[0], Tile: rummy.Piece(words[1]), Meld: &target, End: words[3]}
		switch words[0] {
		case "discard":
			lay.Discard = step.Tile
			continue
		case "off":
			step.Kind = rummy.StepLayOff
		case "swap":
		case "set", "run", "pair":
			step = rummy.Step{Kind: rummy.StepMeld, As: words[0], Pieces: pieces(part)[1:]}
		default:
			step = rummy.Step{Kind: rummy.StepMeld, Pieces: pieces(part)}
		}
		lay.Steps = append(lay.Steps, step)
	}
	return lay
}

// play makes moves. "pass" is a whole turn that throws the piece drawn.
func (tb *table) play(moves ...string) *table {
	tb.t.Helper()
	for _, text := range moves {
		if text != "pass" {
			tb.send(move(text))
			continue
		}
		tb.send(move("draw"))
		held := tb.View(tb.Turn()).Hand
		tb.send(rummy.Move{Kind: rummy.KindDiscard, Tile: held[len(held)-1]})
	}
	return tb
}

func (tb *table) send(m rummy.Move) rummy.Move {
	tb.t.Helper()
	played, err := tb.Play(m)
	if err != nil {
		tb.t.Fatalf("%s is refused: %v", jsonOf(m), err)
	}
	tb.steps++
	return played
}

// refuse expects a refusal whose sentence holds these words, and that changes nothing.
func (tb *table) refuse(text, words string) *table {
	tb.t.Helper()
	state := func() string { return jsonOf([]any{tb.View(tb.Turn()), tb.Legal(), tb.Reveal(), tb.events(0)}) }
	before := state()
	_, err := tb.Play(move(text))
	if refusal, ok := errors.AsType[engine.Phrase](err); !ok || !strings.Contains(refusal.Text, words) {
		tb.t.Fatalf("%s: got %v, want a refusal that says %q", text, err, words)
	}
	same(tb.t, "the table after a refusal", state(), before)
	return tb
}

func (tb *table) events(viewer engine.Seat) []rummy.Event { return tb.Events(viewer, tb.steps) }
func (tb *table) laying() *rummy.Laying                   { return tb.View(engine.Nobody).Laying }

func (tb *table) result() engine.Result {
	tb.t.Helper()
	result, ended := tb.Result()
	if !ended {
		tb.t.Fatal("the hand has not ended")
	}
	return result
}

func (tb *table) scores(points ...int) {
	tb.t.Helper()
	same(tb.t, "points", tb.result().Points, points)
}

func (tb *table) lists(text string) bool {
	return strings.Contains(jsonOf(tb.Legal()), jsonOf(move(text)))
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func jsonOf(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
