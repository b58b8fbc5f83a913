package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"teahouse/cmd/teahouse/internal/owner"
	"teahouse/cmd/teahouse/internal/terminal"
	"teahouse/protocol"
)

type cardCommand struct {
	Player []string `arg:"" help:"The regular's name or id."`
	JSON   bool     `name:"json" help:"Print one JSON object."`
}

func (c *cardCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	var card protocol.IssuedCard
	if err := house.Call(ctx, http.MethodPost, "cards?player="+url.QueryEscape(strings.Join(c.Player, " ")), nil, &card); err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(streams.out).Encode(map[string]string{"number": card.Number})
	}
	fours := regexp.MustCompile(`....`).FindAllString(card.Number, -1)
	fmt.Fprintf(streams.out, "The new card of %s is %s\nTheir old card no longer works, and all their devices are signed out.\n",
		terminal.Harmless(card.Name), strings.Join(fours, " "))
	return nil
}
