// Command train teaches the master's two networks by play, from nothing, and writes their weights.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"teahouse/engine/rummy/bots/internal/mind"
	"teahouse/engine/rummy/bots/internal/network"
)

const (
	handsPerLesson = 100
	reports        = 10
	firstRate      = 0.003
	lastRate       = 0.0001
)

func main() {
	hands := flag.Int("hands", 60_000, "how many hands to play")
	seed := flag.Uint64("seed", 1, "the seed of the deals and of the first weights")
	out := flag.String("out", "engine/rummy/bots/internal/mind", "the folder to write the weights to")
	flag.Parse()

	rng := rand.New(rand.NewPCG(*seed, 0))
	models := mind.Models{Reading: network.Random(rng), Value: network.Random(rng)}
	s := newSchool(models, rng)
	for played := 1; played <= *hands; played++ {
		if err := s.playHand(); err != nil {
			log.Fatal(err)
		}
		if played%handsPerLesson == 0 {
			left := 1 - float32(played)/float32(*hands)
			s.study(lastRate + (firstRate-lastRate)*left*left)
		}
		if played%max(*hands/reports, 1) == 0 {
			fmt.Printf("%7d hands: %s\n", played, s.report())
		}
	}
	for name, n := range map[string]*network.Network{"reading.weights": models.Reading, "value.weights": models.Value} {
		weights, err := n.Bytes()
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, name), weights, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
