package laybots

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"

	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/network"
)

// model is what the master has learnt of one family of rules.
type model struct {
	odds matchOdds
	// network gives the chance of each of the swings, from a position at the end of a turn.
	network *network.Network
}

// TestFit writes these. Any change to the network's inputs needs it run again.
var (
	//go:embed weights/cards
	cardsWeights []byte
	//go:embed weights/tiles
	tilesWeights []byte
	//go:embed weights/plain
	plainWeights []byte
	//go:embed weights/pairs
	pairsWeights []byte

	cardsModel, tilesModel = lazily(cardsWeights), lazily(tilesWeights)
	plainModel, pairsModel = lazily(plainWeights), lazily(pairsWeights)
)

func modelFor(house rummy.House) *model {
	switch {
	case house.Lay.PairBar > 0:
		return pairsModel()
	case house.Lay.SweepIsPlain:
		return plainModel()
	case house.Tiles:
		return tilesModel()
	}
	return cardsModel()
}

// lazily reads the three odds as little-endian doubles, and then the network.
func lazily(weights []byte) func() *model {
	return sync.OnceValue(func() *model {
		var odds [3]float64
		read, oddsErr := binary.Decode(weights, binary.LittleEndian, &odds)
		net, err := network.Parse(weights[read:])
		if err := errors.Join(oddsErr, err); err != nil {
			panic("laybots: the built-in weights are damaged: " + err.Error())
		}
		return &model{matchOdds{odds[0], odds[1], odds[2]}, net}
	})
}
