package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"teahouse/engine"
	"teahouse/engine/games"
)

var catalogue = games.Catalogue()

func TestResolveFillsInTheDefaults(t *testing.T) {
	for _, test := range [][2]engine.Setup{
		{{Game: "dominoes"}, {Game: "dominoes", Rules: "erbil", Revision: 1, Seats: 2, Options: engine.Options{}}},
		{
			{Game: "dominoes", Rules: "partners", Options: engine.Options{"target": 101.0}},
			{Game: "dominoes", Rules: "partners", Revision: 1, Seats: 4, Options: engine.Options{"target": 101, "team_total": false}},
		},
	} {
		_, got, err := catalogue.Resolve(test[0])
		if diff := cmp.Diff(test[1], got); err != nil || diff != "" {
			t.Errorf("Resolve(%+v): %v\n%s", test[0], err, diff)
		}
	}
}

func TestResolveNamesWhatItRefuses(t *testing.T) {
	for want, setup := range map[string]engine.Setup{
		`there is no game "chess"; the games are dominoes, okey, konkan`:            {Game: "chess"},
		`dominoes has no rules "101"; it has erbil, streak, partners, iraqi, aznif`: {Game: "dominoes", Rules: "101"},
		"these rules are for 2, 3, 4 seats, not 5":                                  {Game: "okey", Seats: 5},
		"revision 99 of these rules is unknown to this version":                     {Game: "dominoes", Revision: 99},
		`there is no option "target" here`:                                          {Game: "dominoes", Options: engine.Options{"target": 101}},
	} {
		if _, _, err := catalogue.Resolve(setup); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOptionsTakeOnlyWhatTheyOffer(t *testing.T) {
	var label engine.Wording
	offered := []engine.Option{
		engine.FlagOption("flag", label, true),
		engine.NumberOption("number", label, 5, 1, 11),
		engine.ChoiceOption("choice", label, 51, 51, 61),
		{Name: "word", Kind: engine.OptionChoice, Default: "ten", Choices: []engine.Choice{{Value: "ten"}, {Value: "eleven"}}},
	}
	resolve := func(sent string) (engine.Options, error) {
		var given engine.Options
		if err := json.Unmarshal([]byte(sent), &given); err != nil {
			t.Fatal(err)
		}
		return engine.ResolveOptions(offered, given)
	}
	got, err := resolve(`{"flag":false,"number":11.0,"choice":null,"word":"eleven"}`)
	if err != nil || got.Flag("flag") || got.Int("number") != 11 || got.Int("choice") != 51 || got.Word("word") != "eleven" {
		t.Errorf("got %v, %v", got, err)
	}
	for sent, want := range map[string]string{
		`{"flag":1}`: "true / false", `{"flag":"true"}`: "true / false",
		`{"number":0}`: "1–11", `{"number":12}`: "1–11", `{"number":1.5}`: "1–11", `{"number":1e99}`: "1–11", `{"number":true}`: "1–11",
		`{"choice":52}`: "51 / 61", `{"choice":[51]}`: "51 / 61", `{"word":{}}`: "ten / eleven",
	} {
		if _, err := resolve(sent); err == nil || !strings.HasSuffix(err.Error(), "must be "+want) {
			t.Errorf("%s: got %v, want %s", sent, err, want)
		}
	}
}

func TestAPhraseKeepsItsParametersAndDoesNotExpandThem(t *testing.T) {
	got := engine.Wording{Key: "k", Text: "{name} needs {points}"}.With("name", "{points}", "points", 101)
	want := engine.Phrase{Key: "k", Text: "{points} needs 101", Params: map[string]any{"name": "{points}", "points": 101}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestQuoteShortensAndEscapes(t *testing.T) {
	for sent, want := range map[string]string{
		"دۆمینە": `"دۆمینە"`, "a\x1b[2J\u202e": `"a\x1b[2J\u202e"`, strings.Repeat("ş", 41): `"` + strings.Repeat("ş", 40) + `…"`,
	} {
		if got := engine.Quote(sent); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatIsNoMoveIsToldFromAnIllegalMove(t *testing.T) {
	rules, setup, err := catalogue.Resolve(engine.Setup{Game: "dominoes"})
	if err != nil {
		t.Fatal(err)
	}
	play := rules.Deal(setup, engine.Standing{}, engine.Seed{})
	for sent, malformed := range map[string]bool{`[]`: true, `{"kind":7}`: true, `{`: true, `{"kind":"pass"}`: false} {
		_, err := play.Move(json.RawMessage(sent))
		if _, worded := errors.AsType[engine.Phrase](err); !worded || errors.Is(err, engine.ErrMalformedMove) != malformed || play.Steps() != 0 {
			t.Errorf("%s: %v after %d steps", sent, err, play.Steps())
		}
	}
}
