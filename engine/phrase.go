package engine

import (
	"fmt"
	"strings"
)

// Wording is a sentence for players, in English, with {name} for each parameter. Write it as a
// literal with constant fields: the generator collects such literals for the translations.
type Wording struct {
	Key  string
	Text string
}

// Phrase is a Wording with its parameters, so that a client can say it in any language. As an
// error, it is a refusal that a player can act on.
type Phrase struct {
	Key string `json:"key"`
	// Text is the whole sentence in English.
	Text string `json:"text"`
	// Params holds numbers and strings. Those named piece, pieces, held and wanted are in piece
	// notation: held is pieces of the player's own to point at, and wanted is any one of several.
	Params map[string]any `json:"params,omitempty"`
	// Figures is the counts or odds behind a piece of advice, for a player who asks.
	Figures *Phrase `json:"figures,omitempty"`
}

// BackedBy is the phrase with the figures behind it.
func (p Phrase) BackedBy(figures Phrase) Phrase {
	p.Figures = &figures
	return p
}

// With fills in the parameters, given as alternating names and values.
func (w Wording) With(params ...any) Phrase {
	phrase := Phrase{Key: w.Key, Text: w.Text}
	if len(params) == 0 {
		return phrase
	}
	phrase.Params = make(map[string]any, len(params)/2)
	pairs := make([]string, 0, len(params))
	for i := 0; i+1 < len(params); i += 2 {
		name := fmt.Sprint(params[i])
		phrase.Params[name] = params[i+1]
		pairs = append(pairs, "{"+name+"}", fmt.Sprint(params[i+1]))
	}
	phrase.Text = strings.NewReplacer(pairs...).Replace(w.Text)
	return phrase
}

func (p Phrase) Error() string { return p.Text }

// Quote makes what someone sent safe to repeat in a message: short, and free of control characters.
func Quote(sent string) string {
	const longest = 40
	if runes := []rune(sent); len(runes) > longest {
		sent = string(runes[:longest]) + "…"
	}
	return fmt.Sprintf("%q", sent)
}
