package bots

// greedy is how classic plays: no tile weighs as much as one score.
var greedy = crossStyle{weights: traits{pointsMade: 3, pipsShed: 1}}

// The weights were fitted together by self-play (fit_test.go), so one alone means little. The careful
// styles are how regular plays, and the counting ones how the master plays in a play-out.
var (
	countingCrossAlone = crossStyle{weights: traits{
		pointsMade: 1, doubleShed: 4.85, pipsShed: -0.02, tilesToFollow: 0.92, canFollow: 0.51,
		canFollowLate: 3.47, doublesToFollow: 2.1, holdsCovered: -1.63, holdsOpened: 1.04, spinnerSuitHeld: 1.66,
		endsNextLacks: 1.68, nextLacksAll: -2.54, pipsShedLate: 0.36, countLeft: -0.03, armsOpened: -1.44,
		canScoreNext: -0.44, pointsToFollow: 0.07, pointsIfStuck: 0.19, pointsOffered: -0.76, tilesOffered: -11.15,
		nextStuck: 2.76, nextStuckLate: -0.14, nextStuckNearOut: 12.81, unseenOpened: -0.09, unseenCovered: 1.67,
	}, byTile: [...]float32{
		-0.7, 0.9, 0.5, 0, -0.3, 1.1, 0, -0.7, 0.4, -0.1, 0.2, 0, -0.5, -1.3, 0.9,
		-2.1, 0.5, -0.2, -0.3, -0.6, 0.2, 0.7, -0.4, -0.6, -1, 1.8, -1.5, 1.3,
	}}

	carefulCrossAlone = crossStyle{weights: traits{
		pointsMade: 20, doubleShed: 50, pipsShed: -0.04, tilesToFollow: 1.75, canFollow: 1.25,
		canFollowLate: 2.14, doublesToFollow: 1.29, holdsCovered: -5.87, holdsOpened: 2.83, spinnerSuitHeld: 2.88,
		endsNextLacks: 3.29, nextLacksAll: 4.9,
	}}

	countingCrossInTeam = crossStyle{weights: traits{
		pointsMade: 1, doubleShed: 4.56, pipsShed: 0.06, tilesToFollow: 0.91, canFollow: 0.76,
		canFollowLate: 1.2, doublesToFollow: 0.6, holdsCovered: 0.05, holdsOpened: 2.12, spinnerSuitHeld: 2.98,
		endsNextLacks: -1.18, nextLacksAll: -3.81, endsPartnerLacks: -3.36, pipsShedLate: 0.4, countLeft: -0.02,
		armsOpened: -0.07, canScoreNext: -0.47, pointsToFollow: 0.05, pointsIfStuck: 0.21, pointsOffered: -0.67,
		tilesOffered: -8.69, nextStuck: 3.2, nextStuckLate: 4.77, nextStuckNearOut: 9.06, unseenOpened: 0.1,
		unseenCovered: 0.87,
	}, byTile: [...]float32{
		-1.2, -0.1, 0.6, 0, -0.1, 0.2, 1.5, -0.4, 0.3, 1.2, -0.4, -0.2, -0.2, -0.5, 1.1,
		-1.1, 0.7, 0.3, -0.6, -0.4, -1.7, -0.1, -1.1, -0.8, -0.5, 0, -1.4, 2.9,
	}}

	carefulCrossInTeam = crossStyle{weights: traits{
		pointsMade: 20, doubleShed: 50, pipsShed: -0.05, tilesToFollow: 0.44, canFollow: 1.6,
		canFollowLate: 1.95, doublesToFollow: 0.96, holdsCovered: -4.34, holdsOpened: 5.48, spinnerSuitHeld: 2.55,
		endsNextLacks: 2.96, nextLacksAll: 2.2, endsPartnerLacks: 0.61,
	}}
)
