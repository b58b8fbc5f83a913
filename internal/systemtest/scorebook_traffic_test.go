//go:build unix

package systemtest

import (
	"teahouse/engine"
	"teahouse/protocol"
)

// keepScore uses every request of the pad, the scorebook and the wall.
func keepScore(in *inspector) {
	t, keeper := in.t, in.hello("Keeper")
	pad := ask[protocol.Pad](t, keeper, protocol.NewPad{Game: "dominoes", Rules: "aznif", Names: []string{"Azad", "Lana"}})
	at := func(seq int64) protocol.PadAt { return protocol.PadAt{Pad: pad.Pad, Seq: seq} }
	table := ask[protocol.At](t, keeper, protocol.Create{Game: "dominoes"})
	for _, request := range []protocol.Request{
		protocol.FollowPad{Pad: pad.Pad},
		protocol.SetPad{PadAt: at(0), Wall: new(true)},
		protocol.MarkPad{PadAt: at(1), PadMark: protocol.PadMark{Seat: 1, Points: 15}},
		protocol.ScorePad{PadAt: at(2), Facts: &engine.Facts{Ending: engine.EndingOut, Answers: []map[string]int{{}, {"pips": 12}}}},
		protocol.UndoPad{PadAt: at(3)},
		protocol.ScorePad{PadAt: at(4), Points: []int{350, 15}},
		protocol.AskPads{}, protocol.AskWall{}, protocol.AskStandings{Game: "dominoes"},
		protocol.AskMatches{}, protocol.AskCareer{}, protocol.AskEvening{At: table},
	} {
		ask[protocol.Header](t, keeper, request)
	}
	for _, request := range []protocol.Request{protocol.ConfirmPad{PadAt: at(5)}, protocol.Correct{Match: 1, Struck: new(true)}} {
		if _, err := keeper.Ask(bounded(t), request); codeOf(err) != protocol.CodeNotAllowed {
			t.Errorf("a guest's %s: %v", request.RequestType(), err)
		}
	}
	keeper.drain()
}
