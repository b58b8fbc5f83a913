package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"teahouse/engine"
	"teahouse/engine/games"
)

// A program deals a hand and has two bots play it, with no server.
func Example() {
	rules, setup, err := games.Catalogue().Resolve(engine.Setup{Game: "dominoes", Seats: 2})
	if err != nil {
		panic(err)
	}
	// The seed fixes the deal. For people, fill it from crypto/rand.
	hand := rules.Deal(setup, engine.Standing{}, engine.Seed{1})

	// A refusal changes nothing.
	_, err = hand.Move(json.RawMessage(`{"kind":"pass"}`))
	fmt.Println("refused:", err)

	rng := rand.New(rand.NewPCG(1, 2))
	for hand.Turn() != engine.Nobody {
		// A person would be shown hand.View(hand.Turn()), and pick from hand.Legal().
		if _, err := hand.Move(hand.Position().Choose(engine.LevelClassic, rng)); err != nil {
			panic(err)
		}
	}
	result, _ := hand.Result()
	fmt.Println("winners:", result.Winners, "after", hand.Steps(), "moves")
	// Output:
	// refused: you hold a tile that fits, so you must play
	// winners: [0] after 32 moves
}
