package enginetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"teahouse/engine"
)

// toy is a game in which two seats take turns to lay any piece. It has the fault that it names.
type toy struct {
	fault string
	// places is seat 0's hand, seat 1's hand and the stock.
	places   [3][]string
	laid     []string
	refusals int
}

type toyView struct {
	Hand, Laid []string
	Extra      string
	// stock is a leak that the view's JSON does not show.
	stock []string
}

var toyPieces = strings.Fields("a b c d e f g h i j k l")

func (g *toy) Turn() engine.Seat {
	if len(g.places[1]) == 0 {
		return engine.Nobody
	}
	return len(g.laid) % 2
}

func (g *toy) Legal() []string {
	if g.fault == "lists a bad move" {
		return []string{g.places[g.Turn()][0], "z"}
	}
	return slices.Clone(g.places[g.Turn()])
}

func (g *toy) Play(piece string) (string, error) {
	held := &g.places[g.Turn()]
	at := slices.Index(*held, piece)
	if at < 0 {
		g.refusals++
		return "", engine.Wording{Key: "toy", Text: "not yours"}.With()
	}
	*held, g.laid = slices.Delete(slices.Clone(*held), at, at+1), append(g.laid, piece)
	if g.fault == "loses a piece" {
		g.places[2] = g.places[2][:3]
	}
	return piece, nil
}

func (g *toy) View(viewer engine.Seat) toyView {
	view := toyView{Laid: g.laid, stock: g.places[2], Extra: map[string]string{
		"shows the stock": strings.ToUpper(g.places[2][0]), "counts refusals": fmt.Sprint(g.refusals),
	}[g.fault]}
	if viewer != engine.Nobody {
		view.Hand = g.places[viewer]
	}
	return view
}

func (g *toy) Events(_ engine.Seat, step int) []string {
	if g.fault == "tells the stock" {
		return g.places[2]
	}
	return g.laid[max(step-1, 0):step]
}

func (g *toy) Result() (engine.Result, bool) {
	return engine.Result{Winners: []engine.Seat{1}, Hands: g.places[:2]}, g.Turn() == engine.Nobody
}

func (g *toy) Reveal() engine.Layout {
	return engine.Layout{Hands: slices.Clone(g.places[:2]), Stock: g.places[2]}
}

func toySuite(fault string) Suite[string, toyView, string] {
	type sight = engine.Sight[string, toyView, string]
	choose := func(s sight, _ *rand.Rand) string { return s.Legal[0] }
	return Suite[string, toyView, string]{
		Pieces: func(engine.Setup) []string { return toyPieces },
		FaceUp: func(view toyView) []string { return view.Laid },
		Rules: engine.Rules[string, toyView, string]{
			Profile: engine.Profile{Name: "toy", Revision: 1, Seats: []int{2}},
			Deal: func(_ engine.Setup, _ engine.Standing, shuffler *engine.Shuffler) engine.Hand[string, toyView, string] {
				pieces := slices.Clone(toyPieces)
				engine.Shuffle(shuffler, pieces)
				return &toy{fault: fault, places: [3][]string{pieces[:4], pieces[4:8], pieces[8:]}}
			},
		},
		Permute: func(hand engine.Hand[string, toyView, string], _ engine.Seat, _ *rand.Rand) engine.Hand[string, toyView, string] {
			copied := new(*hand.(*toy))
			if fault != "has an idle hook" {
				copied.places[2] = slices.Concat(copied.places[2][1:], copied.places[2][:1])
			}
			return copied
		},
		Players: engine.Players[string, toyView, string]{
			Bots: []engine.Bot[string, toyView, string]{{Level: engine.Level{Name: engine.LevelRegular}, Choose: choose}},
			Hint: func(s sight, rng *rand.Rand) (string, engine.Phrase) {
				reason := engine.Phrase{Key: "toy", Text: "why not"}
				if fault == "peeks" {
					reason.Text = s.View.stock[0]
				}
				return choose(s, rng), reason
			},
			Judge: func(_ sight, played string, _ *rand.Rand) engine.Verdict[string] {
				return engine.Verdict[string]{Best: played, Unit: engine.UnitPoints}
			},
		},
	}
}

func TestASoundGamePasses(t *testing.T) { toySuite("").Run(t) }

// catcher turns a test's failure into a panic that carries the message.
type catcher struct{ testing.TB }

func (catcher) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func TestEachFaultIsCaught(t *testing.T) {
	for fault, want := range map[string]string{
		"lists a bad move": `the listed move "z" is refused`,
		"loses a piece":    "not conserved",
		"shows the stock":  "is shown depends on hidden pieces",
		"tells the stock":  "is told of the hidden",
		"counts refusals":  "changed the table",
		"has an idle hook": "Permute moves nothing",
		"peeks":            "the coach depends on hidden pieces",
	} {
		t.Run(fault, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			faulty := trial[string, toyView, string]{Suite: toySuite(fault), t: catcher{t}, setup: engine.Setup{Seats: 2}, rng: rand.New(rand.NewPCG(1, 1))}
			faulty.randomPlay()
			faulty.blindBots()
		})
	}
}
