package rummy

import (
	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy/internal/lay"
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
	// Reshuffles is how often the discards may become the stock.
	Reshuffles int

	HighOne    bool
	SevenPairs bool
	// Partners joins the seats that sit opposite.
	Partners bool

	// WinnerStarts has who went out start the next hand, rather than the next seat.
	WinnerStarts bool
	// VoidReplays leaves a void hand uncounted, and has the same seat start again.
	VoidReplays bool

	// Countdown, if not 0, is everyone's score at the start of a match that is played down to 0.
	// Winning is then a move of its own, and the indicator's twin may be shown.
	Countdown int
	// Lay, if set, has melds go on the table.
	Lay *LayRules
}

// LayRules is how the lay-down games differ.
type LayRules = lay.Rules

// The options that several rule sets share, or that the bots read.
const (
	OptionJokers        = "jokers"
	OptionStartingScore = "starting_score"
	OptionPartners      = "partners"
	OptionHands         = "hands"
	OptionRisingBar     = "rising_bar"
	OptionLayOffCap     = "lay_off_cap"
)

const partnersSeats = 4

var partnersNeedFour = engine.Wording{Key: "setup.partners_need_four", Text: "partners need four seats, not {seats}"}

// PartnersOption is the option to play in two teams.
func PartnersOption() engine.Option {
	return engine.FlagOption(OptionPartners, engine.Wording{Key: "option.partners", Text: "Play as partners, who sit opposite"}, false)
}

// HandsOption is the length of a match.
func HandsOption() engine.Option {
	return engine.NumberOption(OptionHands, engine.Wording{Key: "option.hands", Text: "Hands in the match"}, 5, 1, 11)
}

// RisingBarOption is the option that an opening must beat the opponents' best.
func RisingBarOption() engine.Option {
	return engine.FlagOption(OptionRisingBar, engine.Wording{Key: "option.rising_bar", Text: "An opening must beat the opponents' best"}, false)
}

// LayOffCapOption is the most lay-offs on one meld in a turn.
func LayOffCapOption() engine.Option {
	label := engine.Wording{Key: "option.lay_off_cap", Text: "Most lay-offs on one meld in a turn (0 for no limit)"}
	return engine.NumberOption(OptionLayOffCap, label, 0, 0, 4)
}

// NewRules completes a profile with all that follows from the house that each setup gives.
func NewRules(profile engine.Profile, houseOf func(engine.Setup) House) Rules {
	profile.Check = func(setup engine.Setup) error {
		if houseOf(setup).Partners && setup.Seats != partnersSeats {
			return partnersNeedFour.With("seats", setup.Seats)
		}
		return nil
	}
	profile.Teams = func(setup engine.Setup) [][]engine.Seat { return houseOf(setup).match(setup.Seats).Teams }
	profile.Solve = func(setup engine.Setup, pieces []string) (engine.Solution, error) {
		return houseOf(setup).solve(setup.Options.Word(SolveIndicator), pieces)
	}
	profile.Sheet = func(setup engine.Setup) engine.Sheet { return houseOf(setup).sheet() }
	deal := func(setup engine.Setup, standing engine.Standing, shuffler *engine.Shuffler) engine.Hand[Move, View, Event] {
		return newHand(houseOf(setup), setup.Seats, standing, shuffler)
	}
	return Rules{Profile: profile, Deal: deal}
}

func (h House) search() meld.Rules { return meld.Rules{HighOne: h.HighOne, SevenPairs: h.SevenPairs} }

// group is the most pieces in melds that could be laid, and keeps one out if asked.
func (h House) group(held meld.Hand, leaveOne bool) meld.Grouping {
	if h.Lay == nil {
		return h.search().Group(held)
	}
	scoring := meld.Scoring{Values: meld.EachPiece(), HighOne: h.HighOne, MinNaturals: h.Lay.MinNaturals, LeaveOne: leaveOne}
	grouping, _, _ := meld.MostPoints(held, scoring)
	return grouping
}

func (h House) distance(held meld.Hand) int {
	if h.Lay != nil && h.Lay.MinNaturals > 1 {
		return lay.Distance(held, h.HighOne)
	}
	return h.search().Distance(held)
}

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
