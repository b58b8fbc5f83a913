// Package rating estimates skill from match results. It is pure.
package rating

import "math"

// Skill is a belief about a player's strength: a normal distribution.
type Skill struct{ Mu, Sigma float64 }

// The constants of Weng and Lin's paper.
const (
	firstMu    = 25.0
	firstSigma = firstMu / 3
	// beta is how far one performance strays from a player's strength.
	beta = firstSigma / 2
	// kappa keeps a variance positive.
	kappa = 0.0001
)

// plackettLuce is Algorithm 4 of Weng and Lin, "A Bayesian Approximation Method for Online
// Ranking" (JMLR 12, 2011). A lower place is better, and equal places are a tie.
func plackettLuce(teams [][]Skill, places []int) [][]Skill {
	mu, variance := make([]float64, len(teams)), make([]float64, len(teams))
	var spread float64
	for i, team := range teams {
		for _, member := range team {
			mu[i] += member.Mu
			variance[i] += member.Sigma * member.Sigma
		}
		spread += variance[i] + beta*beta
	}
	c := math.Sqrt(spread)

	// field[q] is the strength of q and all who did no better, and tied[q] counts q's place.
	field, tied := make([]float64, len(teams)), make([]float64, len(teams))
	for q := range teams {
		for i := range teams {
			if places[i] >= places[q] {
				field[q] += math.Exp(mu[i] / c)
			}
			if places[i] == places[q] {
				tied[q]++
			}
		}
	}

	after := make([][]Skill, len(teams))
	for i, team := range teams {
		var surprise, information float64
		for q := range teams {
			if places[q] > places[i] {
				continue
			}
			chance := math.Exp(mu[i]/c) / field[q]
			if q == i {
				surprise += 1 / tied[q]
			}
			surprise -= chance / tied[q]
			information += chance * (1 - chance) / tied[q]
		}
		gamma := math.Sqrt(variance[i]) / c
		for _, member := range team {
			own := member.Sigma * member.Sigma
			after[i] = append(after[i], Skill{
				Mu:    member.Mu + own/c*surprise,
				Sigma: member.Sigma * math.Sqrt(max(1-own/spread*gamma*information, kappa)),
			})
		}
	}
	return after
}
