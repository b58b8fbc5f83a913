package feature

import (
	"context"
	"net/http"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/limit"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
)

// Registry is where a feature adds itself. Nothing is added once the server serves.
type Registry struct {
	*Services
	// Lookups is each player's rate for the requests that name no other.
	Lookups *Limit
	Codes   *Codes
	// Downloads is each address's rate for public routes that read the database.
	Downloads *Limit
	// storage is what each player, and each address, may add to the database.
	storage storage

	// Public is the routes that anyone may use.
	Public     *http.ServeMux
	Privileged []Route
	Chores     []Chore
	Hooks
	handlers map[string]Handler
}

// Hooks is the moments at which features may add to what another does. Each is called in the
// order of registering.
type Hooks struct {
	// OnWelcome and OnProfile add to a reply.
	OnWelcome []func(context.Context, Player, *protocol.Welcome) error
	OnProfile []func(context.Context, Player, *protocol.AskProfile, *protocol.Profile) error
	// OnStatus adds to what the owner sees.
	OnStatus []func(context.Context, *protocol.OwnerStatus) error
	// OnForget deletes all that names a player, who is gone from the players table by then. It
	// runs more than once, and keeps its writes short.
	OnForget []func(ctx context.Context, player string) error
	OnBan    []func(ctx context.Context, player string) error
	// OnPlayer follows a change of someone's name or standing in the house.
	OnPlayer []func(context.Context, Player)
	// OnDeed keeps the log of who did what: see LogDeed.
	OnDeed []func(Deed) error
	// OnKeepApart lists those whom a player must not hear, be heard by, or meet in quick match.
	OnKeepApart []func(ctx context.Context, player string) ([]string, error)
	// OnMayCall may refuse a wish for a partner, and OnPartner follows once their seat is kept.
	OnMayCall []func(ctx context.Context, caller, partner string) error
	OnPartner []func(ctx context.Context, caller, partner, code string) error
	// OnQuick may refuse a player a quick match. OnWalkOut runs in the write in which one leaves others in mid-match.
	OnQuick   []func(context.Context, Player) error
	OnWalkOut []func(tx *store.Tx, player, code string)
	// OnSweep deletes what has expired, every ten minutes.
	OnSweep []func(context.Context) error
	// OnHand runs in the write that stores the event.
	OnHand []func(*store.Tx, HandEvent)
	// OnStreak finds the run of wins that a hand counts for, and whose it is; nil if there is none.
	OnStreak []func(context.Context, *Hand) (engine.Seat, *protocol.Streak, error)
	// OnStart runs once every feature has registered, and before the server serves. A failure is only logged.
	OnStart []func(context.Context) error
	// OnDrain runs when the server stops, before its sockets close.
	OnDrain []func(context.Context) error
}

// NewRegistry has no feature yet.
func NewRegistry(services *Services) *Registry {
	r := &Registry{Services: services, Public: http.NewServeMux(), handlers: map[string]Handler{}}
	tooMany := engine.Wording{Key: "limit.lookups", Text: "that is too many requests; wait a moment"}
	r.Lookups, r.Downloads = r.Limit(40, 100*time.Millisecond, tooMany), r.Limit(60, 200*time.Millisecond, tooMany)
	r.Codes, r.storage = r.newCodes(), r.newStorage()
	return r
}

// Limit is a rate for each of many keys, such as players or addresses.
type Limit struct {
	budget *limit.Budget
	reason refusal.Reason
}

// Limit allows a burst, and then one more for each interval; or anything, if rates are lifted.
func (r *Registry) Limit(burst int, every time.Duration, why engine.Wording) *Limit {
	made := &Limit{reason: refusal.RateLimited(why)}
	if r.Config.Limited {
		made.budget = limit.New(burst, every)
	}
	return made
}

// Unmetered is for requests so cheap, or so urgent, that the socket's own rate is enough.
var Unmetered = &Limit{}

// Spend takes one from a key's share, or refuses.
func (l *Limit) Spend(key string) error {
	if l.budget.Spend(key) {
		return nil
	}
	return l.reason.With()
}

// Charge takes more from a key's share, for something that turned out costly.
func (l *Limit) Charge(key string, count int) { l.budget.Charge(key, count) }

// NearLimit reports whether a count is close enough to its limit to warn the owner.
func NearLimit(count, limit int) bool { return count*10 >= limit*9 }

// Check refuses if a key has nothing left, without taking anything.
func (l *Limit) Check(key string) error {
	if l.budget.Spent(key) {
		return l.reason.With()
	}
	return nil
}

// Chore is work that each node repeats.
type Chore struct {
	// Doing completes "… failed" in the log.
	Doing string
	Every time.Duration
	Do    func(context.Context) error
}

// Repeat adds a chore, which first runs after one interval.
func (r *Registry) Repeat(doing string, every time.Duration, do func(context.Context) error) {
	r.Chores = append(r.Chores, Chore{doing, every, do})
}
