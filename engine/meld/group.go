package meld

import "math/bits"

// group lays out the grouping that a groupSearch counted.
func (r Rules) group(h Hand, chosen *setChoice) Grouping {
	g := Grouping{Left: h}
	sets := chosen.sets[:chosen.count]
	for _, naturals := range sets {
		g.Left = g.Left.less(naturals)
		g.Left.wilds -= max(smallSet-naturals.Len(), 0)
	}
	r.layRuns(&g)
	for _, naturals := range sets {
		size := max(naturals.Len(), smallSet)
		if size < fullSet && g.Left.wilds > 0 {
			size++
			g.Left.wilds--
		}
		g.add(setOf(naturals, size))
	}
	g.tidy()
	return g
}

// layRuns shares the wildcards among the suits, and lays each suit's runs.
func (r Rules) layRuns(g *Grouping) {
	var own, later [Colours]reach
	for colour := Colours - 1; colour >= 0; colour-- {
		own[colour] = tables.reach(g.Left.suit(colour), r.HighOne)
		if colour > 0 {
			later[colour-1] = later[colour].joined(own[colour], g.Left.wilds)
		}
	}
	for colour := range Colours {
		share, most := 0, 0
		for wilds := range g.Left.wilds + 1 {
			if total := own[colour].with(wilds) + later[colour].with(g.Left.wilds-wilds); total > most {
				share, most = wilds, total
			}
		}
		r.laySuit(g, colour, share, own[colour].with(share))
	}
}

// laySuit lays runs of so many places in one colour, retracing the steps that gave its reach.
func (r Rules) laySuit(g *Grouping, colour, wilds, places int) {
	for s := g.Left.suit(colour); places > 0; {
		w, found := r.nextRun(s, wilds, places)
		if !found {
			s = s.less(s.lowest())
			continue
		}
		naturals := s.once & w.numbers()
		m := w.run(colour, naturals)
		s, wilds, places = s.less(naturals), wilds-m.Wilds(), places-w.size
		g.Left = g.Left.less(inColour(naturals, colour))
		g.Left.wilds -= m.Wilds()
		g.add(m)
	}
}

// nextRun is a run for the suit's lowest piece after which the other places can still be filled.
func (r Rules) nextRun(s suit, wilds, places int) (window, bool) {
	works := func(w window) bool {
		naturals := s.once & w.numbers()
		spare := wilds - w.size + bits.OnesCount32(naturals)
		return spare >= 0 && (w.size == places || w.size+tables.reach(s.less(naturals), r.HighOne).with(spare) == places)
	}
	for size := shortestRun; size <= min(longestRun, places); size++ {
		if w := s.lowWindow(size); works(w) {
			return w, true
		}
		if w := highWindow(size); r.HighOne && s.once&1 != 0 && works(w) {
			return w, true
		}
	}
	return window{}, false
}

func (g *Grouping) add(m Meld) {
	g.melds[g.count] = m
	g.count++
}

// drop undoes add.
func (g *Grouping) drop() {
	g.count--
	g.melds[g.count] = Meld{}
}

// lay adds a meld, and takes its pieces from those left.
func (g *Grouping) lay(m Meld) {
	for i := range m.Len() {
		g.Left.Remove(m.Piece(i))
	}
	g.add(m)
}

// order sorts runs before sets, runs by their first face and sets by their number.
func (m Meld) order() int {
	if m.kind == Run {
		return int(m.first)
	}
	return int(Wild) + m.first.Number()
}

// tidy sorts the melds, and joins each run to one that it continues.
func (g *Grouping) tidy() {
	melds := g.Melds()
	for i := 1; i < len(melds); i++ {
		for j := i; j > 0 && melds[j].order() < melds[j-1].order(); j-- {
			melds[j], melds[j-1] = melds[j-1], melds[j]
		}
	}
	g.count = 0
	for i, m := range melds {
		melds[i] = Meld{}
		if !g.continueRun(m) {
			g.add(m)
		}
	}
}

func (g *Grouping) continueRun(m Meld) bool {
	if m.kind != Run {
		return false
	}
	for i, before := range g.Melds() {
		if before.first+Piece(before.size) == m.first {
			g.melds[i].wild |= m.wild << before.size
			g.melds[i].size += m.size
			return true
		}
	}
	return false
}
