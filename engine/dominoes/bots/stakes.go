package bots

import (
	"math"

	"teahouse/engine"
	"teahouse/engine/dominoes/internal/bones"
	"teahouse/engine/dominoes/internal/house"
)

// drawWorth prefers a draw to a loss, and is too small to distort a chance of winning.
const drawWorth = 1.0 / 128

// What a side plays for.
const (
	forTheHand = iota
	// Far from the target one point is as good as another, and points are what players count.
	forPoints
	forTheMatch
)

// stakes is what the end of a hand is worth to one side.
type stakes struct {
	rules       house.Rules
	race        race
	side, seats uint8
	aim         int
	// scores is each side's total before this hand.
	scores [house.Sides]int
}

// race describes how a match runs between equal players.
type race struct {
	// lead is what leading a hand is worth, in points.
	lead float64
	// spread and slack set how fast a gap in the scores turns into a win.
	spread, slack float64
	// reach is how near the target a side must be for one hand to matter more than its points.
	reach int
}

// These were fitted to matches between regular bots (fit_test.go).
var (
	raceAlone       = race{lead: 9, spread: 17.7, slack: 37, reach: 70}
	raceInTeam      = race{lead: 9.8, spread: 13.2, slack: 31, reach: 60}
	crossRaceAlone  = race{lead: 7.1, spread: 4, slack: 25, reach: 100}
	crossRaceInTeam = race{lead: 10.5, spread: 5.4, slack: 37, reach: 100}
)

func raceOf(rules *house.Rules, seats int) race {
	switch inTeam := seats == mostSeats; {
	case rules.Fives && inTeam:
		return crossRaceInTeam
	case rules.Fives:
		return crossRaceAlone
	case inTeam:
		return raceInTeam
	default:
		return raceAlone
	}
}

// chance is how often a side wins the match from needing so many points against the other's. It
// leads the next hand if leads is 1, and the other side does if it is -1.
func (r race) chance(needs, otherNeeds int, leads float64) float64 {
	ahead := float64(otherNeeds-needs) + leads*r.lead
	return 1 / (1 + math.Exp(-ahead/math.Sqrt(r.spread*(float64(max(0, needs)+max(0, otherNeeds))+r.slack))))
}

func stakesOf(s sight) stakes {
	at := stakes{rules: house.Of(s.Setup), side: uint8(s.Seat % house.Sides), seats: uint8(s.Setup.Seats)}
	at.race = raceOf(&at.rules, s.Setup.Seats)
	copy(at.scores[:], s.Standing.Scores)
	switch {
	case at.rules.Target == 0:
		at.aim = forTheHand
	case at.rules.Target-max(at.scores[0], at.scores[1]) > at.race.reach:
		at.aim = forPoints
	default:
		at.aim = forTheMatch
	}
	return at
}

func (s *stakes) unit() string {
	if s.aim == forPoints {
		return engine.UnitPoints
	}
	return engine.UnitWinChance
}

// worth scores a hand whose last tile has been laid, given what each side made from the ends.
func (s *stakes) worth(hands *[mostSeats]bones.Set, last uint8, made [house.Sides]int) float64 {
	var pips [mostSeats]int
	for seat := range s.seats {
		pips[seat] = hands[seat].Pips()
	}
	end := house.Ending{Last: int(last), Blocked: hands[last] != 0, Pips: pips[:s.seats]}
	us, them, winner := int(s.side), int(1-s.side), s.rules.Winner(&end)
	if s.aim == forTheHand {
		if winner == engine.Nobody {
			return drawWorth
		}
		return float64(1 ^ winner ^ us)
	}
	leads := 0.0
	if winner != engine.Nobody {
		made[winner%house.Sides] += s.rules.Reward(&end, winner)
		leads = float64(1 - 2*(s.rules.NextLeader(&end, winner)%house.Sides^us))
	}
	scores := [house.Sides]int{s.scores[0] + made[0], s.scores[1] + made[1]}
	if s.aim == forPoints {
		counted := func(side int) int { return min(scores[side], s.rules.Target) - s.scores[side] }
		return float64(counted(us)-counted(them)) + leads*s.race.lead
	}
	if champion, over := s.rules.Champion(scores); over {
		return float64(1 ^ champion ^ us)
	}
	return s.race.chance(s.rules.Target-scores[us], s.rules.Target-scores[them], leads)
}
