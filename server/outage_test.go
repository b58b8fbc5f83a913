package server_test

import (
	"testing"
	"time"

	"github.com/coder/websocket"

	"teahouse/engine"
	"teahouse/protocol"
)

// frozen makes requests as a player, on a socket that stays open and then answers nothing.
func (g *guest) frozen(requests ...protocol.Request) {
	g.Helper()
	conn, _, err := websocket.Dial(g.ctx, g.web.URL+"/ws", &websocket.DialOptions{HTTPClient: g.web.Client()}) //nolint:bodyclose // the library closes it
	g.must(err)
	g.Cleanup(func() { _ = conn.CloseNow() })
	for _, request := range append([]protocol.Request{g.hello()}, requests...) {
		message, err := protocol.EncodeRequest(nil, request)
		g.must(err)
		g.must(conn.Write(g.ctx, websocket.MessageText, message))
		_, _, err = conn.Read(g.ctx)
		g.must(err)
	}
	g.must(g.conn.Close())
}

func TestATableWaitsWhileItsPeopleCannotBeReached(t *testing.T) {
	for _, into := range []time.Duration{0, 20 * time.Second, 44 * time.Second} {
		inBubble(t, func(r *rig) {
			g := r.solo(protocol.Create{Game: "okey", Rules: "101", Settings: engine.Options{"public": true, "opening_time": 0}}, engine.LevelClassic)
			before := g.until(mustMove)
			time.Sleep(into)
			g.frozen(protocol.Join{At: g.at()})
			time.Sleep(3 * time.Minute)
			after := g.rejoin().state
			r.same("the seq, the hand and the clock",
				[]any{after.Seq, handOf(after), after.Clock.RemainingMS}, []any{before.Seq, handOf(before), after.Clock.TotalMS})
		})
	}
}

func bubbledNight(r *rig, settings protocol.TournamentSettings, list string) *night {
	r.config.OwnerSecret = directorsSecret
	r.restart()
	return r.night(settings, list)
}

func TestGraceDoesNotRunWhileTheHouseIsOff(t *testing.T) {
	inBubble(t, func(r *rig) {
		n := bubbledNight(r, protocol.TournamentSettings{Format: protocol.FormatKnockout, Play: protocol.PlayPhones, Grace: 60}, "Azad\nLana")
		lana := n.arrive(1)
		n.begin()
		lana.ask(protocol.Join{At: n.firstTable()})
		time.Sleep(20 * time.Second)
		r.stop()
		time.Sleep(20 * time.Minute)
		r.start()
		time.Sleep(2 * time.Minute)
		lana = lana.rejoin()
		if left := took(func() { awaited[protocol.Gone](lana, protocol.TypeGone) }); left < 38 || left > 45 {
			t.Errorf("%d s of grace were left, of the 40 before the power went", left)
		}
		n.same("who forfeits", n.firstBoard("the forfeit", boardIsDone).Absent, []int{0})
	})
}

func TestASwissDoesNotPlayItselfWhileTheWiFiIsDown(t *testing.T) {
	inBubble(t, func(r *rig) {
		n := bubbledNight(r, protocol.TournamentSettings{
			Format: protocol.FormatSwiss, Rounds: 3, Auto: true, Play: protocol.PlayPhones, Grace: 30, Limit: 60,
		}, "Azad\nLana\nDara\nShad")
		n.begin()
		time.Sleep(10 * time.Minute)
		shown := n.shown()
		n.same("rounds, and boards done", []any{len(shown.Rounds), shown.Rounds[0][0].Done, shown.Rounds[0][1].Done}, []any{1, false, false})
	})
}
