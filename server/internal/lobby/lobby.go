// Package lobby is the list of public tables.
package lobby

import (
	"context"
	"encoding/json"

	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/feed"
)

// shown bounds the list, so that its cost does not grow with the house.
const shown = 50

// Feature is the lobby.
var Feature = feature.Feature{Register: register}

// message is protocol.Lobby with the listings as they are stored, which spares decoding them.
type message struct {
	protocol.Header
	Tables []json.RawMessage `json:"tables"`
}

func register(_ context.Context, r *feature.Registry) error {
	topic := feed.Topic{Key: "lobby", Type: protocol.TypeLobby, Read: func(ctx context.Context) (feed.Message, error) {
		listings, err := r.Tables.Listed(ctx, shown)
		return &message{Tables: listings}, err
	}}
	feature.Handle(r, feature.Rule{}, func(call feature.Call, request *protocol.AskLobby) error {
		return r.Follow(call, topic, request.Follow)
	})
	return nil
}
