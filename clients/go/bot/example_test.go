package bot_test

import (
	"context"
	"fmt"
	"log"

	"teahouse/clients/go/bot"
	"teahouse/engine/arena"
	"teahouse/engine/dominoes"
	"teahouse/engine/games"
	"teahouse/protocol"
)

type state = protocol.StateOf[dominoes.View, []dominoes.Move, []dominoes.Event]

// doublesFirst plays a double whenever it can.
func doublesFirst(s state) dominoes.Move {
	for _, move := range s.Legal {
		if move.Kind == dominoes.KindPlay && move.Tile[0] == move.Tile[2] {
			return move
		}
	}
	return s.Legal[0]
}

// The same bot.Func goes to bot.Sit, to play at a table.
func Example() {
	contest, err := arena.New(games.Catalogue(), arena.Config{
		Game: "dominoes", Bots: []string{"mine", "random"}, Hands: 200, Seed: 1,
		Outside: map[string]arena.Entrant{"mine": bot.Entrant(bot.Func(doublesFirst))},
	})
	if err != nil {
		log.Fatal(err)
	}
	report, err := contest.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("beats random:", report.Wins[0] > report.Wins[1])
	// Output: beats random: true
}
