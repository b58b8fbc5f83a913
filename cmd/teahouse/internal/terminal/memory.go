package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Visit is who you were at a house, and where you last sat.
type Visit struct {
	Token string `json:"token"`
	Table string `json:"table,omitempty"`
	// Earlier is tokens that the house did not know, which a restore may bring back.
	Earlier []string `json:"earlier,omitempty"`
}

// Memory is the path of a file that keeps a Visit for each house, readable by its owner alone.
type Memory string

// Recall is empty for a house never visited.
func (m Memory) Recall(house string) (Visit, error) {
	visits, err := m.read()
	return visits[house], err
}

// Keep replaces the file whole, so that a crash loses no token.
func (m Memory) Keep(house string, visit Visit) error {
	visits, err := m.read()
	if err != nil {
		return err
	}
	visits[house] = visit
	file, err := os.CreateTemp(filepath.Dir(string(m)), "visits")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(json.NewEncoder(file).Encode(visits), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), string(m))
}

func (m Memory) read() (map[string]Visit, error) {
	var visits map[string]Visit
	text, err := os.ReadFile(string(m))
	if err == nil {
		err = json.Unmarshal(text, &visits)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("your tokens in %s cannot be read; mend or remove that file: %w", m, err)
	}
	if visits == nil {
		visits = map[string]Visit{}
	}
	return visits, nil
}
