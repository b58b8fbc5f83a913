package main

import (
	"encoding/json"
	"strings"

	"teahouse/engine"
)

// tidyName is the name of a game, rule set or option as the catalogue spells it.
func tidyName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// typedOptions reads each value as a flag or a number if it is one, and otherwise as a word.
func typedOptions(given map[string]string) engine.Options {
	options := engine.Options{}
	for name, text := range given {
		var value any
		if json.Unmarshal([]byte(tidyName(text)), &value) != nil {
			value = tidyName(text)
		}
		options[tidyName(name)] = value
	}
	return options
}
