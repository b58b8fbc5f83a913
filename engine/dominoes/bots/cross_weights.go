package bots

// greedy is how classic plays: no tile weighs as much as one score.
var greedy = crossStyle{weights: traits{pointsMade: 3, pipsShed: 1}}

var (
	carefulCrossAlone   = crossStyle{weights: traits{pointsMade: 20, doubleShed: 50}}
	carefulCrossInTeam  = crossStyle{weights: traits{pointsMade: 20, doubleShed: 50}}
	countingCrossAlone  = crossStyle{weights: traits{pointsMade: 1, pointsOffered: -1}}
	countingCrossInTeam = crossStyle{weights: traits{pointsMade: 1, pointsOffered: -1}}
)
