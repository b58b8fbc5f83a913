package seating

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"teahouse/engine"
	"teahouse/protocol"
)

func TestPartnersFaceEachOtherInWhateverOrderPeopleCome(t *testing.T) {
	teams := [][]engine.Seat{{0, 2}, {1, 3}}
	partners := map[string]string{"a": "A", "A": "a", "b": "B", "B": "b", "c": "C", "C": "c"}
	rapid.Check(t, func(t *rapid.T) {
		state := NewState(4, Policy{Public: true, Matched: true, Bots: engine.LevelRegular})
		s := Load(&state, Progress{Phase: protocol.PhaseWaiting, Turn: engine.Nobody}, Timing{Second: time.Second}, time.Unix(0, 0))
		for _, player := range rapid.SliceOf(rapid.SampledFrom([]string{"a", "A", "b", "B", "c", "C", "x", "y"})).Draw(t, "arrivals") {
			person, awaited := Person{Player: player}, s.RightOf(player) != engine.Nobody
			var refused error
			if partners[player] == "" {
				refused = s.Join(person)
			} else {
				refused = s.JoinWith(person, partners[player], teams)
			}
			if (refused == nil) != (s.SeatOf(player) != engine.Nobody) || (awaited && refused != nil) {
				t.Fatalf("%s has seat %d after %v", player, s.SeatOf(player), refused)
			}
			for seat, o := range s.People {
				if partner := partners[o.Player]; partner != "" && max(s.SeatOf(partner), s.RightOf(partner)) != PartnerOf(teams, seat) {
					t.Fatalf("%s does not face %s", o.Player, partner)
				}
			}
		}
	})
}
