package feature

import (
	"encoding/json"
	"errors"
	"net/http"

	"go.uber.org/zap"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/refusal"
)

// Route is a path of the owner's API.
type Route struct {
	// Pattern is a method and a path below /owner/api/, such as "PUT bans/{player}".
	Pattern string
	// Role is Staff or Owner; or Stranger, for a route that anyone may use.
	Role Role
	// Serve returns what to send as JSON: nil for the owner's status, or an http.Handler that answers itself.
	Serve func(r *http.Request, by Player) (any, error)
}

// Route adds a path to the owner's API.
func (r *Registry) Route(pattern string, role Role, serve func(*http.Request, Player) (any, error)) {
	r.Privileged = append(r.Privileged, Route{pattern, role, serve})
}

// Get adds a public route that answers with JSON; a []byte is taken to be JSON already, and an
// http.Handler writes it.
func (r *Registry) Get(path string, read func(*http.Request) (any, error)) {
	r.Public.HandleFunc("GET "+path, func(w http.ResponseWriter, request *http.Request) {
		value, err := read(request)
		if err != nil {
			r.refuse(w, request, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		switch value := value.(type) {
		case http.Handler:
			value.ServeHTTP(w, request)
		case []byte:
			_, _ = w.Write(value)
		default:
			_, _ = w.Write(Encode(value))
		}
	})
}

func (r *Registry) refuse(w http.ResponseWriter, request *http.Request, err error) {
	refused, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		r.Log.Error("a download failed", zap.String("route", request.Pattern), zap.Error(err))
		http.Error(w, "the server cannot read that just now", http.StatusServiceUnavailable)
		return
	}
	if refused.Code == protocol.CodeRateLimited {
		w.Header().Set("Retry-After", "5")
	}
	http.Error(w, refused.Message, StatusOf(refused))
}

// StatusOf is the HTTP status that goes with a refusal.
func StatusOf(refused *protocol.Error) int {
	switch refused.Code {
	case protocol.CodeUnauthorized:
		return http.StatusUnauthorized
	case protocol.CodeNotAllowed, protocol.CodeBanned, protocol.CodeHouseKey:
		return http.StatusForbidden
	case protocol.CodeRateLimited:
		return http.StatusTooManyRequests
	case protocol.CodeNoSuchTable, protocol.CodeNotFound:
		return http.StatusNotFound
	case protocol.CodeUnavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}

var unreadableBody = refusal.BadRequest(engine.Wording{Key: "request.unreadable_body", Text: "what was sent cannot be read: {cause}"})

// ReadBody decodes the JSON of a request to the owner's API, and refuses a field that it does not know.
func ReadBody(r *http.Request, into any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return unreadableBody.With("cause", err.Error())
	}
	return nil
}
