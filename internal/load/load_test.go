package load

import (
	"io"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"teahouse/internal/bench/relay"
	"teahouse/protocol"
)

func openAtRelay(t *testing.T, tables int) *Fleet {
	handler, err := relay.New()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	fleet, err := Open(t.Context(), Config{URLs: []string{server.URL + "/ws"}, Create: protocol.Create{Game: "okey"}, Tables: tables})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(fleet.Leave)
	return fleet
}

func TestEveryMoveOfTheScheduleIsPlayed(t *testing.T) {
	fleet := openAtRelay(t, 3)
	report := fleet.Play(t.Context(), Schedule{Rate: 1000, Duration: 300 * time.Millisecond})
	if report.Moves != 300 || report.Errors != 0 || fleet.Connections() != 12 || report.StateBytes < 500 {
		t.Errorf("%d connections reported %+v", fleet.Connections(), report)
	}
}

func TestLatencyRunsFromWhenAMoveWasDue(t *testing.T) {
	fleet := openAtRelay(t, 1)
	fleet.tables[0].owe(time.Now().Add(-time.Hour))
	fleet.tables[0].settle(time.Now().Add(time.Minute))
	if report := fleet.tally.report(); report.Moves != 1 || report.P50 < 3_600_000 {
		t.Errorf("a move due an hour ago gave %+v", report)
	}
}

func TestAMoveIsNotDoneUntilTheLastSeatHasIt(t *testing.T) {
	fleet := openAtRelay(t, 1)
	stalled := fleet.tables[0]
	stalled.owe(time.Now())
	stalled.settle(time.Now().Add(time.Minute))
	fleet.tally.reset()
	// A seat that already counts the next state as seen, and more, never reports it.
	stalled.mu.Lock()
	stalled.owed = []time.Time{time.Now().Add(-time.Second)}
	stalled.advance()
	stalled.seats[3].seq += 5
	stalled.mu.Unlock()
	stalled.settle(time.Now().Add(200 * time.Millisecond))
	if report := fleet.tally.report(); report.Moves != 0 || report.Errors != 1 || report.P99 < 1000 {
		t.Errorf("got %+v", report)
	}
}

func TestALostConnectionIsAnErrorAndSoIsEachMoveItCosts(t *testing.T) {
	fleet := openAtRelay(t, 2)
	fleet.tables[0].lost(io.EOF)
	if first := fleet.tally.report().FirstError; !strings.Contains(first, "lost a connection") {
		t.Errorf("the first error is %q", first)
	}
	if report := fleet.Play(t.Context(), Schedule{Rate: 100, Duration: 100 * time.Millisecond}); report.Moves != 5 || report.Errors != 5 {
		t.Errorf("got %+v", report)
	}
}

func TestPercentilesAreWithinOnePercentAndNeverBelow(t *testing.T) {
	var counted tally
	for ms := range 1000 {
		counted.late(time.Duration(ms+1) * time.Millisecond)
	}
	if r := counted.report(); r.P50 < 500 || r.P50 > 505 || r.P99 < 990 || r.P99 > 1000 || r.Max != 1000 {
		t.Errorf("got %+v", r)
	}
}
