package laybots

import (
	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/lay"
)

// The least chance of making konkan for which a bot gives up opening, and for which it puts that off.
// docs/bots.md has what they cost and gain.
const (
	leastChance       = 0.17
	leastChanceToHold = 0.1
)

// furthestTry spares most hands the reckoning: a bot goes for konkan only within this distance.
const furthestTry = 3

// konkanTurn is the rest of a turn that goes for konkan.
type konkanTurn struct {
	// lock is one step, or nil.
	lock     []lay.Step
	discard  meld.Piece
	distance int
	chance   float64
}

func (p *position) konkanDistance() int { return p.Goal(p.Seat).Distance(p.Hand) }

// locking is the position after a lock, if there is one.
func (p *position) locking(lock []lay.Step) *position {
	after := *p
	for _, step := range lock {
		after.Lock(step)
		after.faceUp.Add(step.Piece)
	}
	return &after
}

// spare is a piece whose loss leaves the hand as near to konkan, and natural if it can be.
func (p *position) spare() meld.Piece {
	if left := p.Goal(p.Seat).Nearest(p.Hand).Left.Faces(); left != 0 {
		return left.First()
	}
	return meld.Wild
}

// nearestTurn leaves the hand nearest to konkan, and locks only if that helps. Its distance is
// beyond any hand's if the seat has no way to go for konkan now.
func (p *position) nearestTurn() konkanTurn {
	best := konkanTurn{distance: meld.MaxPieces}
	if p.GoesForKonkan() || p.Taken != meld.None {
		best.distance = p.konkanDistance()
	}
	for _, step := range p.Locks() {
		lock := []lay.Step{step}
		if distance := p.locking(lock).konkanDistance(); distance < best.distance {
			best.lock, best.distance = lock, distance
		}
	}
	best.discard = p.locking(best.lock).spare()
	return best
}

// likeliestTurn is nearestTurn with the discard that leaves the best chance.
func (p *position) likeliestTurn() konkanTurn {
	best := p.nearestTurn()
	best.discard, best.chance = p.locking(best.lock).likeliestDiscard()
	return best
}

func (p *position) likeliestDiscard() (best meld.Piece, most float64) {
	distance, best := p.konkanDistance(), p.spare()
	most = p.throwing(best).konkanChance()
	for face := range p.Hand.Faces().All() {
		if rest := p.throwing(face); rest.konkanDistance() == distance {
			if chance := rest.konkanChance(); chance > most {
				best, most = face, chance
			}
		}
	}
	return best, most
}

func (p *position) throwing(piece meld.Piece) *position {
	after := *p
	after.Hand, after.faceUp = p.Hand.Without(piece), p.faceUp.With(piece)
	return &after
}

// wantedForKonkan is the faces that could still come, and would bring the hand nearer.
func (p *position) wantedForKonkan() (wanted meld.Faces, copies int) {
	goal, distance := p.Goal(p.Seat), p.konkanDistance()
	for face := range meld.AllFaces.All() {
		if live := p.live(face); live > 0 && goal.Distance(p.Hand.With(face)) < distance {
			wanted, copies = wanted.With(face), copies+live
		}
	}
	return wanted, copies
}

// konkanChance estimates the chance that a hand, after its discard, makes konkan before anyone goes out.
func (p *position) konkanChance() float64 {
	// findsLock is the chance that a tile to lock with comes in time.
	const findsLock = 0.7
	if p.Seats[p.Seat].Locked {
		return p.fillChance()
	}
	locked := *p
	locked.Seats[p.Seat].Locked = true
	return max(p.fillChance(), findsLock*locked.fillChance())
}

// fillChance has the lacking pieces come one after another, each with its share of the wanted copies.
func (p *position) fillChance() float64 {
	const (
		pack = 106
		// seenPerTurn is a draw, and a discard that is less often useful.
		seenPerTurn = 1.7
		// quietHazard is the least chance that the hand ends in a round.
		quietHazard = 0.12
	)
	distance := p.konkanDistance()
	_, copies := p.wantedForKonkan()
	wilds := float64(max(meld.MaxCopies-p.faceUp.Wilds()-p.Hand.Wilds(), 0))
	unseen := float64(pack - p.faceUp.Len() - p.Hand.Len())
	lasts := 1 - max(p.hazard(), quietHazard)
	chance := 1.0
	for lacking := distance; lacking > 0; lacking-- {
		comes := min((wilds+seenPerTurn*float64(copies*lacking)/float64(distance))/unseen, 1)
		chance *= lasts * comes / (1 - lasts*(1-comes))
	}
	return chance
}

// suitsKonkan reports whether a seat that has its piece should go for konkan now. Since that cannot
// be undone, it does so only by a move that wins or brings it nearer.
func (p *position) suitsKonkan() (konkanTurn, bool) {
	if !p.MayGoForKonkan() {
		return konkanTurn{}, false
	}
	before := p.Hand
	if p.Taken != meld.None {
		before.Remove(p.Taken)
	}
	switch turn := p.nearestTurn(); {
	case turn.distance == 0:
		return turn, true
	case turn.distance > furthestTry || turn.distance >= p.Goal(p.Seat).Distance(before):
		return turn, false
	}
	if _, out := p.WayOut(); out {
		return konkanTurn{}, false
	}
	turn := p.likeliestTurn()
	return turn, turn.chance >= leastChance
}

// holdsForKonkan reports whether the hand is worth keeping off the table for now. A complete one
// is: any discard that is taken in the next round makes it a konkan.
func (p *position) holdsForKonkan() bool {
	return p.konkanDistance() <= furthestTry+1 && !p.endIsNear() && p.konkanChance() >= leastChanceToHold
}
