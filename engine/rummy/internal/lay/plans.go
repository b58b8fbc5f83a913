package lay

import (
	"slices"

	"teahouse/engine/meld"
)

// Plans lists valid lays: a way out if there is one, and then the best openings or, once open,
// new melds and every single lay-off and swap. After a take, it is empty only if no lay can use the piece.
func (t *Turn) Plans() (plans []Plan) {
	if out, found := t.WayOut(); found {
		plans = append(plans, out)
	}
	if t.MustGoOut() {
		return plans
	}
	add := func(steps ...Step) {
		listed := func(plan Plan) bool { return plan.Discard == meld.None && slices.Equal(plan.Steps, steps) }
		if len(steps) > 0 && Uses(steps, t.Taken) && !slices.ContainsFunc(plans, listed) {
			plans = append(plans, Plan{Steps: steps})
		}
	}
	if t.Opened() == Unopened {
		add(t.Opening(WithMelds)...)
		add(t.Opening(WithPairs)...)
		return plans
	}
	melds, _ := t.BestMelds()
	for _, all := range [][]Step{melds, t.BestPairs()} {
		add(all...)
		for _, step := range all {
			add(step)
		}
	}
	for _, step := range t.Additions() {
		add(step)
	}
	if len(plans) == 0 {
		add(t.UseTaken()...)
	}
	return plans
}

// Opening is the best lay that opens in this way, or nil if it falls short of the bar.
func (t *Turn) Opening(way Opening) []Step {
	var steps []Step
	var worth int
	switch {
	case way == WithMelds:
		steps, worth = t.BestMelds()
	case t.PairBar > 0:
		steps = Pairs(t.Hand, t.Taken, true)
		worth = len(steps)
	}
	if worth < t.Need(t.Seat, way) || !Uses(steps, t.Taken) {
		return nil
	}
	return steps
}

// BestMelds is the sets and runs worth the most that use the taken piece and leave a discard.
func (t *Turn) BestMelds() (steps []Step, points int) {
	if t.Opened() == WithPairs {
		return nil, 0
	}
	scoring := t.Scoring()
	scoring.MustUse, scoring.LeaveOne = t.Taken, true
	grouping, points, ok := meld.MostPoints(t.Hand, scoring)
	if !ok {
		return nil, 0
	}
	return AppendMelds(nil, &grouping), points
}

// AppendMelds adds a step for each meld of a grouping.
func AppendMelds(steps []Step, grouping *meld.Grouping) []Step {
	for _, m := range grouping.Melds() {
		steps = append(steps, Step{Meld: FromSearch(m)})
	}
	return steps
}

// BestPairs is the most pairs that a seat which has opened may lay.
func (t *Turn) BestPairs() []Step {
	if !t.MayPair(t.Opened()) {
		return nil
	}
	return Pairs(t.Hand, t.Taken, true)
}

// Pairs is a hand's twins, and its wildcards each with a single: first the wanted piece, and then
// the highest.
func Pairs(held meld.Hand, wanted meld.Piece, leaveOne bool) (steps []Step) {
	for twin := range held.Twins().All() {
		steps = append(steps, Step{Meld: PairOf(twin, twin)})
	}
	singles := held.Faces() &^ held.Twins()
	for wilds := held.Wilds(); wilds > 0 && singles != 0; wilds-- {
		single := wanted
		if !singles.Has(single) {
			single = highest(singles)
		}
		singles &^= 1 << single
		steps = append(steps, Step{Meld: PairOf(single, meld.Wild)})
	}
	if leaveOne && pairSize*len(steps) == held.Len() {
		spare := slices.IndexFunc(steps, func(step Step) bool { return !step.Meld.Holds(wanted) })
		spare = max(spare, 0)
		steps = slices.Delete(steps, spare, spare+1)
	}
	return steps
}

func highest(faces meld.Faces) (best meld.Piece) {
	for face := range faces.All() {
		if face.Number() > best.Number() {
			best = face
		}
	}
	return best
}

// Additions is every single lay-off and swap that the hand allows.
func (t *Turn) Additions() (steps []Step) {
	for target, m := range t.Melds() {
		for face := range (m.Frees() & t.Hand.Faces()).All() {
			steps = append(steps, Step{Action: Swap, Piece: face, Target: uint8(target)})
		}
		if t.Capped(m) || t.Hand.Len() == 1 {
			continue
		}
		for _, end := range m.Ends() {
			takes := m.Takes(end, t.HighOne)
			fitting := takes & t.Hand.Faces()
			if takes != 0 && t.Hand.Wilds() > 0 {
				fitting = fitting.With(meld.Wild)
			}
			for piece := range fitting.All() {
				steps = append(steps, Step{Action: LayOff, Piece: piece, Target: uint8(target), End: end})
			}
		}
	}
	return steps
}
