package limit

import "time"

// The counts that Policy.Counted turns on.
const (
	// StrangersPerAddress is the sockets from one address that have yet to say hello.
	StrangersPerAddress = 128
	SocketsPerPlayer    = 8
	TablesPerPlayer     = 32
	TablesPerSocket     = 32
	// MessageBurst and MessagesPerSecond bound each socket's requests.
	MessageBurst      = 100
	MessagesPerSecond = 25
)

// Policy is every rate that the server keeps. Its zero value has none.
//
// A whole tea house shares one address, so what is kept by address binds only those who come
// without a token. Who has one is bound by the budgets that are kept by player.
type Policy struct {
	Counted bool
	// By address.
	Newcomers, KeyGuesses, AddressGuesses, Downloads *Budget
	// By player.
	Guesses, Creates, Chat, Hints, Reviews, Lookups *Budget
}

// Standard is the policy of a server that has not lifted its limits.
func Standard() Policy {
	return Policy{
		Counted:        true,
		Newcomers:      New(120, 5*time.Second),
		KeyGuesses:     New(20, 10*time.Second),
		AddressGuesses: New(30, 5*time.Second),
		Downloads:      New(60, 200*time.Millisecond),
		Guesses:        New(10, 30*time.Second),
		Creates:        New(20, 5*time.Second),
		Chat:           New(5, 2*time.Second),
		Hints:          New(10, 2*time.Second),
		Reviews:        New(4, 15*time.Second),
		Lookups:        New(40, 100*time.Millisecond),
	}
}
