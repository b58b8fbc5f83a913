package feature

import (
	"cmp"
	"reflect"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/refusal"
)

var (
	helloFirst   = refusal.New(protocol.CodeUnauthorized, engine.Wording{Key: "hello.first", Text: "say hello first"})
	regularsOnly = refusal.NotAllowed(engine.Wording{Key: "role.regular", Text: "that is for regulars: keep your name first"})
	staffOnly    = refusal.NotAllowed(engine.Wording{Key: "role.staff", Text: "only the house's staff can do that"})
	ownerOnly    = refusal.NotAllowed(engine.Wording{Key: "role.owner", Text: "only the owner of the house can do that"})
	notOffered   = refusal.BadRequest(engine.Wording{Key: "request.not_offered", Text: "the request {name} is not offered here"})
)

// Rule is who may make a request, and how. Its zero value is any player, at the rate for lookups.
type Rule struct {
	Role Role
	// Limit is kept by player.
	Limit *Limit
	// Stores is about the most bytes that one request adds to the database, which count against its sender.
	Stores int
	// Aside answers on a goroutine of its own, so that the player's moves do not wait behind it.
	Aside bool
	// OverHTTP lets the owner and staff send it to the owner's API too. Staff's requests always may be.
	OverHTTP bool
}

// Handler answers one type of request.
type Handler struct {
	Rule
	// Serve returns nil once it has replied. A *protocol.Error is sent as it is; any other error
	// is logged, and the player told to try again.
	Serve func(Call, protocol.Request) error
}

// Handle routes a type of request, which protocol.Requests must list.
func Handle[R protocol.Request](r *Registry, rule Rule, serve func(Call, R) error) {
	kind := reflect.New(reflect.TypeFor[R]().Elem()).Interface().(protocol.Request).RequestType()
	if _, taken := r.handlers[kind]; taken {
		panic("two features answer the request " + kind)
	}
	rule.Limit = cmp.Or(rule.Limit, r.Lookups)
	r.handlers[kind] = Handler{rule, func(call Call, request protocol.Request) error {
		err := r.storage.check(call, rule.Stores)
		if err == nil {
			err = serve(call, request.(R))
		}
		if err == nil && rule.Stores > 0 {
			r.storage.charge(call, rule.Stores)
		}
		return err
	}}
}

// Admit finds a request's handler, once the player's role and rate allow it.
func (r *Registry) Admit(player Player, request protocol.Request) (Handler, error) {
	handler, found := r.handlers[request.RequestType()]
	if !found {
		return handler, notOffered.With("name", request.RequestType())
	}
	if err := player.Needs(handler.Role); err != nil || player.ID == "" {
		return handler, err
	}
	return handler, handler.Limit.Spend(player.ID)
}

// Needs refuses a player who lacks a role.
func (p Player) Needs(role Role) error {
	switch has := p.Role(); {
	case has >= role:
		return nil
	case has == Stranger:
		return helloFirst.With()
	case role == Regular:
		return regularsOnly.With()
	case role == Staff:
		return staffOnly.With()
	}
	return ownerOnly.With()
}
