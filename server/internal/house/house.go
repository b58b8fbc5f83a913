// Package house holds what the owner has set, as every node sees it.
package house

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // Windows and the image have no zones of their own.

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Feature is the house's settings.
var Feature = feature.Feature{Migrations: migrations, Register: register, Restore: restore}

var unknownLanguage = refusal.BadRequest(engine.Wording{Key: "house.unknown_language", Text: "{name} is not a language tag such as ckb, ar, tr or en"})

var unknownZone = refusal.BadRequest(engine.Wording{Key: "scorebook.bad_zone", Text: "{name} is not a time zone such as Asia/Baghdad"})

// settings is the owner's, with those of this node's own configuration.
type settings struct {
	*feature.Registry
	changing sync.Mutex

	refreshing sync.Mutex
	announced  []byte

	mu     sync.RWMutex
	stored protocol.House
	zone   *time.Location
}

func register(ctx context.Context, r *feature.Registry) error {
	s := &settings{Registry: r, zone: time.Local}
	r.House = s
	r.Get("/house", func(*http.Request) (any, error) { return s.Current(), nil })
	r.Route("PATCH house", feature.Owner, s.change)
	r.OnWelcome = append(r.OnWelcome, func(_ context.Context, _ feature.Player, welcome *protocol.Welcome) error {
		welcome.House = s.Current()
		return nil
	})
	r.OnStatus = append(r.OnStatus, func(_ context.Context, status *protocol.OwnerStatus) error {
		status.House = s.Current()
		return nil
	})
	r.Route("DELETE clock-doubt", feature.Owner, s.confirmClock)
	r.OnStatus = append(r.OnStatus, s.describeClock)
	r.OnStart = append(r.OnStart, s.followClock)
	r.OnSweep = append(r.OnSweep, s.followClock)
	r.Repeat("reading the owner's settings", 2*r.Tuning.Poll, s.refresh)
	if err := errors.Join(ensureID(ctx, r.Store), s.keepConfiguredKey(ctx)); err != nil {
		return err
	}
	return s.refresh(ctx)
}

// Current is the house as players are told of it.
func (s *settings) Current() protocol.House {
	s.mu.RLock()
	current := s.stored
	s.mu.RUnlock()
	current.Rules, current.Hidden = maps.Clone(current.Rules), slices.Clone(current.Hidden)
	if s.Config.PublicURL != nil {
		current.URL = s.Config.PublicURL()
	}
	return current
}

func (s *settings) Zone() *time.Location {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.zone
}

func zoneNamed(name string) *time.Location {
	if zone, err := time.LoadLocation(name); err == nil && name != "" {
		return zone
	}
	return time.Local
}

// Set checks and stores the name, the notice, the language, the time zone and the default rules.
func (s *settings) Set(ctx context.Context, wanted protocol.House) error {
	return s.set(ctx, wanted, nil)
}

// set leaves the key as it is if none is given.
func (s *settings) set(ctx context.Context, wanted protocol.House, key *string) (err error) {
	var keyHash any
	if key != nil {
		if keyHash, err = hashKey(*key); err != nil {
			return err
		}
	}
	checked := wanted
	if checked.Name, err = text.Optional("name", wanted.Name, 2*text.MaxName); err != nil {
		return err
	}
	if checked.Notice, err = text.Optional("notice", wanted.Notice, text.MaxNotice); err != nil {
		return err
	}
	if !slices.Contains([]string{"", "ckb", "ar", "tr", "en"}, checked.Language) {
		return unknownLanguage.With("name", engine.Quote(checked.Language))
	}
	if _, err := time.LoadLocation(checked.TimeZone); err != nil {
		return unknownZone.With("name", engine.Quote(checked.TimeZone))
	}
	for _, game := range slices.Sorted(maps.Keys(checked.Rules)) {
		if _, _, err := s.Catalogue.Resolve(engine.Setup{Game: game, Rules: checked.Rules[game]}); err != nil {
			return refusal.BadInput(err)
		}
	}
	if checked.Hidden, err = checkHidden(s.Catalogue, wanted.Hidden); err != nil {
		return err
	}
	if err := s.Store.Exec(`UPDATE house SET settings = $1, key_hash = coalesce($2, key_hash), revision = revision + 1`, encodeSettings(checked), keyHash); err != nil {
		return err
	}
	return s.refresh(ctx)
}

func (s *settings) change(r *http.Request, by feature.Player) (any, error) {
	var change protocol.HouseChange
	if err := feature.ReadBody(r, &change); err != nil {
		return nil, err
	}
	s.changing.Lock()
	defer s.changing.Unlock()
	house := s.Current()
	for field, value := range map[*string]*string{&house.Name: change.Name, &house.Notice: change.Notice, &house.Language: change.Language, &house.TimeZone: change.TimeZone} {
		if value != nil {
			*field = *value
		}
	}
	for field, value := range map[*bool]*bool{&house.RegularsOnly: change.RegularsOnly, &house.ApproveRegulars: change.ApproveRegulars} {
		if value != nil {
			*field = *value
		}
	}
	rules := map[string]string{}
	maps.Copy(rules, house.Rules)
	maps.Copy(rules, change.Rules)
	maps.DeleteFunc(rules, func(_, name string) bool { return name == "" })
	hidden, err := withHidden(s.Catalogue, house.Hidden, change.Hidden)
	if err != nil {
		return nil, err
	}
	house.Rules, house.Hidden = rules, hidden
	err = s.set(r.Context(), house, change.Key)
	if err == nil {
		s.LogDeed(feature.Deed{By: by, Action: feature.ChangedSettings})
	}
	return nil, err
}

// refresh reads the settings, and tells this node's players if they or the address have changed.
func (s *settings) refresh(ctx context.Context) error {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	row, err := read(ctx, s.Store)
	if err != nil {
		return err
	}
	stored := row.House
	if s.announced != nil && stored.Restored != s.Current().Restored {
		s.Config.Reopen()
		return nil
	}
	zone := s.Zone()
	if stored.TimeZone != s.Current().TimeZone {
		zone = zoneNamed(stored.TimeZone)
	}
	s.mu.Lock()
	s.stored, s.zone = stored, zone
	s.mu.Unlock()
	message := feature.Encode(protocol.HouseChanged{Header: protocol.Header{Type: protocol.TypeHouse}, House: s.Current()})
	if !slices.Equal(message, s.announced) {
		s.announced = message
		s.Sockets.Announce(message)
	}
	return nil
}

// row is the house as it is stored.
type row struct {
	protocol.House
	keyHash string
}

func read(ctx context.Context, db *store.Store) (r row, err error) {
	var settings []byte
	if err := db.One(ctx, `SELECT settings, house_id, restored, key_hash FROM house`, nil, &settings, &r.ID, &r.Restored, &r.keyHash); err != nil {
		return r, err
	}
	r.Closed = r.keyHash != ""
	return r, json.Unmarshal(settings, &r.House)
}

// encodeSettings leaves out what the owner does not set, or what has a column of its own.
func encodeSettings(house protocol.House) string {
	house.ID, house.Restored, house.URL, house.Closed = "", "", "", false
	return string(feature.Encode(house))
}
