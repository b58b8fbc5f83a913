package server_test

import (
	"slices"
	"testing"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
)

// unhurried keeps a quick match from dealing by itself.
func unhurried(r *rig) { r.tuning.Second = time.Hour }

func (g *guest) people() protocol.People {
	g.Helper()
	return answer[protocol.People](g, protocol.AskPeople{})
}

func (g *guest) heard() (texts []string) {
	g.Helper()
	for _, line := range answer[protocol.Said](g, protocol.AskSaid{At: g.at()}).Lines {
		texts = append(texts, line.Text)
	}
	return texts
}

// acquaint has two people play a hand and part.
func acquaint(one, other *guest) {
	one.Helper()
	one.ask(protocol.Create{Game: "dominoes", Seats: 2})
	other.ask(protocol.Join{At: one.at()})
	one.ask(protocol.Start{At: one.at()})
	other.until(func(s protocol.State) bool { return s.Seq > 0 })
	finish(one, other)
	other.ask(protocol.Leave{At: one.at()})
	one.ask(protocol.Leave{At: one.at()})
}

func checkPresenceAndCalls(here, there *rig) {
	shad, lana, stranger := here.enter("Shad"), there.enter("Lana"), here.enter("Dara")
	here.same("people before any table", len(shad.people().People), 0)
	acquaint(shad, lana)
	lanaIs := func(present bool) func() bool {
		return func() bool {
			return asJSON(shad.people().People) == asJSON([]protocol.Companion{{Player: lana.id(), Name: "Lana", Here: present}})
		}
	}
	here.eventually("Lana is in the house", lanaIs(true))
	lana.ask(protocol.Hide{Hidden: true})
	here.same("Lana hides", lanaIs(false)(), true)
	lana.ask(protocol.Hide{})

	shad.refused(protocol.Call{At: shad.at(), Player: lana.id()}, protocol.CodeNotSeated, "")
	shad.ask(konkan)
	shad.refused(protocol.Call{At: shad.at(), Player: stranger.id()}, protocol.CodeNotAllowed, "")
	shad.ask(protocol.Call{At: shad.at(), Player: lana.id()})
	call := awaited[protocol.Calls](lana, protocol.TypeCalls).Calls[0]
	here.same("the call", []string{call.From.Name, call.Listing.Table}, []string{"Shad", shad.state.Table})
	here.must(lana.conn.Close())
	here.eventually("Lana has gone", lanaIs(false))
	lana = lana.again()
	here.same("calls at the next visit", len(lana.welcome.Calls), 1)
	lana.ask(protocol.Decline{At: shad.at()})
	here.same("calls once declined", len(lana.again().welcome.Calls), 0)
	shad.ask(protocol.Call{At: shad.at(), Player: lana.id()})
	shad.ask(protocol.Leave{At: shad.at()})
	here.same("calls to a closed table", len(lana.again().welcome.Calls), 0)
}

func TestPeopleIPlayWithCanBeCalled(t *testing.T) {
	r := newRig(t)
	checkPresenceAndCalls(r, r)
}

func checkPartners(here, there *rig) {
	shad, lana, dara, rojin := here.enter("Shad"), there.enter("Lana"), there.enter("Dara"), here.enter("Rojin")
	acquaint(shad, lana)
	acquaint(dara, rojin)
	pairs := protocol.Quick{Game: "dominoes", Rules: "aznif", Seats: 4}
	with := func(partner *guest) protocol.Quick {
		asked := pairs
		asked.Partner = partner.id()
		return asked
	}
	shad.refused(with(dara), protocol.CodeNotAllowed, "regulars.not_companion")
	shad.refused(protocol.Quick{Game: "dominoes", Seats: 2, Partner: lana.id()}, protocol.CodeBadRequest, "regulars.no_partners")
	here.same("the facing seat is held", shad.ask(with(lana)).Seats[2].Held, true)
	here.same("the second pair's table", dara.ask(with(rojin)).Table, shad.state.Table)
	single := here.enter("Hemin")
	single.refused(protocol.Join{At: shad.at()}, protocol.CodeTableFull, "")
	single.refused(protocol.Sit{At: shad.at(), Seat: 2}, protocol.CodeTableFull, "")
	single.refused(protocol.Claim{At: shad.at(), Seat: 2}, protocol.CodeTableFull, "")
	here.same("a single meets the pairs", single.ask(pairs).Table == shad.state.Table, false)

	here.same("the call is a partner's", awaited[protocol.Calls](lana, protocol.TypeCalls).Calls[0].Partner, true)
	here.same("Rojin's seat", rojin.ask(protocol.Join{At: shad.at()}).Seat, 3)
	here.same("Lana's seat", lana.ask(protocol.Join{At: shad.at()}).Seat, 2)
	here.same("teams", lana.state.Teams, [][]engine.Seat{{0, 2}, {1, 3}})
}

func TestTwoEnterQuickMatchAsPartners(t *testing.T) {
	r := newRig(t, unhurried)
	checkPartners(r, r)
}

func checkBlocks(here, there *rig) {
	shad, pest := here.enter("Shad"), there.enter("Pest")
	acquaint(shad, pest)
	shad.ask(konkan)
	pest.ask(protocol.Join{At: shad.at()})
	pest.ask(protocol.Say{At: shad.at(), Text: "before"})
	speaker := awaited[protocol.Chat](shad, protocol.TypeChat).Player
	people := answer[protocol.People](shad, protocol.Block{Player: speaker, Blocked: true})
	here.same("the lists", []int{len(people.People), len(people.Blocked), len(pest.people().People), len(pest.people().Blocked)}, []int{0, 1, 0, 0})
	pest.ask(protocol.Say{At: shad.at(), Text: "after"})
	shad.ask(protocol.Say{At: shad.at(), Text: "peace"})
	here.same("the next line", awaited[protocol.Chat](shad, protocol.TypeChat).Text, "peace")
	here.same("the kept chat", shad.heard(), []string{"peace"})
	pest.refused(protocol.Call{At: shad.at(), Player: shad.id()}, protocol.CodeNotAllowed, "regulars.not_companion")

	quick := protocol.Quick{Game: "okey"}
	here.same("the two meet", shad.ask(quick).Table == pest.ask(quick).Table, false)
	pest.refused(protocol.Join{At: shad.at()}, protocol.CodeTableFull, "")
	for _, want := range []*guest{shad, shad, shad, pest} {
		here.same("a newcomer's table", here.enter("Guest").ask(quick).Table, want.state.Table)
	}
	here.same("people once it is lifted", slices.ContainsFunc(answer[protocol.People](shad, protocol.Block{Player: speaker}).People,
		func(c protocol.Companion) bool { return c.Player == speaker }), true)
}

func TestABlockStopsCallsChatAndQuickMatch(t *testing.T) {
	r := newRig(t, unhurried)
	checkBlocks(r, r)
}

func checkWaitingChat(here, there *rig) {
	shad, lana := here.enter("Shad"), there.enter("Lana")
	shad.ask(protocol.Create{Game: "dominoes", Name: "Thursdays"})
	lana.ask(protocol.Join{At: shad.at()})
	lana.ask(protocol.Leave{At: shad.at()})
	shad.ask(protocol.Say{At: shad.at(), Text: "Eight o'clock"})
	here.same("where a line waits", awaited[protocol.Unread](lana, protocol.TypeUnread).Listing.Name, "Thursdays")
	lana = lana.rejoin()
	here.same("waiting at hello", len(lana.welcome.Unread), 1)
	here.same("what waited", lana.heard(), []string{"Eight o'clock"})
	here.same("waiting once read", len(lana.again().welcome.Unread), 0)

	shad.ask(protocol.Start{At: shad.at()})
	watcher := there.watcher(shad.at())
	watcher.ask(protocol.Say{At: shad.at(), Text: "Play the double"})
	here.same("what a player may read", shad.rejoin().heard(), []string{"Eight o'clock"})
	here.same("what a watcher may read", len(watcher.heard()), 2)
	here.enter("Passer").refused(protocol.AskSaid{At: shad.at()}, protocol.CodeNotAllowed, "")

	lana.ask(protocol.Say{At: shad.at(), Text: "Goodbye"})
	lana.ask(protocol.Forget{})
	here.same("chat after a forget", shad.heard(), []string{"Eight o'clock"})
	here.must(here.house.Sweep(here.ctx, 31*24*time.Hour))
	here.same("chat after a month", len(shad.heard()), 0)
}

func TestALineWaitsAtAStandingTable(t *testing.T) {
	r := newRig(t)
	checkWaitingChat(r, r)
}

func TestATableKeepsItsLatestLinesOverARestart(t *testing.T) {
	r := newRig(t)
	g := r.enter("Shad")
	g.ask(konkan)
	var said []string
	for i := range 53 {
		said = append(said, asJSON(i))
		g.ask(protocol.Say{At: g.at(), Text: said[i]})
	}
	r.restart()
	r.same("the chat", g.rejoin().heard(), said[3:])
}
