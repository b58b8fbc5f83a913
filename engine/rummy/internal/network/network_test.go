package network

import (
	"math/rand/v2"
	"testing"
)

func TestLearnsExclusiveOrAndKeepsItInBytes(t *testing.T) {
	inputs := func(bits int) *Inputs {
		var in Inputs
		in.Level(bits&1, 2)
		in.Flag(bits&2 != 0)
		return &in
	}
	want := [4]float32{0, 1, 1, 0}
	learner := Learner{Network: Random(rand.New(rand.NewPCG(1, 0))), Rate: 0.02}
	for i := range 20_000 {
		learner.Learn(func(logits Outputs) Outputs { return Outputs{Chance(logits[0]) - want[i%4]} }, inputs(i%4))
	}
	saved, err := learner.Network.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	n, err := Parse(saved)
	if err != nil {
		t.Fatal(err)
	}
	for bits, want := range want {
		if got := Chance(n.Run(inputs(bits))[0]); got < want-0.1 || got > want+0.1 {
			t.Errorf("%02b gives %v, want %v", bits, got, want)
		}
	}
	if _, err := Parse(saved[1:]); err == nil {
		t.Error("weights that were cut short were accepted")
	}
}
