package meld

import "slices"

// LongRun is the length of the run in a TenAndGroup.
const LongRun = 10

// TenAndGroup is the hand that is one run of exactly ten and one more set or run. Its searches
// take a hand of any size, and leave the pieces that it does not need.
type TenAndGroup struct {
	// GroupSize is the length of the second meld, 3 or 4.
	GroupSize int
	// HighOne lets a 1 follow the 13, as a run's last piece.
	HighOne bool
	// MinNaturals is the fewest natural pieces in each meld, at most GroupSize.
	MinNaturals int
}

// Aim is a hand's nearest TenAndGroup.
type Aim struct {
	// Run and Group are what lies at each place, in natural order: None where a piece is lacking.
	Run, Group []Piece
	// Left is what has no place.
	Left Hand
	// Distance counts the places that lack a piece.
	Distance int
}

// Distance is the fewest pieces that the hand lacks. For a hand of the right size, that is how many
// must be exchanged.
func (t TenAndGroup) Distance(h Hand) int { return LongRun + t.GroupSize - t.best(h).filled }

// Nearest is an Aim that reaches Distance.
func (t TenAndGroup) Nearest(h Hand) Aim {
	best := t.best(h)
	aim := Aim{Run: slices.Clone(best.run.places), Group: slices.Clone(best.group.places), Distance: LongRun + t.GroupSize - best.filled}
	contested := best.run.faces & best.group.faces & h.once &^ h.twice
	runShare := contested
	for range best.toGroup {
		runShare &= runShare - 1
	}
	aim.Left = t.fill(aim.Group, t.fill(aim.Run, h, contested&^runShare), 0)
	return aim
}

// fill turns a meld's faces into the pieces that a hand has for them, and returns the rest of the hand.
func (t TenAndGroup) fill(places []Piece, h Hand, spared Faces) Hand {
	wildRoom := len(places) - t.MinNaturals
	for i, face := range places {
		switch {
		case (h.once &^ spared).Has(face):
			h.Remove(face)
		case h.wilds > 0 && wildRoom > 0:
			places[i], wildRoom = Wild, wildRoom-1
			h.Remove(Wild)
		default:
			places[i] = None
		}
	}
	return h
}

// pairing is a choice of the two melds. Of the single copies that both want, toGroup go to the second.
type pairing struct {
	run, group      *outline
	toGroup, filled int
}

// best tries every pair of melds that the fullest group could lift above the best so far.
func (t TenAndGroup) best(h Hand) pairing {
	runs, groups := outlinesOf(LongRun, t.HighOne), outlinesOf(t.GroupSize, t.HighOne)
	fullest := 0
	for _, group := range groups {
		fullest = max(fullest, (group.faces & h.once).Len())
	}
	best := pairing{filled: -1}
	for r := range runs {
		inRun := runs[r].faces & h.once
		for g := 0; g < len(groups) && inRun.Len()+fullest+h.wilds > best.filled; g++ {
			inGroup := groups[g].faces & h.once
			contested := (inRun & inGroup &^ h.twice).Len()
			naturals := inRun.Len() + inGroup.Len() - contested
			for toGroup := 0; toGroup <= contested && naturals+h.wilds > best.filled; toGroup++ {
				wildRoom := LongRun - max(inRun.Len()-toGroup, t.MinNaturals) + t.GroupSize - max(inGroup.Len()-contested+toGroup, t.MinNaturals)
				if filled := naturals + min(h.wilds, wildRoom); filled > best.filled {
					best = pairing{&runs[r], &groups[g], toGroup, filled}
				}
			}
		}
	}
	return best
}

// outline is the faces of one possible meld.
type outline struct {
	faces  Faces
	places []Piece
}

func outlinesOf(size int, highOne bool) []outline {
	all := outlines[size]
	if all == nil {
		panic("meld: the group must have three or four pieces")
	}
	if highOne {
		return all
	}
	return all[Colours:]
}

// outlines lists every meld of each size. The four that end in a high one come first, and the rest
// follow from high to low, so that among equals a hand aims for the pieces that open more easily.
var outlines = func() (bySize [LongRun + 1][]outline) {
	add := func(places []Piece) {
		bySize[len(places)] = append(bySize[len(places)], outline{NewHand(places...).once, places})
	}
	for _, size := range [...]int{shortestRun, Colours, LongRun} {
		for low := Numbers + 2 - size; low >= 1; low-- {
			for colour := range Colours {
				run := make([]Piece, size)
				for i := range run {
					run[i] = Face(colour, (low+i-1)%Numbers+1)
				}
				add(run)
			}
		}
	}
	for number := Numbers; number >= 1; number-- {
		set := slices.Collect((column << number).All())
		add(set)
		for missing := range set {
			add(slices.Concat(set[:missing], set[missing+1:]))
		}
	}
	return bySize
}()
