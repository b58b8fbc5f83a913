package server_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"teahouse/engine"
	"teahouse/engine/games"
	"teahouse/protocol"
)

// Each folder under testdata holds what one released format stored. None is ever changed: when
// the schema or the record changes, add one with -write-fixture=testdata/NAME.
var writeFixture = flag.String("write-fixture", "", "the new folder to write this version's fixture into")

// savedTable is what a player saw last, which every later version must show them again.
type savedTable struct {
	Token string
	Seen  lasting
}

// lasting leaves out what a later search or view may word differently.
type lasting struct {
	Table, Game, Rules, Phase, Commitment, Names string
	Seq                                          int64
	Hand                                         int
	Turn                                         *engine.Seat
	Pieces                                       []string
	Sheet                                        []protocol.SheetRow
	Streak                                       *protocol.Streak
}

func lastingPart(s protocol.State) lasting {
	return lasting{s.Table, s.Game, s.Rules, s.Phase, s.Commitment, names(s), s.Seq, s.Hand, s.Turn, handOf(s), s.Sheet, s.Streak}
}

func TestStoredHousesStillOpen(t *testing.T) {
	if *writeFixture != "" {
		storeFixture(newRig(t), *writeFixture)
	}
	folders, _ := filepath.Glob("testdata/*")
	if len(folders) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, folder := range folders {
		t.Run(folder, func(t *testing.T) {
			r := newRig(t, func(r *rig) { r.must(os.WriteFile(r.config.Database, r.file(folder, "house.db"), 0o600)) })
			var tables []savedTable
			r.must(json.Unmarshal(r.file(folder, "tables.json"), &tables))
			for _, table := range tables {
				g := r.greet(protocol.Hello{Token: table.Token})
				r.same("the table", lastingPart(g.ask(protocol.Join{At: protocol.At{Table: g.welcome.Tables[0]}})), table.Seen)
				r.same("past hands", len(answer[protocol.Profile](g, protocol.AskProfile{}).Hands), 1)
				r.verified(table.Seen.Table, 1)
				r.verified(g.finishHand().Table, 2)
			}
			record, err := engine.ParseRecord(r.file(folder, "record.json"))
			r.must(err)
			r.must(r.config.Catalogue.Verify(record))
			r.same("the stored record", r.verified(tables[0].Seen.Table, 1), record)
		})
	}
}

func (r *rig) file(folder, name string) []byte {
	r.Helper()
	content, err := os.ReadFile(filepath.Join(folder, name))
	r.must(err)
	return content
}

// storeFixture leaves a table of each rule set with one hand finished and the next under way.
func storeFixture(r *rig, folder string) {
	r.must(os.Mkdir(folder, 0o755))
	var tables []savedTable
	for _, game := range games.Catalogue() {
		for _, rules := range game.RuleSets {
			g := r.enter("شاد")
			commitment := g.ask(protocol.Create{Game: game.Name, Rules: rules.Name}).Commitment
			g.ask(protocol.Entropy{At: g.at(), Commitment: commitment, Value: "c4a1"})
			g.ask(protocol.Start{At: g.at(), Bots: engine.LevelClassic})
			g.finishHand()
			g.ask(g.next())
			g.until(mustMove)
			g.ask(g.anyMove())
			tables = append(tables, savedTable{g.welcome.Token, lastingPart(g.until(mustMove))})
		}
	}
	_, record := r.get("/records/" + tables[0].Seen.Table + "/1")
	r.stop()
	r.tamper(`VACUUM INTO ?`, filepath.Join(folder, "house.db"))
	listed, err := json.MarshalIndent(tables, "", " ")
	r.must(err)
	r.must(os.WriteFile(filepath.Join(folder, "tables.json"), listed, 0o644))
	r.must(os.WriteFile(filepath.Join(folder, "record.json"), record, 0o644))
}
