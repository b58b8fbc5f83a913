package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
)

// Rules is a rule set of Okey or Konkan.
type Rules = engine.Rules[Move, View, Event]

// House is everything in which rule sets and their options differ.
type House struct {
	// Tiles plays with the Okey set, an indicator and a pile per seat, rather than with two decks
	// and one pile.
	Tiles bool
	// OkeyBelow makes the okey the number below the indicator's.
	OkeyBelow bool
	// Jokers is how many jokers join the cards.
	Jokers int

	HandSize int
	// StarterDiscards deals the starter one more piece, in place of a first draw.
	StarterDiscards bool
	Clockwise       bool
	// Reshuffles is how often the pile may become the stock.
	Reshuffles int

	HighOne    bool
	SevenPairs bool
	// Partners joins the seats that sit opposite.
	Partners bool

	// Countdown, if not 0, is everyone's score at the start of a match that is played down to 0.
	// Winning is then a move of its own, and the indicator's twin may be shown.
	Countdown int
}

// The options that several rule sets share.
const (
	OptionPartners = "partners"
)

const partnersSeats = 4

var partnersNeedFour = engine.Wording{Key: "setup.partners_need_four", Text: "partners need four seats, not {seats}"}

// PartnersOption is the option to play in two teams.
func PartnersOption() engine.Option {
	return engine.FlagOption(OptionPartners, engine.Wording{Key: "option.partners", Text: "Play as partners, who sit opposite"}, false)
}

// NewRules completes a profile with all that follows from the house that each setup gives.
func NewRules(profile engine.Profile, houseOf func(engine.Setup) House) Rules {
	profile.Check = func(setup engine.Setup) error {
		if houseOf(setup).Partners && setup.Seats != partnersSeats {
			return partnersNeedFour.With("seats", setup.Seats)
		}
		return nil
	}
	profile.Teams = func(setup engine.Setup) [][]engine.Seat {
		if !houseOf(setup).Partners {
			return nil
		}
		return [][]engine.Seat{{0, 2}, {1, 3}}
	}
	profile.Solve = func(setup engine.Setup, pieces []string) (engine.Solution, error) {
		return houseOf(setup).solve(setup.Options.Word(SolveIndicator), pieces)
	}
	deal := func(setup engine.Setup, standing engine.Standing, shuffler *engine.Shuffler) engine.Hand[Move, View, Event] {
		return newHand(houseOf(setup), setup.Seats, standing, shuffler)
	}
	return Rules{Profile: profile, Deal: deal}
}

func (h House) search() meld.Rules { return meld.Rules{HighOne: h.HighOne, SevenPairs: h.SevenPairs} }

// allied reports whether two seats are the same, or partners.
func (h House) allied(a, b engine.Seat) bool { return a == b || h.Partners && a%2 == b%2 }

// packFor is the tiles' pack under an indicator.
func (h House) packFor(indicator meld.Piece) Pack {
	number := indicator.Number()%meld.Numbers + 1
	if h.OkeyBelow {
		number = (indicator.Number()+meld.Numbers-2)%meld.Numbers + 1
	}
	return Pack{okey: meld.Face(indicator.Colour(), number)}
}
