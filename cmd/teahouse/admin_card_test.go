//go:build unix

package main

import (
	"encoding/json"
	"testing"

	client "teahouse/clients/go"
	"teahouse/protocol"
)

func TestTheOwnerIssuesANewCard(t *testing.T) {
	h := serveOn(t, newDatabase(t))
	regular := h.guest(client.Options{Name: "Mam Azad"})
	expectWords(t, h.admin(exitFailed, "card", "Mam Azad"), "no regular")
	_, err := regular.Ask(t.Context(), protocol.AskCard{})
	succeed(t, err)
	expectWords(t, h.admin(exitDone, "card", regular.Welcome().Player), "Mam Azad", "no longer works")

	var card protocol.Card
	succeed(t, json.Unmarshal([]byte(h.admin(exitDone, "card", "mam", "azad", "--json")), &card))
	phone, err := client.Dial(t.Context(), runningURL(h.db), nil)
	succeed(t, err)
	defer phone.Close()
	welcome, err := client.As[protocol.Welcome](phone.Ask(t.Context(), protocol.Hello{Protocol: protocol.Version, Card: card.Number}))
	if err != nil || welcome.Player != regular.Welcome().Player {
		t.Errorf("the new card signs in as %q: %v", welcome.Name, err)
	}
}
