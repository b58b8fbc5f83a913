package server_test

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"

	client "teahouse/clients/go"
	"teahouse/engine/games"
	"teahouse/protocol"
	"teahouse/server"
)

// A program runs a tea house as an http.Handler of its own, and a guest starts a game there.
func Example() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "teahouse")
	check(err)
	defer os.RemoveAll(dir)

	house, err := server.New(ctx, server.Config{Catalogue: games.Catalogue(), Database: filepath.Join(dir, "house.db")})
	check(err)
	defer func() { check(house.Shutdown(ctx)) }()
	site := httptest.NewServer(house) // or http.ListenAndServe(":8080", house)
	defer site.Close()

	guest, err := client.Connect(ctx, site.URL, client.Options{Name: "Shad"})
	check(err)
	defer guest.Close()
	table, err := client.As[protocol.At](guest.Ask(ctx, protocol.Create{Game: "dominoes"}))
	check(err)
	state, err := client.As[protocol.State](guest.Ask(ctx, protocol.Start{At: table, Bots: "easy"}))
	check(err)
	fmt.Println(state.Seats[0].Name, "is", state.Phase, state.Game, "against a", state.Seats[1].Bot, "bot")
	// Output: Shad is playing dominoes against a classic bot
}
