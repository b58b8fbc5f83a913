// Command seeded is a tea house whose deals and bots repeat, for the browser tests. Its deals are
// no secret, so it is never released.
package main

import (
	"context"
	"flag"
	"log"
	"net/http"
	"time"

	"go.uber.org/zap"

	"teahouse/clients/web"
	"teahouse/engine/games"
	"teahouse/server"
	"teahouse/server/internal/tuning"
)

func main() {
	config := server.Config{Catalogue: games.Catalogue(), Web: web.Handler(), Logger: zap.NewExample(), NoRateLimit: true}
	listen := flag.String("listen", "127.0.0.1:8080", "address to serve on")
	seed := flag.Uint64("seed", 1, "seed of the secrets and the bots")
	flag.StringVar(&config.Database, "db", "teahouse.db", "database file")
	flag.DurationVar(&config.BotDelay, "bot-delay", 0, "pause before a bot's move")
	flag.BoolVar(&config.NoRateLimit, "no-rate-limit", true, "lift the rates")
	flag.Parse()
	house, err := server.New(tuning.With(context.Background(), tuning.Standard().Seeded(*seed)), config)
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal((&http.Server{Addr: *listen, Handler: house, ReadHeaderTimeout: 10 * time.Second}).ListenAndServe())
}
