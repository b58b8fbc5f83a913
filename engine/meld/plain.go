package meld

import (
	"math/bits"
	"slices"
	"sync"
)

// shapes lists every meld, without wildcards.
var shapes = sync.OnceValue(func() []Meld {
	var all []Meld
	for p := range AllFaces.All() {
		for size := 13; size >= 3; size-- {
			if p.Number()+size <= 15 {
				all = append(all, Meld{kind: Run, size: uint8(size), first: p})
			}
		}
	}
	for n := 1; n <= Numbers; n++ {
		for _, c := range []uint8{15, 7, 11, 13, 14} {
			all = append(all, Meld{kind: Set, size: uint8(bits.OnesCount8(c)), first: Face(bits.TrailingZeros8(c), n), colours: c})
		}
	}
	return all
})

type shape struct {
	Meld
	faces Faces
	high  bool
}

var holding = sync.OnceValue(func() (by *[64][]shape) {
	by = new([64][]shape)
	for _, m := range shapes() {
		s := shape{Meld: m, high: m.kind == Run && m.first.Number()+m.Len() == 15}
		for i := range m.Len() {
			s.faces = s.faces.With(m.Face(i))
		}
		for p := range s.faces.With(None).All() {
			by[p] = append(by[p], s)
		}
	}
	return by
})

func (r Rules) kept(h Hand, places int) int {
	type key struct {
		Hand
		places int
	}
	memo := map[key]int{}
	var best func(h Hand, places int) int
	best = func(h Hand, places int) int {
		if places < 0 || places == 1 || places == 2 {
			return -99
		}
		if places == 0 || h.once == 0 {
			return 0
		}
		most, seen := memo[key{h, places}]
		if seen {
			return most
		}
		p := h.once.First()
		most = best(h.Without(p), places)
		for _, s := range holding()[p] {
			if s.size <= 5 && (r.HighOne || !s.high) {
				most = max(most, (h.once&s.faces).Len()+best(h.less(s.faces), places-s.Len()))
			}
		}
		memo[key{h, places}] = most
		return most
	}
	if r.pairsAllowed(places) {
		return max(pairsKept(h), best(h, places))
	}
	return best(h, places)
}

func plainPoints(h Hand, sc Scoring) (Grouping, int, bool) {
	type key struct {
		Hand
		must, leave bool
	}
	type answer struct {
		rank int
		g    Grouping
	}
	memo := map[key]answer{}
	var best func(k key) answer
	best = func(k key) answer {
		most, seen := memo[k]
		if seen {
			return most
		}
		p := k.once.First()
		switch {
		case p != None:
			most = best(key{k.Without(p), k.must, false})
			most.g.Left.Add(p)
		case k.must || k.leave && k.wilds == 0:
			most.rank = -1 << 30
		default:
			most.g.Left = k.Hand
		}
		for _, s := range holding()[p] {
			if s.high && !sc.HighOne || (s.faces&^k.once).Len() > k.wilds {
				continue
			}
			free := s.faces & k.once &^ (1 << p)
			for sub := free; ; sub = (sub - 1) & free {
				used := sub.With(p) & AllFaces
				if wilds := s.Len() - used.Len(); wilds <= k.wilds && used.Len() >= sc.MinNaturals {
					m, rest := s.Meld, k.less(used)
					rest.wilds -= wilds
					for i := range m.Len() {
						if !used.Has(m.Face(i)) {
							m.wild |= 1 << i
						}
					}
					a := best(key{rest, k.must && !used.Has(sc.MustUse) && (sc.MustUse != Wild || wilds == 0), k.leave})
					if a.rank += sc.Values.Points(m)<<8 - wilds<<5 + m.Len(); a.rank > most.rank {
						a.g.melds[a.g.count] = m
						a.g.count++
						most = a
					}
				}
				if sub == 0 {
					break
				}
			}
		}
		memo[k] = most
		return most
	}
	a := best(key{h, sc.MustUse != None, sc.LeaveOne})
	if a.rank < -1<<20 {
		return Grouping{Left: h}, 0, sc.MustUse == None
	}
	slices.Reverse(a.g.Melds())
	points := 0
	for _, m := range a.g.Melds() {
		points += sc.Values.Points(m)
	}
	return a.g, points, true
}
