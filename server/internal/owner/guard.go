package owner

import (
	"crypto/sha256"
	"crypto/subtle"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"teahouse/internal/ownerapi"
)

const (
	// An address may guess wrong this often at once, and once more for each guessRefill that passes.
	guessBurst  = 5
	guessRefill = 12 * time.Second
	// Past mostGuessers addresses, the rest share one allowance.
	mostGuessers = 4096
)

// guard checks the secret, and limits wrong guesses.
type guard struct {
	hash [sha256.Size]byte

	mu       sync.Mutex
	guessers map[string]*rate.Limiter
	swept    time.Time
}

func newGuard(secret string) *guard {
	return &guard{hash: sha256.Sum256([]byte(ownerapi.PlainSecret(secret))), guessers: map[string]*rate.Limiter{}}
}

// admit refuses even the right secret from an address with no guesses left, or the limit would hide nothing.
func (g *guard) admit(from string, secret string) error {
	if secret == "" {
		return errWrongSecret
	}
	// Hashing first hides the secret's length as well.
	hash := sha256.Sum256([]byte(ownerapi.PlainSecret(secret)))
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	if g.guessers[from] == nil && len(g.guessers) >= mostGuessers {
		from = ""
	}
	guesses := g.guessers[from]
	if guesses != nil && guesses.Tokens() < 1 {
		return errTooManyGuesses
	}
	if subtle.ConstantTimeCompare(hash[:], g.hash[:]) == 1 {
		return nil
	}
	if guesses == nil {
		guesses = rate.NewLimiter(rate.Every(guessRefill), guessBurst)
		g.guessers[from] = guesses
	}
	guesses.Allow()
	return errWrongSecret
}

func (g *guard) sweep() {
	if time.Since(g.swept) >= guessRefill {
		g.swept = time.Now()
		maps.DeleteFunc(g.guessers, func(_ string, guesses *rate.Limiter) bool { return guesses.Tokens() >= guessBurst })
	}
}
