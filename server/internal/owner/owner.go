// Package owner is the HTTP API behind the owner's page and `teahouse admin`. It keeps the door,
// and serves the routes that the features have registered.
package owner

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the owner's API. It registers last, since it serves the others' routes.
var Feature = feature.Feature{Migrations: migrations, Register: register}

// statusTime bounds the wait for a database that has frozen.
const statusTime = 5 * time.Second

// largestRequest has room for a file of a tournament's entrants.
const largestRequest = 512 << 10

var (
	errWrongSecret    = protocol.Refuse(protocol.CodeUnauthorized, engine.Phrase{Text: "that is not the owner's secret"})
	errTooManyGuesses = protocol.Refuse(protocol.CodeRateLimited, engine.Phrase{Text: "too many wrong secrets: wait a minute"})
	errOff            = protocol.Refuse(protocol.CodeNotAllowed, engine.Phrase{Text: "this house has no owner's secret: start it with --owner-secret-file"})
)

type api struct {
	*feature.Registry
	// guard is nil if the house has no secret.
	guard   *guard
	tickets *tickets
}

func register(_ context.Context, r *feature.Registry) error {
	a := &api{Registry: r, tickets: &tickets{db: r.Store, made: map[string]time.Time{}}}
	r.OwnerTicket = a.tickets.issue
	if r.Config.OwnerSecret != "" {
		a.guard = newGuard(r.Config.OwnerSecret)
	}
	r.Route("GET status", feature.Owner, func(*http.Request, feature.Player) (any, error) { return nil, nil })
	r.Route("GET backup", feature.Owner, a.backup)
	r.Route(restorePattern, feature.Owner, a.restore)
	r.Route("POST ticket", feature.Owner, a.serveTicket)
	r.Route("POST session", feature.Stranger, a.serveSession)
	r.Route("POST request", feature.Staff, a.relay)
	r.Route("DELETE former-address", feature.Owner, func(*http.Request, feature.Player) (any, error) {
		r.Config.Machine.AcknowledgeAddress()
		return nil, nil
	})
	for _, route := range r.Privileged {
		method, path, _ := strings.Cut(route.Pattern, " ")
		r.Public.Handle(method+" "+protocol.OwnerAPI+path, a.handler(route))
	}
	r.Public.Handle(protocol.OwnerAPI, a.handler(feature.Route{Role: feature.Staff, Serve: func(*http.Request, feature.Player) (any, error) {
		return http.NotFoundHandler(), nil
	}}))
	return nil
}

func (a *api) handler(route feature.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set(protocol.RestoredHeader, a.House.Current().Restored)
		if route.Pattern != restorePattern {
			r.Body = http.MaxBytesReader(w, r.Body, largestRequest)
		}
		answer, err := a.serve(route, r)
		if err != nil {
			a.refuse(w, err)
		} else if own, answersItself := answer.(http.Handler); answersItself {
			own.ServeHTTP(w, r)
		} else {
			reply(w, http.StatusOK, answer)
		}
	}
}

func (a *api) serve(route feature.Route, r *http.Request) (any, error) {
	if route.Role == feature.Stranger {
		return route.Serve(r, feature.Player{})
	}
	by, err := a.identify(r)
	if err == nil {
		err = by.Needs(route.Role)
	}
	if err != nil {
		return nil, err
	}
	answer, err := route.Serve(r, by)
	if err != nil || answer != nil {
		return answer, err
	}
	if r.Method != http.MethodGet {
		a.Log.Info("the house was changed", zap.String("request", r.Pattern))
	}
	if !by.Owner {
		return protocol.OK{Header: protocol.Header{Type: protocol.TypeOK}}, nil
	}
	// The owner needs the page most when the database has failed, which is among its troubles.
	status, err := Status(r.Context(), a.Registry)
	if len(status.Troubles) > 0 {
		err = nil
	}
	return status, err
}

// identify takes the owner's secret or session as "Bearer SECRET", or a staff member's token as "Player TOKEN".
// They travel in a header and never a cookie, so no other site's page can act with them.
func (a *api) identify(r *http.Request) (feature.Player, error) {
	shown := r.Header.Get("Authorization")
	if token, isPlayer := strings.CutPrefix(shown, "Player "); isPlayer {
		player, err := a.Players.ByToken(r.Context(), token)
		if err == nil {
			err = a.Lookups.Spend(player.ID)
		}
		return player, err
	}
	if a.guard == nil {
		return feature.Player{}, errOff
	}
	if a.guard.isSession(bearer(r)) {
		return feature.Player{Owner: true}, nil
	}
	return feature.Player{Owner: true}, a.guard.admit(a.Config.Address(r), bearer(r))
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// Status is all that the owner sees. It shows no piece.
func Status(ctx context.Context, r *feature.Registry) (status protocol.OwnerStatus, err error) {
	ctx, cancel := context.WithTimeout(ctx, statusTime)
	defer cancel()
	status.Tables, status.Players = []protocol.Listing{}, []protocol.KnownPlayer{}
	r.Config.Machine.Describe(&status)
	for _, add := range r.OnStatus {
		err = cmp.Or(err, add(ctx, &status))
	}
	if status.Banned == nil {
		status.Banned = []protocol.KnownPlayer{}
	}
	return status, err
}

func (a *api) refuse(w http.ResponseWriter, err error) {
	refused, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		a.Log.Error("the owner's request failed", zap.Error(err))
		refused = protocol.Refuse(protocol.CodeUnavailable, engine.Phrase{Text: err.Error()})
	}
	if refused.Code == protocol.CodeUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	reply(w, feature.StatusOf(refused), refused)
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, string(feature.Encode(body))+"\n") // fails only if the caller has gone
}
