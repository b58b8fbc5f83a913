package laybots

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"teahouse/engine"
	"teahouse/engine/konkan"
	"teahouse/engine/meld"
	"teahouse/engine/okey"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/network"
)

var (
	fitLessons = flag.Int("fit", 0, "fit each model on this many positions, and write it to weights/")
	fitResume  = flag.Bool("resume", false, "start -fit from the built-in weights")
)

// course is the tables that one model is fitted at, each as often as it is listed.
type course struct {
	rules   rummy.Rules
	houseOf func(engine.Setup) rummy.House
	tables  []engine.Setup
}

var courses = map[string]course{
	"cards": {konkan.Table(), konkan.TableHouse, []engine.Setup{
		{}, {}, {}, {}, {}, {}, {Options: engine.Options{konkan.OptionOpening: 81}}, {Seats: 3},
		{Seats: 4, Options: engine.Options{rummy.OptionRisingBar: true}}, {Seats: 4, Options: engine.Options{rummy.OptionPartners: true}},
	}},
	"tiles": {konkan.Tiles(), konkan.TilesHouse, []engine.Setup{{}}},
	"plain": {konkan.Kurdish(), konkan.KurdishHouse, []engine.Setup{{}}},
	"pairs": {okey.HundredOne(), okey.HundredOneHouse, []engine.Setup{
		{}, {}, {}, {}, {}, {}, {}, {}, {Options: engine.Options{rummy.OptionRisingBar: true}}, {Options: engine.Options{rummy.OptionPartners: true}},
	}},
}

func (c course) table(t testing.TB, wanted engine.Setup) (house rummy.House, seats int) {
	_, setup, err := engine.Catalogue{{RuleSets: []*engine.RuleSet{{Profile: c.rules.Profile}}}}.Resolve(wanted)
	if err != nil {
		t.Fatal(err)
	}
	return c.houseOf(setup), setup.Seats
}

// fit returns the share of matches that the pupils won against habits alone, in each tenth of the course.
func (c course) fit(t testing.TB, s *school, lessons int, firstRate float64) (won [10]float64) {
	const lastRate = 1e-4
	var played [len(won)]float64
	for s.taught < lessons {
		progress := float64(s.taught) / float64(lessons)
		s.learner.Rate, s.daring = float32(firstRate*math.Pow(lastRate/firstRate, progress*progress)), 0.12-0.09*progress
		house, seats := c.table(t, c.tables[s.rng.IntN(len(c.tables))])
		opponent := []*habit{&patientHabit, &patientHabit, &patientHabit, &regularHabit, nil}[s.rng.IntN(5)]
		habits := make([]*habit, seats)
		for seat := 1; seat < seats; seat++ {
			if !house.Partners || seat != 2 {
				habits[seat] = opponent
			}
		}
		tenth, victory := int(progress*float64(len(won))), s.playMatch(house, habits)
		if opponent == &patientHabit {
			played[tenth]++
			won[tenth] += (float64(btoi(victory)) - won[tenth]) / played[tenth]
		}
	}
	return won
}

func newSchool(seed uint64) *school {
	s := &school{rng: rand.New(rand.NewPCG(seed, 0))}
	s.model = model{matchOdds{ahead: 1.5, behind: 1}, network.RandomForShares(s.rng)}
	s.learner.Network = s.network
	return s
}

// TestFit shows that a little fitting teaches the network something. With -fit, it fits the models that are served.
func TestFit(t *testing.T) {
	if *fitLessons == 0 {
		s, c := newSchool(1), courses["cards"]
		c.fit(t, s, 4000, 4e-3)
		house, seats := c.table(t, engine.Setup{})
		worth := func(held meld.Hand) float32 {
			w := newWorld(house, seats, 0, s.rng)
			w.Hand = held
			return s.valuer(&w.position, w.standing(nil, 0)).drawing(&w.position).worth
		}
		if near, far := worth(suited(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 13)), worth(suited(0, 1, 1, 2, 2, 4, 4, 5, 5, 7, 7, 8, 8, 11, 11)); near <= far {
			t.Errorf("a hand that is nearly out is worth %.2f, and one without a meld %.2f", near, far)
		}
		return
	}
	for name, c := range courses {
		t.Run(name, func(t *testing.T) {
			s, rate := newSchool(uint64(*fitLessons)), 4e-3
			if *fitResume {
				house, _ := c.table(t, engine.Setup{})
				s.model, rate = *modelFor(house), 1.5e-3
				s.learner.Network = s.network
			}
			t.Logf("matches won against the patient habit: %.2f; %+v", c.fit(t, s, *fitLessons, rate), s.odds)
			odds, _ := binary.Append(nil, binary.LittleEndian, []float64{s.odds.even, s.odds.ahead, s.odds.behind})
			weights, err := s.network.Bytes()
			if err == nil {
				err = os.WriteFile("weights/"+name, append(odds, weights...), 0o644)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func suited(colour int, numbers ...int) (held meld.Hand) {
	for _, number := range numbers {
		held.Add(meld.Face(colour, number))
	}
	return held
}
