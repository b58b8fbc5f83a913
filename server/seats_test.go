package server_test

import (
	"strings"
	"testing"

	"teahouse/engine"
	"teahouse/protocol"
)

func names(s protocol.State) string {
	var shown []string
	for _, o := range s.Seats {
		switch {
		case o == nil:
			shown = append(shown, "-")
		case o.Bot != "":
			shown = append(shown, o.Bot)
		default:
			shown = append(shown, o.Name)
		}
	}
	return strings.Join(shown, " ")
}

func TestPeopleChooseSeatsAndTheHostEachBotsLevel(t *testing.T) {
	r := newRig(t)
	host, other := r.pair(protocol.Create{Game: "dominoes", Rules: "partners"})
	at := host.at()
	other.refused(protocol.Sit{At: at, Seat: 0}, protocol.CodeTableFull, "table.seat_taken")
	other.refused(protocol.Sit{At: at, Seat: 4}, protocol.CodeBadRequest, "table.bad_seat")
	other.refused(protocol.Bot{At: at, Seat: 2, Level: "master"}, protocol.CodeNotHost, "")
	r.same("the host after moving", host.ask(protocol.Sit{At: at, Seat: 3}).Host, 3)
	host.ask(protocol.Bot{At: at, Seat: 2, Level: engine.LevelRandom})
	state := host.ask(protocol.Start{At: at, Bots: engine.LevelClassic})
	r.same("seats and teams", []any{names(state), state.Teams}, []any{"classic Lana random Shad", [][]int{{0, 2}, {1, 3}}})
	host.refused(protocol.Start{At: at}, protocol.CodeNotAllowed, "table.started")
	r.enter("Late").refused(protocol.Join{At: at}, protocol.CodeTableFull, "")
}

func TestLeavingPassesTheHostOnAndTheLastToGoClosesTheTable(t *testing.T) {
	r := newRig(t)
	host, other := r.dealt(dominoes)
	watcher := r.watcher(host.at())
	host.ask(protocol.Leave{At: host.at()})
	state := other.finishHand()
	r.same("seats and host", []any{names(state), state.Host}, []any{"regular Lana", 1})
	r.same("the leaver's hand", answer[protocol.Profile](host, protocol.AskProfile{}).Hands[0].Outcome, protocol.OutcomeLost)
	other.ask(protocol.Leave{At: host.at()})
	r.same("the watcher is told", awaited[protocol.Gone](watcher, protocol.TypeGone).Reason.Key, "table.everyone_left")
	host.refused(protocol.Join{At: host.at()}, protocol.CodeNoSuchTable, "")
	r.verified(state.Table, 1)
}

func TestALastingTableOutlivesItsPlayers(t *testing.T) {
	r := newRig(t)
	g := r.solo(protocol.Create{Game: "dominoes", Name: "By the window"}, engine.LevelClassic)
	seq := g.finishHand().Seq
	g.ask(protocol.Leave{At: g.at()})
	r.restart()
	regular := g.again()
	r.same("seated at", regular.welcome.Tables, []string{})
	r.same("remembered", answer[protocol.Profile](regular, protocol.AskProfile{}).Tables[0].Name, "By the window")
	state := regular.ask(protocol.Join{At: g.at()})
	r.same("the table", []any{state.Phase, state.Seq, names(state), state.Host}, []any{protocol.PhaseWaiting, seq, "Shad -", 0})
	regular.ask(protocol.Start{At: g.at()})
	r.verified(regular.finishHand().Table, 2)
}

func TestAPausedMatchAtANamedTableKeepsUntilItIsDroppedForGood(t *testing.T) {
	r := newRig(t)
	g := r.solo(protocol.Create{Game: "dominoes", Rules: "partners", Name: "Thursdays"}, engine.LevelClassic)
	g.finishHand()
	g.ask(g.next())
	before := g.ask(protocol.Pause{At: g.at(), Paused: true})
	g.ask(protocol.Leave{At: g.at()})
	r.restart()
	g = g.rejoin()
	r.same("the match", []any{g.state.Seat, g.state.View, g.state.Sheet}, []any{0, before.View, before.Sheet})
	g.ask(protocol.Leave{At: g.at()})
	g.ask(protocol.Leave{At: g.at(), ForGood: true})
	r.same("their tables", answer[protocol.Profile](g, protocol.AskProfile{}).Tables, []any{})
	r.same("the table", g.ask(protocol.Join{At: g.at()}).Phase, protocol.PhaseWaiting)
}

func TestAWatcherTakesABotsSeatOnlyBetweenHands(t *testing.T) {
	r := newRig(t)
	g := r.solo(dominoes, engine.LevelClassic)
	watcher := r.watcher(g.at())
	watcher.refused(protocol.Sit{At: g.at(), Seat: 1}, protocol.CodeNotAllowed, "table.mid_hand")
	g.finishHand()
	r.same("seats", names(watcher.ask(protocol.Sit{At: g.at(), Seat: 1})), "Shad Watcher")
	g.ask(g.next())
	r.same("the new hand", len(handOf(watcher.ask(watcher.next()))), 7)
}

func TestTheHostLocksAndRemoves(t *testing.T) {
	r := newRig(t)
	host, other := r.pair(protocol.Create{Game: "okey"})
	at, stranger := host.at(), r.enter("Stranger")
	host.ask(protocol.Lock{At: at, Locked: true})
	stranger.refused(protocol.Join{At: at}, protocol.CodeNotAllowed, "table.locked")
	stranger.refused(protocol.Watch{At: at}, protocol.CodeNotAllowed, "table.locked")
	other = other.rejoin()
	host.ask(protocol.Lock{At: at})
	r.same("seats", names(host.ask(protocol.Remove{At: at, Seat: 1})), "Shad - - -")
	awaited[protocol.Gone](other, protocol.TypeGone)
	other.refused(protocol.Join{At: at}, protocol.CodeNotAllowed, "table.removed")

	host, _ = r.dealt(public)
	host.refused(protocol.Remove{At: host.at(), Seat: 1}, protocol.CodeNotAllowed, "table.mid_match")
	host.refused(protocol.Pause{At: host.at(), Paused: true}, protocol.CodeNotAllowed, "table.private_only")
}

func TestAPrivateTableWaitsUntilTheOthersLetABotStandIn(t *testing.T) {
	r := newRig(t)
	host, other := r.pair(protocol.Create{Game: "konkan", Seats: 3})
	third := r.enter("Third")
	third.ask(protocol.Join{At: host.at()})
	r.same("a clock", host.ask(protocol.Start{At: host.at()}).Clock, nil)
	vote := protocol.StandIn{At: host.at(), Seat: 0}
	other.refused(vote, protocol.CodeNotAllowed, "table.not_absent")
	host.drop(other)
	state := other.ask(vote)
	r.same("after one vote", []any{state.Seq, state.Seats[0].Away, state.Seats[0].StandInVotes}, []any{1, false, []int{1}})
	third.ask(vote)
	other.until(mustMove)
	r.same("away after returning", host.rejoin().state.Seats[0].Away, false)
}

func TestAPausedTableResumesAnotherDay(t *testing.T) {
	r := newRig(t)
	host, other := r.dealt(protocol.Create{Game: "konkan", Settings: engine.Options{"clock": 120}})
	r.same("the clock", other.ask(protocol.Pause{At: host.at(), Paused: true}).Clock, nil)
	r.restart()
	host = host.rejoin()
	host.refused(host.anyMove(), protocol.CodeNotAllowed, "table.paused")
	host.ask(protocol.Pause{At: host.at()})
	r.same("seq", host.ask(host.anyMove()).Seq, 2)
}

func TestAClaimedSeatShowsNoHandAndCanBeTakenBack(t *testing.T) {
	r := newRig(t)
	host, lost := r.dealt(dominoes)
	claimant, claim := r.watcher(host.at()), protocol.Claim{At: host.at(), Seat: 1}
	claimant.refused(claim, protocol.CodeNotAllowed, "table.not_absent")
	lost.drop(host)
	r.same("the claim", claimant.ask(claim).Seats[1].Claim, protocol.SeatClaim{Name: "Watcher", Yours: true})
	grant := protocol.Grant{At: host.at(), Seat: 1, Allow: true}
	claimant.refused(grant, protocol.CodeNotSeated, "")
	r.same("in sight of all", host.ask(grant).Seats[1].Claim, protocol.SeatClaim{Name: "Watcher", Granted: true})
	host.finishHand()
	claimant.until(func(s protocol.State) bool {
		r.same("a hand shown in mid-play", s.Result == nil && handOf(s) != nil, false)
		return ended(s)
	})
	host.ask(host.next())
	r.same("the claimant's hand", len(handOf(claimant.ask(claimant.next()))), 7)

	lost = lost.rejoin()
	r.same("back in mid-hand", []any{lost.state.Seat, handOf(lost.state), lost.state.Seats[1].Claim},
		[]any{nil, nil, protocol.SeatClaim{Name: "Lana", Granted: true, Returning: true, Yours: true}})
	for awaited[protocol.Notice](host, protocol.TypeNotice).Text.Key != "notice.coming_back" {
		continue
	}
	claimant.refused(protocol.Grant{At: host.at(), Seat: 1}, protocol.CodeNotAllowed, "table.no_claim")
	host.sync()
	finish(host, claimant)
	r.same("the claimant's seat and hand", []any{claimant.state.Seat, handOf(claimant.state)}, []any{nil, nil})
	state := lost.until(ended)
	r.same("seats, and whose hand that was", []any{names(state), state.Seat, state.Seats[1].Joined}, []any{"Shad Lana", 1, true})
}

func TestAWatchersChatDoesNotReachPlayersDuringAHand(t *testing.T) {
	r := newRig(t)
	g := r.solo(dominoes, engine.LevelClassic)
	watcher := r.watcher(g.at())
	watcher.ask(protocol.Say{At: g.at(), Text: "play the six"})
	r.same("among watchers", awaited[protocol.Chat](watcher, protocol.TypeChat).Text, "play the six")
	g.ask(protocol.Say{At: g.at(), Phrase: "say.tea"})
	r.same("the first that a player hears", awaited[protocol.Chat](g, protocol.TypeChat).Text, "More tea?")
	g.finishHand()
	watcher.ask(protocol.Say{At: g.at(), Text: " <b>well\u202e\x1b\n played</b> "})
	r.same("after the hand", awaited[protocol.Chat](g, protocol.TypeChat).Text, "<b>well played</b>")
	r.enter("Outside").refused(protocol.Say{At: g.at(), Text: "hi"}, protocol.CodeNotAllowed, "table.not_watching")
}

func TestTheLobbyIsLiveAndListsOnlyPublicTables(t *testing.T) {
	r := newRig(t)
	reader, host := r.enter("Reader"), r.enter("Shad")
	reader.ask(dominoes)
	r.same("with a private table", answer[protocol.Lobby](reader, protocol.AskLobby{Follow: true}).Tables, []any{})
	host.ask(public)
	r.same("listed", awaited[protocol.Lobby](reader, protocol.TypeLobby).Tables[0].Table, host.state.Table)
	r.must(host.conn.Close())
	r.same("after its host walked off", awaited[protocol.Lobby](reader, protocol.TypeLobby).Tables, []any{})
	host.rejoin()
	r.same("once its host is back", awaited[protocol.Lobby](reader, protocol.TypeLobby).Tables[0].Table, host.state.Table)
}

func TestTheOwnerClosesBansAndPosts(t *testing.T) {
	r := newRig(t)
	host, other := r.dealt(dominoes)
	r.must(r.house.SetHouse(r.ctx, protocol.House{Name: "مەچکۆ", Notice: "Closing\nat ten"}))
	r.same("the notice", awaited[protocol.HouseChanged](host, protocol.TypeHouse).House.Notice, "Closing at ten")
	r.must(r.house.Ban(r.ctx, other.welcome.Player, true))
	r.same("the close code", other.closed(), protocol.CloseBanned)
	r.dial().refused(protocol.Hello{Protocol: 1, Token: other.welcome.Token}, protocol.CodeBanned, "")
	overview, err := r.house.Overview(r.ctx)
	r.must(err)
	r.same("overview", []any{overview.Tables[0].Seats[1].Bot, overview.Players[0].Tables, overview.Banned[0].Name},
		[]any{engine.LevelRegular, []string{host.state.Table}, "Lana"})
	r.must(r.house.Ban(r.ctx, other.welcome.Player, false))
	other.again()
	r.must(r.house.CloseTable(r.ctx, strings.ToLower(host.state.Table)))
	r.same("why", awaited[protocol.Gone](host, protocol.TypeGone).Reason.Key, "table.closed_by_owner")
}

func TestAPlayerDeletesTheirData(t *testing.T) {
	r := newRig(t)
	host, other := r.dealt(dominoes)
	finish(host, other)
	r.same("renamed", answer[protocol.Welcome](other, protocol.Rename{Name: "Lanya"}).Name, "Lanya")
	other.ask(protocol.Forget{})
	r.same("the close code", other.closed(), protocol.CloseForgotten)
	r.dial().refused(protocol.Hello{Protocol: 1, Token: other.welcome.Token}, protocol.CodeUnauthorized, "")
	r.same("seats", names(host.sync()), "Shad regular")
	_, replay := r.get("/replays/" + host.state.Replay)
	r.same("names in the replay", []bool{strings.Contains(string(replay), "Shad"), strings.Contains(string(replay), "Lan")}, []bool{true, false})
}
