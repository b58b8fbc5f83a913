package pad

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/store"
)

// mostShown is how many pads the wall takes.
const mostShown = 24

var errAlreadySo = errors.New("there is nothing to change")

func (p *pads) Make(ctx context.Context, spec feature.PadSpec) (string, error) {
	spec.Setup.Seats = len(spec.Seats)
	made, err := p.open(state{Setup: spec.Setup, Purpose: spec.Purpose, Title: spec.Name, Ending: spec.Ending})
	if err != nil {
		return "", err
	}
	made.Seats = make([]seat, len(spec.Seats))
	for at, reserved := range spec.Seats {
		if made.Seats[at], err = p.seatFor(ctx, reserved); err != nil {
			return "", err
		}
	}
	err = p.insert(ctx, made)
	return made.code, err
}

// seatFor leaves out a player who is forgotten or banned.
func (p *pads) seatFor(ctx context.Context, reserved feature.Reservation) (seat, error) {
	taken := seat{Name: reserved.Name}
	err := p.Store.One(ctx, `SELECT id, name, regular FROM players WHERE id = $1 AND banned = 0`, []any{reserved.Player}, &taken.Player, &taken.Name, &taken.Regular)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	taken.Name = cmp.Or(reserved.Name, taken.Name)
	return taken, err
}

func (p *pads) Made(ctx context.Context, prefix string) (made []feature.MadePad, _ error) {
	found, err := p.list(ctx, `FROM pads WHERE purpose IS NOT NULL AND substr(purpose, 1, $2) = $1 AND state IS NOT NULL ORDER BY purpose`,
		prefix, utf8.RuneCountInString(prefix))
	for _, one := range found {
		standing := feature.MadePad{Purpose: one.Purpose, Code: one.code, Hands: len(one.Hands), Totals: one.score.totals, TeamTotals: one.teamTotals(), Closed: one.Closed, Ending: one.Ending}
		for _, s := range one.Seats {
			standing.Reserved = append(standing.Reserved, feature.Reservation{Player: s.Player, Name: s.Name})
		}
		made = append(made, standing)
	}
	return made, err
}

func (p *pads) Order(ctx context.Context, code string, order feature.TableOrder) (err error) {
	seats := map[int]seat{}
	for at, reserved := range order.Reserve {
		if seats[at], err = p.seatFor(ctx, reserved); err != nil {
			return err
		}
	}
	return p.order(ctx, code, func(current *pad) (changed bool) {
		if current.over() {
			return false
		}
		for at, before := range current.Seats {
			if taken, named := seats[at]; named && taken != before {
				current.Seats[at], changed = taken, true
			}
		}
		if order.Ending != nil && current.Ending != *order.Ending {
			current.Ending, current.match.clear, changed = *order.Ending, order.Ending.ClearPlaces, true
		}
		return changed
	})
}

func (p *pads) Close(ctx context.Context, code string) error {
	return p.order(ctx, code, func(current *pad) bool {
		open := !current.Closed
		current.Closed = true
		return open
	})
}

// order is harmless to repeat: change reports whether it changed anything.
func (p *pads) order(ctx context.Context, code string, change func(*pad) bool) error {
	err := p.insist(ctx, code, func(current *pad) error {
		if !change(current) {
			return errAlreadySo
		}
		return nil
	})
	if errors.Is(err, errAlreadySo) || errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// onWall is oldest first, so that a pad keeps its place as the scores change.
func (p *pads) onWall(ctx context.Context) ([]*pad, error) {
	// One that was changed under a wrong date would otherwise stay until that day.
	shown, err := p.list(ctx, `FROM pads WHERE shown_until > $1 AND shown_until < $2 ORDER BY shown_until DESC LIMIT $3`,
		time.Now().UnixMilli(), time.Now().Add(2*shownInPlay).UnixMilli(), mostShown)
	slices.SortFunc(shown, func(a, b *pad) int { return cmp.Or(cmp.Compare(a.MadeAt, b.MadeAt), cmp.Compare(a.code, b.code)) })
	return shown, err
}

func (p *pads) Shown(ctx context.Context) (live []protocol.LiveScore, _ error) {
	shown, err := p.onWall(ctx)
	for _, one := range shown {
		live = append(live, one.live())
	}
	return live, err
}
