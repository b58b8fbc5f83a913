package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Verify checks that a record is consistent: the secret against the commitment, the deal against
// the shuffle, every move, and the result. An error starts with the place in the record.
func (c Catalogue) Verify(record Record) error {
	if !strings.EqualFold(record.Commitment, record.Secret.Commitment()) {
		return fmt.Errorf("commitment: the record has %s, but its secret hashes to %s", Quote(record.Commitment), record.Secret.Commitment())
	}
	return c.Replay(record, func(play Play) error {
		if play.Steps() == 0 {
			if err := compare("deal", record.Deal, "the shuffle gives", play.Reveal()); err != nil {
				return err
			}
		}
		if play.Steps() < len(record.Moves) {
			return nil
		}
		result, ended := play.Result()
		if !ended {
			return fmt.Errorf("moves: they stop after %d, but the hand has not ended", len(record.Moves))
		}
		return compare("result", record.Result, "the moves give", result)
	})
}

// Replay deals a record's hand again and plays its moves, visiting the position after the deal and
// after each move. It stops at the first error. It reads neither the record's deal nor its result.
func (c Catalogue) Replay(record Record, visit func(Play) error) error {
	rules, setup, err := c.Resolve(record.Setup)
	if err != nil {
		return fmt.Errorf("setup: %w", err)
	}
	if err := record.checkStart(); err != nil {
		return err
	}
	play := rules.Deal(setup, record.Standing, record.Secret.Seed(record.Entropy))
	if err := visit(play); err != nil {
		return err
	}
	for i, recorded := range record.Moves {
		if err := recorded.replay(play, fmt.Sprintf("moves[%d]", i)); err != nil {
			return err
		}
		if err := visit(play); err != nil {
			return err
		}
	}
	return nil
}

// checkStart refuses what a rule set's Deal takes on trust.
func (r Record) checkStart() error {
	switch standing := r.Standing; {
	case r.Rules == "" || r.Revision == 0 || r.Seats == 0:
		return errors.New("setup: the record must give its rules, revision and seats")
	case standing.Played < 0:
		return errors.New("standing.played: it cannot be negative")
	case standing.Starter < Nobody || standing.Starter >= r.Seats:
		return fmt.Errorf("standing.starter: there is no seat %d", standing.Starter)
	case len(standing.Scores) != 0 && len(standing.Scores) != r.Seats:
		return fmt.Errorf("standing.scores: there are %d for %d seats", len(standing.Scores), r.Seats)
	case len(r.Entropy) != r.Seats:
		return fmt.Errorf("entropy: there are %d shares for %d seats", len(r.Entropy), r.Seats)
	}
	for seat, share := range r.Entropy {
		if share != "" && !ValidEntropy(share) {
			return fmt.Errorf("entropy[%d]: %s is not 1 to 64 hex digits", seat, Quote(share))
		}
	}
	return nil
}

func (m RecordedMove) replay(play Play, place string) error {
	if turn := play.Turn(); turn != Nobody && m.Seat != turn {
		return fmt.Errorf("%s.seat: the record has %d, but it is seat %d's turn", place, m.Seat, turn)
	}
	accepted, err := play.Move(m.Move)
	if err != nil {
		return fmt.Errorf("%s: seat %d's move is refused: %w", place, m.Seat, err)
	}
	if slices.Equal(m.Move, accepted) {
		return nil
	}
	// The rules ignore fields that a move does not use, and a piece there would go unchecked.
	return compare(place+".move", m.Move, "the rules record", accepted)
}

// compare names the first place at which two values differ as JSON.
func compare(place string, recorded any, source string, worked any) error {
	var values [2]any
	for i, value := range []any{recorded, worked} {
		text, err := json.Marshal(value)
		if err == nil {
			err = json.Unmarshal(text, &values[i])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", place, err)
		}
	}
	if found := firstDifference(place, values[0], values[1]); found != nil {
		return fmt.Errorf("%s: the record has %s, but %s %s", found.place, describe(found.recorded), source, describe(found.worked))
	}
	return nil
}

type difference struct {
	place            string
	recorded, worked any
}

func firstDifference(place string, recorded, worked any) *difference {
	switch recorded := recorded.(type) {
	case map[string]any:
		if worked, ok := worked.(map[string]any); ok {
			return objectDifference(place, recorded, worked)
		}
	case []any:
		if worked, ok := worked.([]any); ok {
			return listDifference(place, recorded, worked)
		}
	default:
		if recorded == worked {
			return nil
		}
	}
	return &difference{place, recorded, worked}
}

func objectDifference(place string, recorded, worked map[string]any) *difference {
	for _, key := range slices.Sorted(maps.Keys(worked)) {
		if found := firstDifference(place+"."+key, recorded[key], worked[key]); found != nil {
			return found
		}
	}
	for _, key := range slices.Sorted(maps.Keys(recorded)) {
		if _, known := worked[key]; !known {
			return &difference{place + "." + Quote(key), recorded[key], nil}
		}
	}
	return nil
}

func listDifference(place string, recorded, worked []any) *difference {
	at := func(list []any, i int) any {
		if i < len(list) {
			return list[i]
		}
		return nil
	}
	for i := range max(len(recorded), len(worked)) {
		if found := firstDifference(fmt.Sprintf("%s[%d]", place, i), at(recorded, i), at(worked, i)); found != nil {
			return found
		}
	}
	return nil
}

func describe(value any) string {
	switch value := value.(type) {
	case nil:
		return "nothing"
	case string:
		return Quote(value)
	case []any:
		return fmt.Sprintf("a list of %d", len(value))
	case map[string]any:
		return "an object"
	default:
		return fmt.Sprint(value)
	}
}
