package director

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestOnlyPlayingTimeCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := newEvening(t, settings{Format: "swiss", Rounds: 3, Play: "phones", Grace: 300, Limit: 600}, 4)
		e.do("pair")
		e.do("start")
		b, played := &e.Rounds[0].Boards[0], time.Duration(0)
		for played < 700*time.Second {
			span := time.Duration(rapid.IntRange(1, 200).Draw(t, "seconds")) * time.Second
			played, e.now = played+span, e.now.Add(span)
			e.Stop(e.now)
			// The date may come back earlier, too.
			e.now = e.now.Add(time.Duration(rapid.IntRange(-1e6, 1e6).Draw(t, "outage")) * time.Second)
			for range 2 {
				e.is(e.TimeIsUp(b, e.now), played >= 600*time.Second)
				trial := e.Clone()
				trial.CallTime(b.ID, b.Entrants[:1], e.now)
				e.is(trial.Rounds[0].Boards[0].Done(), played >= 300*time.Second)
				e.GoOn(e.now)
			}
		}
	})
}

func TestNothingGoesOnByItselfFromARoundThatNobodyPlayed(t *testing.T) {
	e := newEvening(t, settings{Format: "swiss", Rounds: 3, Play: "phones", Grace: 300, Auto: true}, 4)
	e.do("pair")
	e.do("start")
	later, boards := e.now.Add(time.Hour), e.Rounds[0].Boards
	e.CallTime(boards[0].ID, boards[0].Entrants, later)
	e.is(boards[0].Done(), false)
	for _, b := range boards {
		e.CallTime(b.ID, b.Entrants[:1], later)
	}
	e.Advance(later)
	e.is([]int{len(e.InPlay()), len(e.Rounds)}, []int{0, 1})
}

func TestNobodyCountsTheTimeOfARoundThatHasRunOut(t *testing.T) {
	e := newEvening(t, settings{Format: "swiss", Rounds: 3, Limit: 600}, 4)
	e.do("pair")
	e.do("start")
	e.Advance(e.now.Add(599 * time.Second))
	e.is(e.Timed(), true)
	e.Advance(e.now.Add(600 * time.Second))
	e.is([]bool{e.Timed(), e.TimeIsUp(e.InPlay()[0], e.now)}, []bool{false, true})
}
