package server_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	client "teahouse/clients/go"
	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server"
)

func (r *rig) backup() []byte {
	r.Helper()
	status, content := r.atDesk(asOwner, "GET backup", nil)
	r.same("the backup's status", status, http.StatusOK)
	return content
}

func (r *rig) upload(backup []byte) (status int, answer string) {
	r.Helper()
	request, err := http.NewRequestWithContext(r.ctx, http.MethodPost, r.web.URL+protocol.OwnerAPI+"restore", bytes.NewReader(backup))
	r.must(err)
	request.Header.Set("Authorization", asOwner)
	response, err := r.web.Client().Do(request)
	r.must(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	r.must(err)
	return response.StatusCode, string(content)
}

func (r *rig) restore(backup []byte) {
	r.Helper()
	if status, answer := r.upload(backup); status != http.StatusOK {
		r.Fatalf("the restore: %d %s", status, answer)
	}
}

// standing is who a hello lets in, or why it does not.
func (r *rig) standing(hello protocol.Hello) any {
	r.Helper()
	g := r.dial()
	defer g.conn.Close()
	reply, refusal := g.try(hello)
	if refusal != nil {
		return refusal.Code
	}
	welcome, err := client.As[protocol.Welcome](reply, nil)
	r.must(err)
	return []any{welcome.Player, welcome.Regular, welcome.Staff}
}

// checkRestoreCarriesOver makes random decisions between backups, and then restores each of them.
func checkRestoreCarriesOver(here, there *rig) {
	rng := rand.New(rand.NewPCG(7, 7))
	var people []*guest
	var hellos []protocol.Hello
	for _, name := range []string{"Azad", "Lana", "Dara", "Shad", "Kawa", "Rojin", "Hemin", "Tara", "Sara", "Zana"} {
		g := here.newStaff(name)
		people, hellos = append(people, g), append(hellos, g.hello(), withCard(g.takeCard()))
	}
	decisions := []func(*guest){
		func(g *guest) { here.must(here.house.Ban(here.ctx, g.id(), true)) },
		func(g *guest) { here.changePlayer(asOwner, g, protocol.PlayerChange{Staff: new(false)}) },
		func(g *guest) { hellos = append(hellos, withCard(g.takeCard())) },
		func(g *guest) {
			hellos = append(hellos, withCard(fromDesk[protocol.IssuedCard](here, asOwner, "POST cards?player="+g.id(), nil).Number))
		},
		func(g *guest) { g.ask(protocol.Forget{}) },
	}
	var backups [][]byte
	for i, at := range rng.Perm(len(people)) {
		if i%4 == 0 {
			backups = append(backups, here.backup())
		}
		decisions[i%len(decisions)](people[at])
	}
	fromDesk[any](here, asOwner, "PATCH house", protocol.HouseChange{Key: new("cardamom")})
	hellos = append(hellos, protocol.Hello{Protocol: 1, Name: "Stranger"})
	standings := func(r *rig) (all []any) {
		for _, hello := range hellos {
			all = append(all, r.standing(hello))
		}
		return all
	}
	want := standings(here)
	for _, at := range []int{1, 0, 2} {
		here.restore(backups[at])
		there.eventually("the other node's opening afresh", func() bool { return there.house.House().Restored == here.house.House().Restored })
		there.same("who gets in after a restore", standings(there), want)
	}
}

func TestARestoreUndoesNoDecisionAboutAPerson(t *testing.T) {
	r := newRig(t, owned)
	checkRestoreCarriesOver(r, r)
}

func TestARestoreIsAnnouncedAndDealsOtherPieces(t *testing.T) {
	r := newRig(t, owned)
	g := r.solo(protocol.Create{Game: "okey", Rules: "101"}, engine.LevelClassic)
	g.finishHand()
	backup := r.backup()
	seen := g.ask(g.next())

	// Seeded deals would begin again with the house.
	r.tuning = r.tuning.Seeded(2)
	r.restart()
	open := g.rejoin()
	r.restore(backup)
	open.closed()
	back := g.rejoin()
	before, after := g.welcome.House, back.welcome.House
	r.same("the id, and whether it says restored", []any{after.ID, after.Restored != before.Restored}, []any{before.ID, true})
	r.same("the hand", back.state.Hand, 1)
	if again := back.ask(back.next()); again.Hand != seen.Hand || slices.Equal(handOf(again), handOf(seen)) {
		t.Errorf("hand %d is dealt with %v again", again.Hand, handOf(again))
	}
	r.verified(back.finishHand().Table, 2)
}

func TestABadBackupChangesNothing(t *testing.T) {
	r := newRig(t, owned)
	g, whole := r.solo(dominoes, engine.LevelClassic), r.backup()
	for _, bad := range [][]byte{nil, []byte("a shopping list"), whole[:len(whole)/2]} {
		status, _ := r.upload(bad)
		r.same("the status", status, http.StatusBadRequest)
		g.sync()
	}
	r.stop()
	if _, err := server.Restore(r.ctx, r.config.Database, r.config.Database); err == nil {
		t.Error("a house was restored onto itself")
	}
	r.start()
	r.same("the hand", handOf(g.rejoin().state), handOf(g.state))
}

func TestABackupOfEachReleaseIsRestored(t *testing.T) {
	folders, _ := filepath.Glob("testdata/*")
	for _, folder := range folders {
		r := newRig(t, owned)
		r.restore(r.file(folder, "house.db"))
		r.checkFixture(folder, true)
	}
}

func TestTheOneFileOfAnIdleHouseIsTheWholeHouse(t *testing.T) {
	r := newRig(t)
	g := r.enter("Shad")
	r.eventually("the log's emptying", func() bool {
		log, err := os.Stat(r.config.Database + "-wal")
		return err == nil && log.Size() == 0
	})
	copied := newRig(t, func(c *rig) { c.must(os.WriteFile(c.config.Database, r.file(r.config.Database, ""), 0o600)) })
	r.same("the player in the copy", copied.greet(g.hello()).id(), g.id())
}

func TestABackupFromBeforeIDsKeepsTheIDThatPhonesKnow(t *testing.T) {
	r := newRig(t, owned, func(r *rig) {
		r.must(os.WriteFile(r.config.Database, r.file("testdata/format2", "house.db"), 0o600))
		r.tamper(`DELETE FROM players WHERE rowid = 1`)
	})
	id := r.house.House().ID
	r.restore(r.file("testdata/format2", "house.db"))
	r.same("the id", r.house.House().ID, id)
}
