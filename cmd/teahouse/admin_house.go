package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"teahouse/cmd/teahouse/internal/owner"
	"teahouse/cmd/teahouse/internal/terminal"
	"teahouse/engine"
	"teahouse/protocol"
)

type setCommand struct {
	Name     *string           `placeholder:"NAME" help:"The house's name; empty clears it."`
	Language *string           `placeholder:"CODE" help:"ckb, ar, tr or en; empty leaves it to each browser."`
	TimeZone *string           `placeholder:"ZONE" help:"Where the standings' months begin, such as Asia/Baghdad; empty is the server's own."`
	Rules    map[string]string `placeholder:"GAME=RULES" mapsep:"," help:"The rule set offered first, such as okey=turkish; okey= clears it."`
	Key      *string           `placeholder:"KEY" xor:"key" help:"A key that newcomers must give."`
	NoKey    bool              `xor:"key" help:"Remove the key, so that anyone may come in."`
	Hide     []string          `placeholder:"GAME/RULES" help:"Rule sets that the house does not play, such as dominoes/streak."`
	Show     []string          `placeholder:"GAME/RULES" help:"Hidden rule sets to offer again."`
}

func (c *setCommand) Validate() error {
	if c.Key != nil && *c.Key == "" {
		return errors.New("--key is empty; --no-key removes the key")
	}
	if c.Name == nil && c.Language == nil && c.TimeZone == nil && c.Key == nil && !c.NoKey && len(c.Rules)+len(c.Hide)+len(c.Show) == 0 {
		return errors.New("give --name, --language, --time-zone, --key, --no-key, --rules, --hide or --show")
	}
	return nil
}

func (c *setCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	settings := protocol.HouseChange{Name: c.Name, TimeZone: c.TimeZone, Key: c.Key, Rules: map[string]string{}, Hidden: map[string]bool{}}
	if c.NoKey {
		settings.Key = new("")
	}
	if c.Language != nil {
		settings.Language = new(tidyName(*c.Language))
	}
	for _, name := range slices.Concat(c.Hide, c.Show) {
		// --rules joins a game to its rules with "=", so people will here too.
		settings.Hidden[strings.Replace(tidyName(name), "=", "/", 1)] = slices.Contains(c.Hide, name)
	}
	for game, rules := range c.Rules {
		settings.Rules[tidyName(game)] = tidyName(rules)
	}
	return changeHouse(ctx, house, settings, streams)
}

type noticeCommand struct {
	Text  []string `arg:"" optional:"" help:"What everyone is shown."`
	Clear bool     `help:"Take the notice down."`
}

func (c *noticeCommand) Validate() error {
	if c.Clear == (len(c.Text) > 0) {
		return errors.New("give the notice's text, or --clear")
	}
	return nil
}

func (c *noticeCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	return changeHouse(ctx, house, protocol.HouseChange{Notice: new(strings.Join(c.Text, " "))}, streams)
}

func changeHouse(ctx context.Context, house owner.Client, settings protocol.HouseChange, streams *console) error {
	status, err := house.Change(ctx, settings)
	if err == nil {
		printRows(streams.out, settingRows(status.House))
	}
	return err
}

type closeCommand struct {
	Table string `arg:"" help:"The table's code."`
}

func (c *closeCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	code := strings.ToUpper(strings.TrimSpace(c.Table))
	if _, err := house.CloseTable(ctx, code); err != nil {
		return err
	}
	fmt.Fprintf(streams.out, "Table %s is closed.\n", terminal.Harmless(code))
	return nil
}

type banCommand struct {
	Player string `arg:"" help:"The player's id, or the name of one who is here."`
}

func (c *banCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	return setBan(ctx, house, c.Player, true, streams)
}

type unbanCommand struct {
	Player string `arg:"" help:"The banned player's id or name."`
}

func (c *unbanCommand) Run(ctx context.Context, house owner.Client, streams *console) error {
	return setBan(ctx, house, c.Player, false, streams)
}

func setBan(ctx context.Context, house owner.Client, who string, banned bool, streams *console) error {
	status, err := house.Status(ctx)
	if err != nil {
		return err
	}
	among, outcome := status.Players, "is banned"
	if !banned {
		among, outcome = status.Banned, "may play again"
	}
	id, err := findPlayer(among, strings.TrimSpace(who))
	if err == nil {
		_, err = house.Ban(ctx, id, banned)
	}
	if err == nil {
		fmt.Fprintf(streams.out, "%s %s.\n", terminal.Harmless(who), outcome)
	}
	return err
}

// findPlayer takes an id before a name, so that nobody can shield themselves by taking an id as their name.
func findPlayer(among []protocol.KnownPlayer, who string) (string, error) {
	if id, err := uuid.Parse(who); err == nil {
		return id.String(), nil
	}
	named := slices.DeleteFunc(slices.Clone(among), func(p protocol.KnownPlayer) bool { return !strings.EqualFold(p.Name, who) })
	switch len(named) {
	case 0:
		return "", fmt.Errorf("nobody here is called %s: `teahouse admin status` lists names and ids", engine.Quote(who))
	case 1:
		return named[0].ID, nil
	}
	return "", fmt.Errorf("%d players are called %s: give the id that `teahouse admin status` shows", len(named), engine.Quote(who))
}
