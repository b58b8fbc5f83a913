package table

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"teahouse/engine"
	"teahouse/engine/games"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
)

// A library that misread a tag, such as omitzero, would send a watcher a field that no client expects.
func TestStatesAreWrittenAsTheStandardEncoderWritesThem(t *testing.T) {
	e := newStateEncoder()
	defer e.recycle()
	rng := rand.New(rand.NewPCG(1, 2))
	for _, game := range games.Catalogue() {
		for _, listed := range game.RuleSets {
			rules, setup, err := games.Catalogue().Resolve(engine.Setup{Game: game.Name, Rules: listed.Name})
			if err != nil {
				t.Fatal(err)
			}
			s := state{
				Header: protocol.Header{Type: protocol.TypeState, Re: []byte(`"<a>"`)}, Options: setup.Options, Teams: rules.TeamsOf(setup),
				Seats: []*protocol.Occupant{{Name: "\"},{<&\u2028\x1b\xff ئازاد", Claim: &protocol.SeatClaim{Yours: true}}, nil},
			}
			h := rules.Deal(setup, engine.Standing{}, engine.Secret{1}.Seed(nil))
			for ended := false; !ended; {
				if _, err := h.Move(h.Position().Choose(engine.LevelClassic, rng)); err != nil {
					t.Fatal(err)
				}
				var result engine.Result
				if result, ended = h.Result(); ended {
					s.Result = &result
				}
				for _, seat := range []engine.Seat{engine.Nobody, 0} {
					s.Seat, s.View, s.Events, s.Legal = seatOrNull(seat), h.View(seat), h.Events(seat), h.Legal()
					e.view = engine.ViewIn(e.view, h, seat)
					e.state = s
					e.state.View = e.view
					if got, want := e.encode(), feature.Encode(s); !bytes.Equal(got, want) {
						t.Fatalf("%s/%s:\n got %s\nwant %s", game.Name, rules.Name, got, want)
					}
				}
			}
		}
	}
}
