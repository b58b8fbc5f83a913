package terminal

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"teahouse/engine"
	"teahouse/engine/meld"
	"teahouse/engine/rummy"
	"teahouse/protocol"
)

type rummyBoard struct {
	*Screen
	state  protocol.State
	view   rummy.View
	legal  []rummy.Move
	events []rummy.Event
}

func (b *rummyBoard) face(piece rummy.Piece) meld.Piece { return rummy.PackOf(b.view).Face(piece) }

func (b *rummyBoard) usesTiles() bool { return b.view.Indicator != "" }

// piece paints a piece, and stars a wildcard.
func (b *rummyBoard) piece(piece rummy.Piece) string {
	face := b.face(piece)
	if face == meld.Wild {
		return b.paint(gold, string(piece)+"*")
	}
	if b.usesTiles() {
		return b.paint(at([]string{red, green, blue, ""}, face.Colour()), string(piece))
	}
	return b.paint(at([]string{"", red, red, ""}, face.Colour()), string(piece))
}

func (b *rummyBoard) row(pieces []rummy.Piece) string {
	return strings.Join(each(pieces, b.piece), " ")
}

func (b *rummyBoard) sorted(pieces []rummy.Piece) []rummy.Piece {
	return slices.SortedFunc(slices.Values(pieces), func(p, q rummy.Piece) int { return cmp.Compare(b.face(p), b.face(q)) })
}

func (b *rummyBoard) pieces(hand []string) []string {
	pieces := make([]rummy.Piece, len(hand))
	for i, name := range hand {
		pieces[i] = rummy.Piece(name)
	}
	for _, groups := range b.view.Showdown {
		if grouped := slices.Concat(groups...); len(grouped) > 0 && len(without(grouped, pieces)) == 0 {
			return b.arranged(pieces, groups)
		}
	}
	return b.arranged(pieces, nil)
}

// arranged is a hand's groups in brackets, and then its other pieces in order.
func (b *rummyBoard) arranged(hand []rummy.Piece, groups [][]rummy.Piece) []string {
	items := each(groups, func(group []rummy.Piece) string { return "[" + b.row(group) + "]" })
	return append(items, each(b.sorted(without(hand, slices.Concat(groups...))), b.piece)...)
}

func without(pieces, taken []rummy.Piece) []rummy.Piece {
	left := slices.Clone(pieces)
	for _, piece := range taken {
		if place := slices.Index(left, piece); place >= 0 {
			left = slices.Delete(left, place, place+1)
		}
	}
	return left
}

// groups is the arrangement to show, which is none where the house asks for no assistance.
func (b *rummyBoard) groups() [][]rummy.Piece {
	switch grouping := b.view.Grouping; {
	case grouping == nil || !b.state.Settings.Assist:
		return nil
	case b.goesForKonkan():
		return slices.DeleteFunc([][]rummy.Piece{grouping.Konkan.Run, grouping.Konkan.Group}, func(group []rummy.Piece) bool { return len(group) == 0 })
	case len(grouping.Opening) > 0:
		return grouping.Opening
	case grouping.BestAfterDiscard != nil:
		return grouping.BestAfterDiscard.Groups
	default:
		return grouping.Groups
	}
}

func (b *rummyBoard) story() []string {
	verbs := map[string]string{
		rummy.KindDraw: "drew", rummy.KindTake: "took", rummy.KindDiscard: "discarded", rummy.KindFinish: "finished with",
		rummy.KindShow: "showed", rummy.KindPutBack: "put back",
	}
	return each(b.events, func(event rummy.Event) string {
		who := nameOf(b.state, event.Seat)
		switch event.Kind {
		case rummy.KindDeal, rummy.KindRedeal:
			return "A new deal. " + who + " will start."
		case rummy.KindReshuffle:
			return "The discards are shuffled into a new stock."
		case rummy.KindPenalty:
			return fmt.Sprintf("%s took a penalty of %d.", who, event.Points)
		case rummy.KindKonkan:
			return who + " kept " + b.piece(event.Tile) + " to go for konkan."
		case rummy.KindLock:
			return who + " locked for konkan: " + b.steps(event.Steps) + "."
		case rummy.KindLay:
			if event.Opened != "" {
				return who + " opened: " + b.steps(event.Steps) + "."
			}
			return who + " laid " + b.steps(event.Steps) + "."
		}
		if event.Tile == "" {
			return who + " " + cmp.Or(verbs[event.Kind], event.Kind) + "."
		}
		return who + " " + cmp.Or(verbs[event.Kind], event.Kind) + " " + b.piece(event.Tile) + "."
	})
}

func (b *rummyBoard) draw() {
	drawSeats(b.Screen, b.state, b.seatDetails)
	stock := []string{fmt.Sprint(b.view.Stock)}
	if b.usesTiles() {
		stock = append(stock, " indicator", b.piece(b.view.Indicator), " okey", b.piece(b.view.Okey))
	}
	if len(b.view.Tops) == 1 && b.view.Tops[0] != nil {
		stock = append(stock, " pile", b.piece(*b.view.Tops[0]))
	}
	b.field("stock", stock...)
	if laying := b.view.Laying; laying != nil && len(laying.Melds) > 0 {
		var melds []string
		for i, laid := range laying.Melds {
			melds = append(melds, b.paint(faint, fmt.Sprint("#", i+1))+"["+lockSign(laid, rummy.EndLow)+b.row(laid.Pieces)+lockSign(laid, rummy.EndHigh)+"]")
		}
		b.field("melds", melds...)
	}
	if b.view.Grouping != nil {
		b.field("hand", b.arranged(b.view.Hand, b.groups())...)
	}
	if b.view.Grouping != nil && b.view.Laying != nil && b.state.Settings.Assist {
		if !b.goesForKonkan() {
			b.field("worth", fmt.Sprint(b.view.Grouping.Points))
		}
		if aim := b.view.Grouping.Konkan; aim != nil {
			b.field("konkan", fmt.Sprint(aim.Distance, " short"))
		}
		if costly := b.view.Grouping.Costly; len(costly) > 0 {
			b.field("costly", append(each(costly, b.piece), b.paint(faint, "(a penalty if discarded)"))...)
		}
	}
}

func lockSign(laid rummy.Meld, end string) string {
	if !slices.Contains(laid.Locked, end) {
		return ""
	}
	return map[string]string{rummy.EndLow: "locked|", rummy.EndHigh: "|locked"}[end]
}

func (b *rummyBoard) goesForKonkan() bool {
	return b.view.Laying != nil && b.state.Seat != nil && at(b.view.Laying.Konkan, *b.state.Seat).Going
}

func (b *rummyBoard) seatDetails(seat engine.Seat) []string {
	details := []string{fmt.Sprintf("%2d held", at(b.view.Counts, seat))}
	if top := at(b.view.Tops, seat); top != nil && len(b.view.Tops) > 1 {
		details = append(details, " pile "+b.piece(*top))
	}
	switch laying := b.view.Laying; {
	case laying == nil:
	case at(laying.Konkan, seat).Going:
		details = append(details, b.paint(gold, " going for konkan"))
	case at(laying.Opened, seat) != "":
		details = append(details, " opened with "+laying.Opened[seat])
	default:
		details = append(details, fmt.Sprint(" needs ", at(laying.Bars, seat)))
	}
	return details
}

func (b *rummyBoard) drawPiles() {
	for seat, pile := range b.view.Piles {
		if len(b.view.Piles) == 1 {
			b.field("pile", each(pile, b.piece)...)
		} else {
			b.field(fmt.Sprint("seat ", seat+1), each(pile, b.piece)...)
		}
	}
}

// offers leaves out the plain discards, which are quicker typed, but for one suggestion.
func (b *rummyBoard) offers() (moves []json.RawMessage, advice string) {
	suggested := b.spare()
	var last []json.RawMessage
	for i, move := range b.legal {
		switch {
		case move.Kind != rummy.KindDiscard:
			moves = append(moves, b.state.Legal[i])
		case move.Tile == suggested:
			last = b.state.Legal[i : i+1]
			fallthrough
		default:
			advice = "Type a piece to discard it."
		}
	}
	if advice != "" && b.view.Laying != nil && !b.goesForKonkan() {
		advice = "Type a piece to discard it, or lay your own melds: see help."
	}
	return append(moves, last...), advice
}

// spare is a piece that the groups shown can do without; none without assistance.
func (b *rummyBoard) spare() rummy.Piece {
	grouping := b.view.Grouping
	if grouping == nil || !b.state.Settings.Assist {
		return ""
	}
	if grouping.BestAfterDiscard != nil && b.view.Laying == nil {
		return grouping.BestAfterDiscard.Discard
	}
	loose := without(b.view.Hand, slices.Concat(b.groups()...))
	if len(loose) == 0 {
		loose = b.view.Hand
	}
	cost := func(piece rummy.Piece) int {
		if b.face(piece) == meld.Wild || slices.Contains(grouping.Costly, piece) {
			return 1
		}
		return -b.face(piece).Number()
	}
	return at(slices.SortedStableFunc(slices.Values(loose), func(p, q rummy.Piece) int { return cost(p) - cost(q) }), 0)
}
