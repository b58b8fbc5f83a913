package engine

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// The kinds of Option.
const (
	OptionFlag   = "flag"
	OptionChoice = "choice"
	OptionNumber = "number"
)

// Option describes one house rule, well enough for a client to draw a form from it.
type Option struct {
	Name  string `json:"name"`
	Label Phrase `json:"label"`
	// Kind is flag, choice or number.
	Kind    string   `json:"kind"`
	Default any      `json:"default"`
	Choices []Choice `json:"choices,omitempty"`
	// Min and Max bound a number, and are 0 for the other kinds.
	Min int `json:"min"`
	Max int `json:"max"`
	// Seats lists the table sizes at which a form should offer it, if not all.
	Seats []int `json:"seats,omitempty"`
}

// Choice is a value that an option may take: a whole number, or a word with a label.
type Choice struct {
	Value any     `json:"value"`
	Label *Phrase `json:"label,omitempty"`
}

// FlagOption is an option that is on or off.
func FlagOption(name string, label Wording, on bool) Option {
	return Option{Name: name, Label: label.With(), Kind: OptionFlag, Default: on}
}

// NumberOption is a whole number from lowest to highest.
func NumberOption(name string, label Wording, standard, lowest, highest int) Option {
	return Option{Name: name, Label: label.With(), Kind: OptionNumber, Default: standard, Min: lowest, Max: highest}
}

// ChoiceOption is one of a few whole numbers.
func ChoiceOption(name string, label Wording, standard int, values ...int) Option {
	option := Option{Name: name, Label: label.With(), Kind: OptionChoice, Default: standard}
	for _, value := range values {
		option.Choices = append(option.Choices, Choice{Value: value})
	}
	return option
}

// Options holds the value of each option by name: a bool, a whole number or a word.
type Options map[string]any

// Flag is the value of a flag; false if there is no such option.
func (o Options) Flag(name string) bool {
	on, _ := o[name].(bool)
	return on
}

// Int is the value of a numeric option; 0 if there is no such option.
func (o Options) Int(name string) int {
	number, _ := wholeNumber(o[name]).(int)
	return number
}

// Word is the value of a choice between words; empty if there is no such option.
func (o Options) Word(name string) string {
	word, _ := o[name].(string)
	return word
}

var (
	unknownOption = Wording{Key: "setup.unknown_option", Text: "there is no option {name} here"}
	badOption     = Wording{Key: "setup.bad_option", Text: "the option {name} must be {allowed}"}
)

// ResolveOptions checks the given values against those on offer, and fills in the defaults.
func ResolveOptions(offered []Option, given Options) (Options, error) {
	resolved := make(Options, len(offered))
	for _, option := range offered {
		value := wholeNumber(given[option.Name])
		if value == nil {
			value = option.Default
		}
		if !option.allows(value) {
			return nil, badOption.With("name", option.Name, "allowed", option.allowed())
		}
		resolved[option.Name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if _, known := resolved[name]; !known {
			return nil, unknownOption.With("name", Quote(name))
		}
	}
	return resolved, nil
}

// wholeNumber undoes JSON's decoding of every number as a float.
func wholeNumber(value any) any {
	if number, ok := value.(float64); ok && number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32 {
		return int(number)
	}
	return value
}

func (o Option) allows(value any) bool {
	switch value := value.(type) {
	case bool:
		return o.Kind == OptionFlag
	case int:
		if o.Kind == OptionNumber {
			return o.Min <= value && value <= o.Max
		}
	case string:
	default:
		return false
	}
	return slices.ContainsFunc(o.Choices, func(choice Choice) bool { return choice.Value == value })
}

func (o Option) allowed() string {
	switch o.Kind {
	case OptionFlag:
		return "true / false"
	case OptionNumber:
		return fmt.Sprintf("%d–%d", o.Min, o.Max)
	}
	values := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		values[i] = fmt.Sprint(choice.Value)
	}
	return strings.Join(values, " / ")
}
