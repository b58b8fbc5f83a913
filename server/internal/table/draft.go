package table

import (
	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/store"
	"teahouse/server/internal/text"
)

// Draft is a table that is ready to be stored.
type Draft struct{ saved saved }

// NewDraft checks a request for a table, and seats its host.
func NewDraft(services *Services, request *protocol.Create, host Person, quick bool) (*Draft, error) {
	rules, setup, err := services.Catalogue.Resolve(engine.Setup{
		Game: request.Game, Rules: request.Rules, Seats: request.Seats, Options: request.Options,
	})
	if err != nil {
		return nil, BadRequest(err)
	}
	settings, err := resolveSettings(rules, request.Settings)
	if err != nil {
		return nil, err
	}
	name, err := text.Optional("name", request.Name, text.MaxName)
	if err != nil {
		return nil, err
	}
	s := saved{
		Setup: setup, Name: name, Settings: settings, Quick: quick,
		Seats: make([]*occupant, setup.Seats), Secret: services.Tuning.Secret(1),
	}
	s.seat(0, host)
	return &Draft{s}, nil
}

// Store writes the draft under a code, or returns store.ErrTaken.
func (d *Draft) Store(journal *store.Store, node, code string) error {
	_, err := journal.CreateTable(node, code, d.saved.snapshot(code, true), d.saved.members())
	return err
}

// QuickKey names the kind of quick match that the table waits for.
func (d *Draft) QuickKey() string { return d.saved.quickKey() }
