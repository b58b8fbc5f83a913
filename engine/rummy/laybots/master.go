package laybots

import (
	"slices"

	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/engine/rummy/internal/lay"
	"teahouse/engine/rummy/internal/network"
)

func (d *decision) master() rummy.Move {
	v := d.valuer()
	if d.drawing {
		return pickUp(d.top != meld.None && v.takes(&d.position, d.top))
	}
	return d.move(v.best(&d.position).Plan)
}

// valuer weighs the ways to play a turn by what they do for a side's chance of the match.
type valuer struct {
	network *network.Network
	// plain is the stakes, and penalised the same after a discard that costs a penalty.
	plain, penalised stakes
}

func (d *decision) valuer() *valuer {
	return modelFor(d.house).valuer(&d.position, d.standing(d.sight.Standing.Scores, d.sight.Standing.Played))
}

func (m *model) valuer(p *position, s standing) *valuer {
	v := &valuer{network: m.network, plain: m.odds.stakes(s, 0)}
	if p.DiscardPenalty > 0 {
		v.penalised = m.odds.stakes(s, -float64(p.DiscardPenalty)/p.unit())
	}
	return v
}

// option is a way to end a turn or, without a discard, to begin it by drawing.
type option struct {
	lay.Plan
	// scene and own are the network's inputs: those that every discard after this lay shares, and the rest.
	scene   *network.Inputs
	own     network.Inputs
	chances network.Shares
	worth   float32
	// penalty is what the discard costs at once.
	penalty int
}

func bestOf(options []option) (best *option) {
	for i := range options {
		if best == nil || options[i].worth > best.worth {
			best = &options[i]
		}
	}
	return best
}

// best goes out whenever it can. It is the zero option if a taken piece has to go back.
func (v *valuer) best(p *position) *option {
	if out, found := p.WayOut(); found {
		return &option{Plan: out}
	}
	if best := bestOf(v.options(p)); best != nil {
		return best
	}
	return &option{}
}

func (v *valuer) takes(p *position, top meld.Piece) bool {
	taking := p.taking(top)
	if _, out := taking.WayOut(); out {
		return true
	}
	best := bestOf(v.options(taking))
	return best != nil && best.worth > v.drawing(p).worth
}

// options is every lay and discard worth weighing, for a seat that cannot go out.
func (v *valuer) options(p *position) (options []option) {
	for _, steps := range p.waysToLay() {
		s := v.survey(p.playing(steps))
		discards := s.discards()
		options = slices.Grow(options, discards.Len())
		for discard := range discards.All() {
			options = append(options, s.weigh(lay.Plan{Steps: steps, Discard: discard}))
		}
	}
	return options
}

func (v *valuer) drawing(p *position) *option { return new(v.survey(p).weigh(lay.Plan{})) }

// survey is a position after its lay, with all that its discards have in common worked out.
type survey struct {
	*appraiser
	valuer *valuer
	scene  *network.Inputs
	layer  network.Layer
	// whole is the hand before its discard, and unseen the pieces that a draw could bring.
	whole  layout
	unseen meld.Hand
	gains  [64]gain
}

func (v *valuer) survey(p *position) *survey {
	s := &survey{appraiser: newAppraiser(p), valuer: v, scene: new(network.Inputs), unseen: p.unseen()}
	s.whole = s.split(p.Hand)
	v.plain.describe(s.scene)
	s.describeTable(s.scene)
	v.network.Add(&s.layer, s.scene)
	return s
}

func (s *survey) weigh(plan lay.Plan) option {
	o := option{Plan: plan, scene: s.scene, own: s.scene.Continued()}
	s.describeHand(&o.own, plan.Discard)
	s.describeDiscard(&o.own, plan.Discard)
	layer, stakes := s.layer, &s.valuer.plain
	s.valuer.network.Add(&layer, &o.own)
	if s.Costly().Has(plan.Discard) {
		stakes, o.penalty = &s.valuer.penalised, s.DiscardPenalty
	}
	o.chances = s.valuer.network.Shares(&layer)
	o.worth = stakes.of(&o.chances)
	return o
}

// discards is the loose pieces, and those whose loss leaves the hand nearest to going out. It
// holds a piece that costs a penalty only if every other does too.
func (s *survey) discards() meld.Faces {
	faces := s.whole.left.Faces()
	if s.Hand.Len() <= inHandSize {
		_, spare := s.search().Discards(s.Hand)
		faces |= spare
	}
	if s.goesForPairs(s.Hand) {
		faces |= s.Hand.Faces() &^ s.Hand.Twins()
	}
	held, costly := s.Hand.Faces(), s.Costly()
	for _, some := range [...]meld.Faces{faces &^ costly, held &^ costly, held} {
		if some != 0 {
			return some
		}
	}
	return meld.Faces(0).With(meld.Wild)
}
