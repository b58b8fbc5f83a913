package mind

import (
	"math"

	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/network"
)

// The reading network's outputs, for one other seat and one piece.
const (
	// Holds is how much likelier a hidden place in its hand is to hold the piece than one in the stock.
	Holds = iota
	// Throws is the chance that the piece is its next discard.
	Throws
	// Gains is the share of everyone else's chances that it would gain by being offered the piece.
	Gains
)

// Evidence is what has been seen of another seat.
type Evidence struct {
	// Shared is the reading network's inputs that are the same for every piece.
	Shared network.Inputs
	// Prior is the log odds of a hidden piece being in this hand rather than in the stock.
	Prior float32

	memory *Memory
	held   meld.Hand
	// clues is the faces that stand in each relation to each kind of thing seen.
	clues []meld.Faces
}

// Evidence gathers what has been seen of the seat so many places on.
func (m *Memory) Evidence(places int) *Evidence {
	p := &m.players[m.after(places)]
	e := &Evidence{memory: m, held: p.held, clues: make([]meld.Faces, 0, 40)}
	e.Prior = float32(math.Log((handSize + 0.1 - float64(p.held.Len())) / (float64(m.stock) + 0.1)))
	e.Shared.Level(p.turns/2, 10)
	e.Shared.Level(p.takes, 6)
	e.Shared.Real(float32(min(p.turns, 24))/12, float32(m.stock)/50)
	m.describeRules(&e.Shared)

	near := shapes{m.Rules.HighOne}
	held := p.held.Faces()
	for _, seen := range [...]meld.Faces{
		p.aged(&p.thrownAt, 0, 1), p.aged(&p.thrownAt, 1, 3), p.aged(&p.thrownAt, 3, 7), p.aged(&p.thrownAt, 7, math.MaxInt),
		p.aged(&p.passedAt, -1, 3), p.aged(&p.passedAt, 3, math.MaxInt), held,
	} {
		e.clues = append(e.clues, seen, near.apart(seen, 1), near.apart(seen, 2), sameNumber(seen))
	}
	var some, both meld.Faces
	for face := range meld.AllFaces.All() {
		some |= meld.Faces(min(m.unseen[face], 1)) << face
		both |= meld.Faces(m.unseen[face]/2) << face
	}
	e.clues = append(e.clues, near.meldWith(held, held), (held<<3|held>>3)&meld.AllFaces,
		near.runWith(held, some), setWith(held, some), near.runWith(held, both), setWith(held, both))
	return e
}

func (m *Memory) describeRules(in *network.Inputs) {
	in.Level(m.seats-2, mostSeats-1)
	in.Flag(m.cards)
	in.Flag(m.Rules.HighOne)
	in.Flag(m.Rules.SevenPairs)
	in.Flag(m.reshuffles > 0)
}

// aged is the faces marked at least from, and under to, of the seat's turns ago.
func (p *player) aged(marks *[64]int16, from, to int) (faces meld.Faces) {
	for face := range meld.AllFaces.All() {
		if age := p.turns - int(marks[face]); marks[face] > 0 && age >= from && age < to {
			faces = faces.With(face)
		}
	}
	return faces
}

// About is the reading network's inputs for one piece.
func (e *Evidence) About(piece meld.Piece) network.Inputs {
	in := e.Shared.Continued()
	in.Level(int(e.memory.unseen[piece]), 3)
	in.Flag(piece == meld.Wild)
	if piece == meld.Wild {
		return in
	}
	number := piece.Number()
	if e.memory.Rules.HighOne {
		in.Level(6+number, 20)
	} else {
		in.Level(min(number-1, meld.Numbers-number), 20)
	}
	for _, clue := range e.clues {
		in.Flag(clue.Has(piece))
	}
	// The ways left to put the piece in a run or a set of three.
	left := func(colour, number int) float32 {
		if number == meld.Numbers+1 && e.memory.Rules.HighOne {
			number = 1
		}
		if number < 1 || number > meld.Numbers {
			return 0
		}
		face := meld.Face(colour%meld.Colours, number)
		return float32(int(e.memory.unseen[face])+e.held.Count(face)) / meld.MaxCopies
	}
	colour := piece.Colour()
	below, above := left(colour, number-1), left(colour, number+1)
	a, b, c := left(colour+1, number), left(colour+2, number), left(colour+3, number)
	in.Real(below*above, below*left(colour, number-2)+above*left(colour, number+2), below+above, (a*b+a*c+b*c)/2)
	return in
}

// prospect is the chances that a piece is the next one drawn, and the next one offered.
type prospect struct{ draw, offer float32 }

// odds is what the reading network makes of every other seat.
type odds struct {
	prospects [64]prospect
	// feeds is the share of this seat's chances that throwing each piece would hand to the next.
	feeds [64]float32
	// wildsHeld is how many wildcards the others are expected to hold.
	wildsHeld float32
}

func (m *Memory) read(reading *network.Network) (o odds) {
	var elsewhere [64]float32 // the odds against an unseen copy being in the stock
	for places := 1; places < m.seats; places++ {
		e := m.Evidence(places)
		o.wildsHeld += float32(e.held.Wilds())
		var shared network.Layer
		reading.Add(&shared, &e.Shared)
		for piece := range everyPiece.All() {
			layer, in := shared, e.About(piece)
			reading.Add(&layer, &in)
			logits := reading.Logits(&layer)
			elsewhere[piece] += network.Odds(logits[Holds] + e.Prior)
			if places == m.seats-1 && int(m.unseen[piece])+e.held.Count(piece) > 0 {
				o.prospects[piece].offer = network.Chance(logits[Throws])
			}
			if places == 1 {
				o.feeds[piece] = network.Chance(logits[Gains])
			}
		}
	}
	o.wildsHeld += float32(m.unseen[meld.Wild]) * elsewhere[meld.Wild] / (1 + elsewhere[meld.Wild])
	for piece := range everyPiece.All() {
		o.prospects[piece].draw = float32(m.unseen[piece]) / (1 + elsewhere[piece])
		if m.reshuffles > 0 {
			// The stock is the old pile. What has left it is partly guessed, so no piece is ruled out.
			o.prospects[piece].draw = float32(min(m.recycled[piece], m.unseen[piece])) + float32(m.unseen[piece])/100
		}
	}
	total := o.sum(everyPiece)
	for piece := range everyPiece.All() {
		o.prospects[piece].draw /= total.draw
		o.prospects[piece].offer /= total.offer
	}
	return o
}

func (o *odds) sum(pieces meld.Faces) (total prospect) {
	for ; pieces != 0; pieces &= pieces - 1 {
		p := o.prospects[pieces.First()]
		total.draw += p.draw
		total.offer += p.offer
	}
	return total
}
