package server_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
)

// longHand is two players who keep taking discards, and draw only when they must.
func longHand(r *rig) engine.Record {
	rules, setup, err := r.config.Catalogue.Resolve(engine.Setup{Game: "konkan"})
	r.must(err)
	record := engine.Record{Format: engine.RecordFormat, Setup: setup, Entropy: []string{"", ""}}
	play := rules.Deal(setup, record.Standing, record.Secret.Seed(record.Entropy))
	for turn := 0; play.Turn() != engine.Nobody && turn < 3000; turn++ {
		for _, kind := range []string{map[bool]string{true: "draw", false: "take"}[turn%99 == 0], "discard"} {
			var legal []json.RawMessage
			r.must(json.Unmarshal([]byte(asJSON(play.Legal())), &legal))
			for _, move := range legal {
				if strings.Contains(string(move), kind) {
					record.Moves = append(record.Moves, engine.RecordedMove{Seat: play.Turn(), Move: move})
					_, err := play.Move(move)
					r.must(err)
					break
				}
			}
		}
	}
	return record
}

func TestLongReplaysTakeTurnsAndLeaveRoomForOrdinaryOnes(t *testing.T) {
	inBubble(t, func(r *rig) {
		g := r.solo(dominoes, engine.LevelClassic)
		ordinary, long := g.finishHand().Replay, longHand(r)
		r.tamper(`INSERT INTO hands (replay, code, number, age, notes, record) VALUES ('long', 'AAAAAA', 1, 0, '{"bots":["",""]}', ?)`, asJSON(long))
		var statuses []int
		for range 10 {
			request, err := http.NewRequestWithContext(r.ctx, http.MethodGet, r.web.URL+"/replays/long", nil)
			r.must(err)
			unread, err := r.web.Client().Do(request)
			r.must(err)
			defer unread.Body.Close()
			statuses = append(statuses, unread.StatusCode)
		}
		r.same("ten at once", statuses, []int{200, 200, 429, 429, 429, 429, 429, 429, 429, 429})
		status, _ := r.get("/replays/" + ordinary)
		r.same("an ordinary one meanwhile", status, http.StatusOK)

		time.Sleep(time.Minute)
		var replay protocol.Replay
		_, body := r.get("/replays/long")
		r.must(json.Unmarshal(body, &replay))
		r.same("frames, once the readers who stalled are gone", len(replay.Frames), len(long.Moves)+1)
	})
}

// race is a game of four moves, each with a choice, whose coach takes a second to judge one.
type race struct{ tally }

func (h *race) Legal() []string { return []string{"go", "run"} }

func (h *race) Turn() engine.Seat {
	if h.moves == 4 {
		return engine.Nobody
	}
	return h.tally.Turn()
}

func (h *race) Result() (engine.Result, bool) {
	return engine.Result{Winners: []engine.Seat{0}}, h.moves == 4
}

func raceGame(judged *atomic.Int64) engine.Game {
	goes := func(tallySight, *rand.Rand) string { return "go" }
	rules := engine.Bind(engine.Rules[string, int, string]{
		Profile: engine.Profile{Name: "plain", Revision: 1, Seats: []int{2}},
		Deal:    func(engine.Setup, engine.Standing, *engine.Shuffler) engine.Hand[string, int, string] { return &race{} },
	}, engine.Players[string, int, string]{
		Bots: []engine.Bot[string, int, string]{{Level: engine.Level{Name: engine.LevelRegular}, Choose: goes}},
		Hint: func(tallySight, *rand.Rand) (string, engine.Phrase) { return "go", engine.Phrase{} },
		Judge: func(tallySight, string, *rand.Rand) engine.Verdict[string] {
			judged.Add(1)
			time.Sleep(time.Second)
			return engine.Verdict[string]{Best: "go"}
		},
	})
	return engine.Game{Name: "race", RuleSets: []*engine.RuleSet{rules}}
}

func TestReviewsFinishOneByOneOnceEachAndHoldUpNoHintOrBot(t *testing.T) {
	inBubble(t, func(r *rig) {
		var judged atomic.Int64
		r.config.Catalogue = append(r.config.Catalogue, raceGame(&judged))
		r.restart()
		var crowd []*guest
		for range 20 {
			g := r.solo(protocol.Create{Game: "race"}, "")
			g.finishHand()
			crowd = append(crowd, g)
		}
		playing := r.solo(protocol.Create{Game: "race"}, "")
		for _, g := range append(crowd, crowd[0]) {
			r.must(g.conn.Send(r.ctx, nil, protocol.AskReview{Replay: g.state.Replay, Progress: true}))
			synctest.Wait()
		}
		r.same("seconds for a hint, a solution and a bot's move", took(func() {
			answer[protocol.Hint](playing, protocol.AskHint{At: playing.at(), Seq: 1})
			answer[protocol.Solution](playing, protocol.Solve{Game: "okey", Pieces: []string{"r1"}})
			playing.finishHand()
		}), 0)
		last := crowd[len(crowd)-1]
		r.same("ahead of the last", awaited[protocol.ReviewProgress](last, protocol.TypeReviewProgress).Ahead, len(crowd)-1)
		for _, g := range crowd {
			r.same("seconds until the next is done", took(func() { awaited[protocol.Review](g, protocol.TypeReview) }), 2)
		}
		awaited[protocol.Review](crowd[0], protocol.TypeReview)
		r.restart()
		again := answer[protocol.Review](last.again(), protocol.AskReview{Replay: last.state.Replay})
		r.same("judged in a kept review, and in all", []any{again.Judged, judged.Load()}, []int{2, 2 * len(crowd)})
	})
}
