package mind

import (
	_ "embed"
	"sync"

	"teahouse/engine/rummy/internal/network"
)

// The command in ../train writes these. Any change to the networks' inputs needs it run again.
var (
	//go:embed reading.weights
	readingWeights []byte
	//go:embed value.weights
	valueWeights []byte
)

// Trained is the models that are served.
var Trained = sync.OnceValue(func() Models {
	parse := func(weights []byte) *network.Network {
		n, err := network.Parse(weights)
		if err != nil {
			panic("mind: the built-in weights are damaged: " + err.Error())
		}
		return n
	}
	return Models{Reading: parse(readingWeights), Value: parse(valueWeights)}
})
