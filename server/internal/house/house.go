// Package house holds what the owner has set, as every node sees it.
package house

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

var unknownLanguage = engine.Wording{Key: "house.unknown_language", Text: "{name} is not a language tag such as ckb, ar, tr or en"}

// House is the owner's settings, with those of this node's own configuration.
type House struct {
	Store     *store.Store
	Catalogue engine.Catalogue
	Closed    bool
	PublicURL func() string

	refreshing sync.Mutex
	revision   int64
	announced  []byte

	mu       sync.RWMutex
	settings protocol.House
}

// Audience is this node's connections.
type Audience interface {
	Announce(message []byte)
	Expel(players []store.Player)
}

// Current is the house as players are told of it.
func (h *House) Current() protocol.House {
	h.mu.RLock()
	current := h.settings
	h.mu.RUnlock()
	current.Rules, current.Closed = maps.Clone(current.Rules), h.Closed
	if h.PublicURL != nil {
		current.URL = h.PublicURL()
	}
	return current
}

// Set checks and stores the name, the notice, the language and the default rules.
func (h *House) Set(wanted protocol.House) (err error) {
	settings := protocol.House{Language: wanted.Language, Rules: wanted.Rules}
	if settings.Name, err = text.Optional("name", wanted.Name, 2*text.MaxName); err != nil {
		return err
	}
	if settings.Notice, err = text.Optional("notice", wanted.Notice, text.MaxNotice); err != nil {
		return err
	}
	if !slices.Contains([]string{"", "ckb", "ar", "tr", "en"}, settings.Language) {
		return table.BadRequest(unknownLanguage.With("name", engine.Quote(settings.Language)))
	}
	for _, game := range slices.Sorted(maps.Keys(settings.Rules)) {
		if _, _, err := h.Catalogue.Resolve(engine.Setup{Game: game, Rules: settings.Rules[game]}); err != nil {
			return table.BadRequest(err)
		}
	}
	return h.Store.SetHouse(table.Encode(settings))
}

// Refresh reads the settings and the bans, and passes on whatever has changed.
func (h *House) Refresh(ctx context.Context, audience Audience) error {
	h.refreshing.Lock()
	defer h.refreshing.Unlock()
	stored, revision, err := h.Store.House(ctx)
	if err != nil {
		return err
	}
	if revision != h.revision || h.announced == nil {
		var settings protocol.House
		if err := json.Unmarshal(stored, &settings); err != nil {
			return err
		}
		banned, err := h.Store.Banned(ctx)
		if err != nil {
			return err
		}
		audience.Expel(banned)
		h.mu.Lock()
		h.settings, h.revision = settings, revision
		h.mu.Unlock()
	}
	message := table.Encode(protocol.HouseChanged{Header: protocol.Header{Type: protocol.TypeHouse}, House: h.Current()})
	if !slices.Equal(message, h.announced) {
		h.announced = message
		audience.Announce(message)
	}
	return nil
}
