//go:build unix

package server_test

import (
	"testing"

	"teahouse/internal/pgtest"
	"teahouse/protocol"
	"teahouse/server"
)

func checkCards(here, there *rig) {
	first, twin := here.enter("Azad"), there.enter("AZAD")
	number := first.takeCard()
	twin.refused(protocol.AskCard{}, protocol.CodeNameTaken, "")
	lost := there.greet(protocol.Hello{Card: number, Device: "lost"})
	first.ask(protocol.SignOut{Device: answer[protocol.Devices](first, protocol.AskDevices{}).Devices[0].Device})
	here.same("a lost phone's close code", lost.closed(), protocol.CloseSignedOut)
	number = fromDesk[protocol.IssuedCard](there, asOwner, "POST cards?player=azad", nil).Number
	here.same("the close code after the owner's new card", first.closed(), protocol.CloseSignedOut)
	first, second := here.greet(withCard(number)), there.greet(withCard(number))
	first.ask(protocol.Forget{})
	here.same("another phone's close code", second.closed(), protocol.CloseForgotten)
	twin.takeCard()
}

func TestRegularsOnPostgres(t *testing.T) {
	postgres := pgtest.Start(t)
	for name, check := range map[string]func(here, there *rig){
		"cards": checkCards, "calls": checkPresenceAndCalls, "partners": checkPartners,
		"blocks": checkBlocks, "chat": checkWaitingChat, "reports": checkReports,
		"a restore": checkRestoreCarriesOver, "tickets": checkTickets,
	} {
		t.Run(name+" across two nodes", func(t *testing.T) {
			url := postgres.NewDatabase(t)
			onPostgres := func(r *rig) { r.config.Database = url }
			here, there := newRig(t, onPostgres, owned, unhurried), newRig(t, onPostgres, owned, unhurried)
			check(here, there)
			here.must(here.house.Sweep(here.ctx, 0))
		})
	}

	t.Run("a move takes everything along", func(t *testing.T) {
		r := newRig(t, owned)
		staff, pest := r.newStaff("Kawa"), r.enter("Pest")
		number := staff.takeCard()
		staff.ask(konkan)
		pest.ask(protocol.Join{At: staff.at()})
		staff.ask(protocol.Say{At: staff.at(), Text: "Welcome"})
		staff.ask(protocol.Report{Player: pest.id(), Table: staff.state.Table})
		staff.ask(protocol.Block{Player: pest.id(), Blocked: true})
		before := fromDesk[protocol.Desk](r, asOwner, "GET desk", nil)
		r.stop()
		url := postgres.NewDatabase(t)
		_, err := server.MoveToPostgres(r.ctx, r.config.Database, url)
		r.must(err)
		r.config.Database = url
		r.start()
		phone := r.greet(withCard(number))
		r.same("the desk", fromDesk[protocol.Desk](r, phone.asStaff(), "GET desk", nil), before)
		r.same("blocks", phone.people().Blocked[0].Player, pest.again().id())
		r.same("chat", staff.rejoin().heard(), []string{"Welcome"})
	})
}
