package table

import (
	"slices"

	"teahouse/engine"
)

// people ranges over the seats that persons have.
func (s *saved) people(yield func(engine.Seat, *occupant) bool) {
	for seat, o := range s.Seats {
		if o.isPerson() && !yield(seat, o) {
			return
		}
	}
}

func (s *saved) headcount() (count int) {
	for range s.people {
		count++
	}
	return count
}

// seatOf is a player's seat, or Nobody.
func (s *saved) seatOf(player string) engine.Seat {
	return slices.IndexFunc(s.Seats, func(o *occupant) bool { return o.isPerson() && o.Player == player })
}

// seat gives a person a seat, and makes them the host if there is none.
func (s *saved) seat(seat engine.Seat, person Person) {
	s.withdraw(person.ID)
	s.Seats[seat] = &occupant{Player: person.ID, Name: person.Name}
	if s.Host == engine.Nobody {
		s.Host = seat
	}
	if s.standing() {
		s.Regulars = remember(s.Regulars, person.ID)
	}
}

// withdraw drops a player's claims, and their right to take a seat back.
func (s *saved) withdraw(player string) {
	for _, o := range s.people {
		o.Former = slices.DeleteFunc(o.Former, func(former string) bool { return former == player })
		if o.Claim != nil && o.Claim.Player == player {
			o.Claim = nil
		}
	}
}

// vacate frees a seat before the first deal, and gives it to a bot afterwards.
func (s *saved) vacate(seat engine.Seat) {
	s.Seats[seat] = nil
	if s.Deal != nil {
		s.Seats[seat] = newBot(seat, engine.LevelRegular)
	}
	for _, o := range s.people {
		o.Votes = slices.DeleteFunc(o.Votes, func(voter engine.Seat) bool { return voter == seat })
	}
	if s.Host != seat {
		return
	}
	s.Host = engine.Nobody
	for step := range s.Seats {
		if next := (seat + step) % len(s.Seats); s.Seats[next].isPerson() {
			s.Host = next
			return
		}
	}
}

// remember keeps the latest few distinct players.
func remember(players []string, player string) []string {
	const most = 32
	players = append(slices.DeleteFunc(players, func(p string) bool { return p == player }), player)
	return players[max(0, len(players)-most):]
}

// BotName is what the bot in a seat is called.
func BotName(seat engine.Seat) string {
	names := [...]string{"Dilan", "Azad", "Shirin", "Hemin"}
	return names[seat%len(names)]
}

func newBot(seat engine.Seat, level string) *occupant {
	return &occupant{Name: BotName(seat), Bot: level}
}
