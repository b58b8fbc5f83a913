package rummy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/lay"
)

// crowded is a few faces that often combine, so that small hands have many lays.
func crowded() (pool []meld.Piece) {
	for colour := range meld.Colours {
		for _, number := range []int{1, 2, 10, 11, 12, 13} {
			if colour < 2 || number > 11 {
				pool = append(pool, meld.Face(colour, number), meld.Face(colour, number))
			}
		}
	}
	return pool
}

func randomTurn(rng *rand.Rand) (Pack, lay.Turn) {
	pack, wilds := Pack{}, meld.MaxWilds
	rules := LayRules{Values: meld.FaceValue(), Bar: 200, MinNaturals: 2, LayOffCap: rng.IntN(3)}
	if rng.IntN(2) == 0 {
		pack, wilds = Pack{okey: meld.Face(3, 5)}, 2
		rules.MinNaturals, rules.PairBar, rules.WildThrowDoubles = 0, 5, true
	}
	pool := append(crowded(), slices.Repeat([]meld.Piece{meld.Wild}, wilds)...)
	rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	turn := lay.Turn{Table: lay.Table{Rules: &rules, HighOne: rng.IntN(2) == 0}}
	size := 2 + rng.IntN(4)
	turn.Hand = meld.NewHand(pool[:size]...)
	scoring := turn.Scoring()
	laid, _, _ := meld.MostPoints(meld.NewHand(pool[size:size+12]...), scoring)
	for _, m := range laid.Melds() {
		turn.Put(lay.FromSearch(m))
	}
	ways := 2 + min(rules.PairBar, 1)
	turn.Seats[0].Opened, turn.Seats[1].Opened = lay.Opening(rng.IntN(ways)), lay.Opening(1+rng.IntN(ways-1))
	if rng.IntN(2) == 0 {
		turn.Taken = pool[0]
	}
	return pack, turn
}

// everyStep is each step that could be written with the hand's pieces, valid or not.
func everyStep(pack Pack, turn *lay.Turn) (steps []Step) {
	held := pack.names(slices.Collect(turn.Hand.All()))
	for target := range turn.Melds() {
		for _, piece := range slices.Compact(slices.Clone(held)) {
			steps = append(steps, Step{Kind: StepSwap, Tile: piece, Meld: &target},
				Step{Kind: StepLayOff, Tile: piece, Meld: &target, End: EndLow}, Step{Kind: StepLayOff, Tile: piece, Meld: &target, End: EndHigh})
		}
	}
	var arrange func(chosen, rest []Piece)
	arrange = func(chosen, rest []Piece) {
		if len(chosen) > 1 {
			steps = append(steps, Step{Kind: StepMeld, Pieces: chosen}, Step{Kind: StepMeld, Pieces: chosen, As: MeldSet})
		}
		for i := 0; len(rest) > 1 && i < len(rest); i++ {
			arrange(append(slices.Clone(chosen), rest[i]), slices.Concat(rest[:i], rest[i+1:]))
		}
	}
	arrange(nil, held)
	return steps
}

// tryEverything asks the judge about every sequence of steps.
func tryEverything(pack Pack, start lay.Turn) (anyLay, wayOut bool) {
	type state struct {
		turn lay.Turn
		used bool
	}
	seen := map[state]bool{}
	var visit func(turn lay.Turn, steps []lay.Step)
	visit = func(turn lay.Turn, steps []lay.Step) {
		here := state{turn, lay.Uses(steps, start.Taken)}
		if seen[here] || wayOut || turn.Hand.Len() == 0 {
			return
		}
		seen[here] = true
		if len(steps) > 0 && pack.checkWhole(&start, steps, turn.Hand.Len() == 1) == nil {
			anyLay, wayOut = true, turn.Hand.Len() == 1
		}
		for _, sent := range everyStep(pack, &turn) {
			reader := layReader{pack, turn}
			if step, err := reader.step(sent); err == nil {
				reader.Apply(step)
				visit(reader.Turn, append(slices.Clone(steps), step))
			}
		}
	}
	visit(start, nil)
	return anyLay, wayOut
}

func TestListedLaysMissNothingThatTheJudgeAccepts(t *testing.T) {
	rng, waysOut := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		pack, turn := randomTurn(rng)
		plans := turn.Plans()
		for _, plan := range plans {
			if _, err := pack.ReadLay(&turn, pack.LayMove(plan)); err != nil {
				t.Fatalf("%v on %+v: %+v is refused: %v", turn.Hand, turn.Melds(), pack.LayMove(plan), err)
			}
		}
		anyLay, wayOut := tryEverything(pack, turn)
		listedOut := len(plans) > 0 && plans[0].Discard != meld.None
		if listedOut != wayOut || anyLay != (len(plans) > 0) {
			t.Fatalf("%v, taken %v, %+v on %+v under %+v: a lay is %v and a way out %v, but the list is %+v",
				turn.Hand, turn.Taken, turn.Seats, turn.Melds(), turn.Rules, anyLay, wayOut, plans)
		}
		if wayOut {
			waysOut++
		}
	}
	if waysOut < 50 {
		t.Errorf("only %d positions had a way out", waysOut)
	}
}

func TestDistanceWithTwoNaturalsIsTheFewestSwapsThatWin(t *testing.T) {
	house, rng := House{HighOne: true, Lay: &LayRules{MinNaturals: 2}}, rand.New(rand.NewPCG(3, 4))
	var wins func(held meld.Hand, swaps int) bool
	wins = func(held meld.Hand, swaps int) bool {
		if swaps == 0 {
			return house.group(held, false).Left.Len() == 0
		}
		return slices.ContainsFunc(slices.Collect(held.Faces().All()), func(face meld.Piece) bool {
			return wins(held.Without(face).With(meld.Wild), swaps-1)
		})
	}
	for range 500 {
		pool := append(crowded(), meld.Wild, meld.Wild, meld.Face(2, 5), meld.Face(3, 7))
		rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
		held := meld.NewHand(pool[:3+rng.IntN(6)]...)
		got := house.distance(held)
		for swaps := 0; swaps+held.Wilds() <= meld.MaxWilds && (got == meld.NoDistance || swaps <= got); swaps++ {
			if wins(held, swaps) != (swaps == got) {
				t.Fatalf("%v has distance %d, but winning with %d swaps is %v", held, got, swaps, swaps != got)
			}
		}
	}
}
