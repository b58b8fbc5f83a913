package meld_test

import (
	"fmt"

	"teahouse/engine/meld"
)

func ExampleMostPoints() {
	hand := meld.NewHand(meld.Face(0, 12), meld.Face(0, 13), meld.Wild, meld.Face(3, 2))
	grouping, points, _ := meld.MostPoints(hand, meld.Scoring{Values: meld.FaceValue(), LeaveOne: true})
	fmt.Println(points, grouping)
	// Output: 36 *r11 r12 r13 | left k2
}

func ExampleRules_Useful() {
	hand := meld.NewHand(meld.Face(1, 4), meld.Face(1, 5), meld.Face(3, 9))
	var rules meld.Rules
	fmt.Println("distance", rules.Distance(hand))
	for face := range rules.Useful(hand).All() {
		fmt.Println(face)
	}
	// Output:
	// distance 1
	// g3
	// g6
}
