package protocol

import _ "embed" // For Schema.

//go:generate go run ../internal/generate

// Schema is the JSON Schema of every message, view, move and event, generated from the Go types.
//
//go:embed schema.json
var Schema []byte
