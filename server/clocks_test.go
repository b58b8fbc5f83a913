package server_test

import (
	"testing"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
)

// What each clock decides is tested in package seating. These show that a table wakes for it.

func TestTwoTimeoutsMarkAPersonAwayUntilTheyReturn(t *testing.T) {
	inBubble(t, func(r *rig) {
		g := r.solo(protocol.Create{Game: "konkan", Settings: engine.Options{"public": true}}, engine.LevelRandom)
		r.same("the clock", g.state.Clock.TotalMS, 45_000)
		r.same("seconds", took(func() { g.until(func(s protocol.State) bool { return *s.Turn == 1 }) }), 45)
		r.same("after one timeout", []any{g.state.Seq, g.state.Seats[0].Away}, []any{3, false})
		r.same("they are told", awaited[protocol.Notice](g, protocol.TypeNotice).Text.Key, "notice.timed_out")
		g.until(func(s protocol.State) bool { return s.Seats[0].Away })
		r.same("no rematch without a real next", g.until(ended).Clock, nil)
		r.same("hands that count as theirs", len(answer[protocol.Profile](g, protocol.AskProfile{}).Hands), 0)
		r.same("away after joining again", g.ask(protocol.Join{At: g.at()}).Seats[0].Away, false)
	})
}

func TestTheClockBetweenHandsCountsAsNext(t *testing.T) {
	inBubble(t, func(r *rig) {
		g := r.solo(protocol.Create{Game: "dominoes", Rules: "partners", Settings: engine.Options{"clock": 15}}, engine.LevelClassic)
		g.finishHand()
		r.same("seconds", took(func() { g.until(func(s protocol.State) bool { return s.Hand == 2 }) }), 15)
	})
}

func TestAnOpeningGetsItsExtraTimeAPauseNoMoreAndARestartAFullClock(t *testing.T) {
	inBubble(t, func(r *rig) {
		g := r.solo(protocol.Create{Game: "okey", Rules: "101", Settings: engine.Options{"clock": 90, "opening_time": 30}}, engine.LevelClassic)
		time.Sleep(50 * time.Second)
		g.ask(protocol.Pause{At: g.at(), Paused: true})
		time.Sleep(3 * time.Minute)
		clock := g.ask(protocol.Pause{At: g.at()}).Clock
		r.same("after a pause", []int64{(clock.RemainingMS + 500) / 1000, clock.TotalMS}, []int{70, 120_000})
		r.restart()
		r.same("after a restart", (g.rejoin().state.Clock.RemainingMS+500)/1000, 120)
	})
}

func TestQuickMatchSeatsPeopleWhoWantTheSameTogetherAndBotsAfterAWait(t *testing.T) {
	inBubble(t, func(r *rig) {
		quick := protocol.Quick{Game: "dominoes"}
		first, second, third, fourth := r.enter("A"), r.enter("B"), r.enter("C"), r.enter("D")
		first.ask(quick)
		r.same("the second", names(second.ask(protocol.Quick{Game: "dominoes", Rules: "erbil", Bots: engine.LevelRegular})), "A B")
		first.refused(protocol.Remove{At: first.at(), Seat: 1}, protocol.CodeNotAllowed, "table.quick_match")
		first.refused(protocol.SetPace{At: first.at(), Pace: protocol.PaceQuick}, protocol.CodeNotAllowed, "table.quick_pace")
		r.same("the third", names(third.ask(quick)), "C -")
		third.refused(protocol.SetPace{At: third.at(), Pace: protocol.PaceQuick}, protocol.CodeNotAllowed, "table.quick_pace")
		r.same("one who wants other bots", names(fourth.ask(protocol.Quick{Game: "dominoes", Bots: engine.LevelClassic})), "D -")
		r.restart()
		third, fourth = third.rejoin(), fourth.rejoin()
		r.same("seconds", took(func() { third.until(func(s protocol.State) bool { return s.Seq > 0 }) }), 10)
		r.same("after the wait", []string{names(third.state), names(fourth.until(mustMove))}, []string{"C regular", "D classic"})
		r.same("the pace, alone with bots", fourth.ask(protocol.SetPace{At: fourth.at(), Pace: protocol.PaceQuick}).Settings.Pace, protocol.PaceQuick)
	})
}

func TestSomeonePresentCanDealWithinAMinuteOfTheHostGoing(t *testing.T) {
	inBubble(t, func(r *rig) {
		host, other := r.pair(konkan)
		host.drop(other)
		r.same("seconds", took(func() { other.until(func(s protocol.State) bool { return *s.Host == 1 }) }), 45)
		other.ask(protocol.Start{At: other.at()})
	})
}

func TestADesertedTableIsListedAsFreeWithinTwoMinutesEvenAfterARestart(t *testing.T) {
	inBubble(t, func(r *rig) {
		host, _ := r.dealt(protocol.Create{Game: "dominoes", Rules: "partners", Name: "Corner", Settings: engine.Options{"public": true}})
		r.restart()
		newcomer := r.enter("Newcomer")
		r.same("listed", answer[protocol.Lobby](newcomer, protocol.AskLobby{Follow: true}).Tables[0].Phase, protocol.PhasePlaying)
		seconds := took(func() {
			for awaited[protocol.Lobby](newcomer, protocol.TypeLobby).Tables[0].Phase != protocol.PhaseWaiting {
				continue
			}
		})
		r.same("within two minutes", seconds <= 120, true)
		state := newcomer.ask(protocol.Join{At: host.at()})
		r.same("the table", []any{state.Phase, names(state), state.Sheet}, []any{protocol.PhaseWaiting, "Newcomer - - -", nil})
		newcomer.ask(protocol.Start{At: host.at()})
	})
}

func TestALostTokenAsksForItsSeatAtALockedTableWithNobodyToAnswer(t *testing.T) {
	inBubble(t, func(r *rig) {
		lost := r.solo(dominoes, engine.LevelClassic)
		lost.ask(protocol.Lock{At: lost.at(), Locked: true})
		found, knock := r.enter("Shad again"), protocol.Knock{At: lost.at()}
		r.same("absent while they are there", answer[protocol.Absentees](found, knock).Seats, []any{nil, nil})
		lost.ask(protocol.Unfollow{At: lost.at()})
		found.refused(protocol.Watch{At: lost.at()}, protocol.CodeNotAllowed, "table.locked")
		r.same("absent", answer[protocol.Absentees](found, knock).Seats, []*protocol.Occupant{{Name: "Shad", Absent: true}, nil})
		found.ask(protocol.Claim{At: lost.at(), Seat: 0})
		state := found.until(func(s protocol.State) bool { return s.Seat != nil })
		r.same("the seat comes once the hand has ended", []any{state.Phase, state.Seats[0].Joined}, []any{protocol.PhaseOver, true})
	})
}

func TestThreeBotsTakeUnderASecondAndAHalfAtTheQuickPace(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.config.BotDelay = 900 * time.Millisecond
		r.restart()
		g := r.solo(protocol.Create{Game: "okey"}, engine.LevelClassic)
		for _, want := range []struct {
			pace  string
			tenth time.Duration
		}{{protocol.PaceRelaxed, 72}, {protocol.PaceNormal, 45}, {protocol.PaceQuick, 10}} {
			g.ask(protocol.SetPace{At: g.at(), Pace: want.pace})
			g.ask(g.anyMove())
			g.ask(g.anyMove())
			began := time.Now()
			g.until(mustMove)
			r.same("a round of the bots at "+want.pace, time.Since(began).Round(100*time.Millisecond), want.tenth*100*time.Millisecond)
		}
		g.refused(protocol.SetPace{At: g.at(), Pace: "frantic"}, protocol.CodeBadRequest, "setup.bad_option")
	})
}
