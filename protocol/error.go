package protocol

import "teahouse/engine"

// The codes of an Error. Clients should expect others.
const (
	CodeBadRequest   = "bad_request"
	CodeUnauthorized = "unauthorized"
	CodeNoSuchTable  = "no_such_table"
	CodeTableFull    = "table_full"
	CodeNotSeated    = "not_seated"
	CodeNotHost      = "not_host"
	CodeNotYourTurn  = "not_your_turn"
	CodeStale        = "stale"
	CodeIllegalMove  = "illegal_move"
	CodeRateLimited  = "rate_limited"
	// CodeNotAllowed is a request that the table's settings or phase do not allow.
	CodeNotAllowed = "not_allowed"
	// CodeNotFound is a replay that does not exist, or that you did not play.
	CodeNotFound = "not_found"
	// CodeHouseKey is a newcomer's hello without the key to a closed house.
	CodeHouseKey = "house_key"
	// CodeBanned is a hello from a player whom the owner has banned.
	CodeBanned = "banned"
	// CodeUnavailable is a fault on the server's side, which may pass: try again.
	CodeUnavailable = "unavailable"
)

// The WebSocket close codes after which reconnecting is of no use.
const (
	CloseBanned    = 4001
	CloseForgotten = 4002
)

// Error is a refusal. It changes nothing.
type Error struct {
	Header
	Code    string `json:"code"`
	Message string `json:"message"`
	// Key and Params are the message as a phrase, for translation.
	Key    string         `json:"key"`
	Params map[string]any `json:"params,omitempty"`
}

// Refuse makes an Error with a code and a reason.
func Refuse(code string, reason engine.Phrase) *Error {
	return &Error{Header: Header{Type: TypeError}, Code: code, Message: reason.Text, Key: reason.Key, Params: reason.Params}
}

func (e *Error) Error() string { return e.Code + ": " + e.Message }
