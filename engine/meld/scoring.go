package meld

// Values is what each place in a meld is worth; each from 0 to 100,000.
// A wildcard is worth the face that it stands for.
type Values struct {
	// Number is indexed by number. Number[1] is a 1 that begins a run.
	Number [Numbers + 1]int
	// HighOne is a 1 that follows the 13, and SetOne is a 1 in a set.
	HighOne, SetOne int
}

// EachPiece values every piece at 1, so that MostPoints lays down the most pieces.
func EachPiece() Values {
	return Values{Number: [...]int{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, HighOne: 1, SetOne: 1}
}

// FaceValue values every piece at its number.
func FaceValue() Values {
	return Values{Number: [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, HighOne: 1, SetOne: 1}
}

// Points is what a meld is worth.
func (v *Values) Points(m Meld) int {
	total := 0
	for i := range m.Len() {
		switch number := m.Face(i).Number(); {
		case number == 1 && m.kind != Run:
			total += v.SetOne
		case number == 1 && i > 0:
			total += v.HighOne
		default:
			total += v.Number[number]
		}
	}
	return total
}

// Scoring is the question that MostPoints answers.
type Scoring struct {
	Values Values
	// HighOne lets a 1 follow the 13, as a run's last piece.
	HighOne bool
	// MinNaturals is the fewest natural pieces in each meld.
	MinNaturals int
	// MustUse, unless None, is a piece of the hand, face or Wild, of which a copy must lie in a meld.
	MustUse Piece
	// LeaveOne keeps at least one piece out of the melds, to be discarded.
	LeaveOne bool
}

// MostPoints is the melds worth the most, and their worth. Each wildcard takes the face that pays
// best. Among equal totals it spends the fewest wildcards, and then lays the most pieces. With no
// meld to lay it gives an empty grouping and 0; ok is false only if MustUse cannot be laid.
// It allocates only for a hand that is nearly all one suit and has several wildcards.
func MostPoints(h Hand, s Scoring) (g Grouping, points int, ok bool) {
	checkSize(h)
	best := pointSearch{Scoring: s}
	g, ok = best.search(h)
	for _, m := range g.Melds() {
		points += s.Values.Points(m)
	}
	return g, points, ok
}
