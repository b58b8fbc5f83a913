package ownerapi

import (
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

const (
	shortestSecret = 12
	// A made secret is five groups of four of these letters, 90 bits, easy to type on a phone.
	secretLetters = "abcdefghjkmnpqrstuvwxyz"
)

// PlainSecret is a secret without what people vary when they type it: case, spaces and dashes.
func PlainSecret(secret string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, secret)
}

// CheckSecret refuses a secret that is easy to guess, or that an HTTP header cannot carry.
func CheckSecret(secret string) error {
	secret = PlainSecret(secret)
	if len(secret) < shortestSecret || strings.ContainsFunc(secret, func(r rune) bool { return r < '!' || r > '~' }) {
		return fmt.Errorf("the owner's secret must be at least %d ASCII letters, digits or signs, not counting spaces and dashes", shortestSecret)
	}
	return nil
}

// ReadSecret reads the secret that is kept in a file.
func ReadSecret(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if err := CheckSecret(string(text)); err != nil {
		return "", fmt.Errorf("%s: %w; delete the file to have a new one made", path, err)
	}
	return strings.TrimSpace(string(text)), nil
}

// EnsureSecret reads the secret in a file, which it first makes, for its owner's eyes only, if it is missing.
func EnsureSecret(path string) (string, error) {
	if secret, err := ReadSecret(path); !errors.Is(err, os.ErrNotExist) {
		return secret, err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".teahouse-secret-")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	_, err = fmt.Fprintln(draft, newSecret())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	// Linking lets only the first of two nodes win. A memory stick has no links, and no second node.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, os.ErrExist) {
		if err := os.Rename(draft.Name(), path); err != nil {
			return "", err
		}
	}
	return ReadSecret(path)
}

func newSecret() string {
	groups := make([]string, 5)
	for i := range 4 * len(groups) {
		letter, _ := rand.Int(rand.Reader, big.NewInt(int64(len(secretLetters))))
		groups[i/4] += string(secretLetters[letter.Int64()])
	}
	return strings.Join(groups, "-")
}
