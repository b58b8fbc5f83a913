package bots

import (
	"teahouse/engine/dominoes"
	"teahouse/engine/dominoes/internal/bones"
)

// memory is a sight as the search reads it.
type memory struct {
	board
	me   uint8
	hand bones.Set
	// others is what each other seat has given away; the entry for me stays empty.
	others [mostSeats]trail
}

// trail is what one seat's moves say about the tiles that it has held.
type trail struct {
	// allowed has a place for each tile that the seat was dealt or drew, in that order: the tiles
	// that it could have been, counting those that the seat has since played.
	allowed []bones.Set
	choices []choice
	played  bones.Set
}

// choice is a play, and what was known when it was made.
type choice struct {
	board
	// received is how many tiles the seat had been dealt or had drawn by then.
	received int
	made     move
}

func remember(s sight) *memory {
	m := &memory{me: uint8(s.Seat), board: board{seats: uint8(s.Setup.Seats), ends: [2]uint8{noEnd, noEnd}}}
	for _, tile := range s.View.Hand {
		m.hand |= boneOf(tile).Set()
	}
	for seat := range m.seats {
		if seat != m.me {
			m.others[seat].allowed = make([]bones.Set, 0, bones.Count)
			m.others[seat].receive(bones.HandSize)
		}
	}
	tileDecides := dominoes.HighestOpens(s.Setup, s.Standing)
	hasDrawn := false
	for _, event := range s.History {
		m.turn = uint8(event.Seat)
		switch event.Kind {
		case dominoes.KindPlay:
			m.notePlay(event, tileDecides && m.played == 0)
		case dominoes.KindDraw, dominoes.KindPass:
			m.noteStuck(event, hasDrawn)
		}
		hasDrawn = event.Kind == dominoes.KindDraw
	}
	m.turn = m.me
	for seat := range m.others {
		other := &m.others[seat]
		other.ruleOut(bones.All &^ m.unseen())
	}
	return m
}

func (m *memory) unseen() bones.Set { return bones.All &^ (m.played | m.hand) }

func (m *memory) notePlay(event dominoes.Event, wasHighest bool) {
	made := m.moveFor(event.Tile, event.End)
	if wasHighest {
		for seat := range m.others {
			m.others[seat].ruleOut(outranking(made.tile))
		}
	}
	if other := &m.others[m.turn]; m.turn != m.me {
		other.played |= made.tile.Set()
		if !wasHighest {
			other.choices = append(other.choices, choice{m.board, len(other.allowed), made})
		}
	}
	m.lay(made)
	// A play-out does not care which end is which, but reading the next event does.
	if event.End == dominoes.Right {
		m.ends = [2]uint8{made.kept, made.opened}
	}
}

func (m *memory) noteStuck(event dominoes.Event, hasDrawn bool) {
	m.stuck(hasDrawn)
	other := &m.others[m.turn]
	other.ruleOut(m.fits())
	if event.Kind == dominoes.KindDraw && m.turn != m.me {
		other.receive(1)
	}
}

func (m *memory) moveFor(tile dominoes.Tile, end string) move {
	if end == dominoes.Left {
		return m.moveOn(boneOf(tile), 0)
	}
	return m.moveOn(boneOf(tile), 1)
}

// candidates is the legal plays, less those that leave the same position as an earlier one.
func (m *memory) candidates(legal []dominoes.Move) (moves []move, named map[move]dominoes.Move) {
	named = make(map[move]dominoes.Move, len(legal))
	for _, listed := range legal {
		made := m.moveFor(listed.Tile, listed.End)
		if _, repeated := named[made]; !repeated {
			moves, named[made] = append(moves, made), listed
		}
	}
	return moves, named
}

func (t *trail) receive(tiles int) {
	for range tiles {
		t.allowed = append(t.allowed, bones.All&^t.played)
	}
}

// ruleOut notes that the seat holds none of these tiles now.
func (t *trail) ruleOut(tiles bones.Set) {
	for place := range t.allowed {
		t.allowed[place] &^= tiles &^ t.played
	}
}

func outranking(opener bones.Bone) bones.Set {
	var higher bones.Set
	for tile := range bones.All.Bones() {
		if tile.Rank() > opener.Rank() {
			higher |= tile.Set()
		}
	}
	return higher
}
