package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// The shuffle is frozen: stored records depend on every step. docs/fair-deals.md specifies it.

// Secret is the server's share of a hand's shuffle, written as 64 hex digits.
type Secret [32]byte

// Commitment is what the server announces before it takes anyone's entropy.
func (s Secret) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// MarshalText writes the secret in hex.
func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads 64 hex digits.
func (s *Secret) UnmarshalText(text []byte) error {
	decoded, err := hex.AppendDecode(nil, text)
	if err != nil || len(decoded) != len(s) {
		return fmt.Errorf("the secret must be %d hex digits", 2*len(s))
	}
	copy(s[:], decoded)
	return nil
}

// Seed determines a hand's shuffle, and every reshuffle and redeal in it.
type Seed [32]byte

// Seed mixes the secret with each seat's entropy as it was sent, empty for a seat that gave none.
func (s Secret) Seed(entropy []string) Seed {
	text := hex.AppendEncode([]byte("teahouse-shuffle-1:"), s[:])
	for _, share := range entropy {
		text = append(append(text, ':'), share...)
	}
	return sha256.Sum256(text)
}

// ValidEntropy reports whether a player's share is 1 to 64 hex digits.
func ValidEntropy(share string) bool {
	for _, digit := range []byte(share) {
		if lower := digit | 0x20; (digit < '0' || digit > '9') && (lower < 'a' || lower > 'f') {
			return false
		}
	}
	return len(share) >= 1 && len(share) <= 64
}

// Shuffler is the stream of numbers that a seed gives: SHA-256 of the seed and a block counter.
type Shuffler struct {
	seed  Seed
	block [sha256.Size]byte
	words uint32
}

// NewShuffler starts a seed's stream.
func NewShuffler(seed Seed) *Shuffler { return &Shuffler{seed: seed} }

func (s *Shuffler) word() uint32 {
	const wordsPerBlock = sha256.Size / 4
	at := s.words % wordsPerBlock
	if at == 0 {
		var input [len(s.seed) + 4]byte
		copy(input[:], s.seed[:])
		binary.BigEndian.PutUint32(input[len(s.seed):], s.words/wordsPerBlock)
		s.block = sha256.Sum256(input[:])
	}
	s.words++
	return binary.BigEndian.Uint32(s.block[4*at:])
}

// below skips the words past the last whole multiple of n, which would favour small numbers.
func (s *Shuffler) below(n int) int {
	limit := 1<<32 - 1<<32%uint64(n)
	for {
		if word := uint64(s.word()); word < limit {
			return int(word % uint64(n))
		}
	}
}

// Shuffle reorders pieces in place by Fisher and Yates's method, from the last place down.
func Shuffle[T any](shuffler *Shuffler, pieces []T) {
	for i := len(pieces) - 1; i > 0; i-- {
		j := shuffler.below(i + 1)
		pieces[i], pieces[j] = pieces[j], pieces[i]
	}
}
