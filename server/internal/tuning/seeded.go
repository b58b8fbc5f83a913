//go:build seeded

package tuning

import (
	"fmt"
	"os"
	"strconv"
)

// The browser tests build teahouse with this tag, so that its deals and bots follow from SEED.
// Such deals are no secret, so scripts/release refuses the tag.
func init() {
	// Not through the log, whose level could hide it.
	fmt.Fprintln(os.Stderr, "teahouse: this is a seeded build, for tests only: whoever knows SEED knows every deal")
	if seed, err := strconv.ParseUint(os.Getenv("SEED"), 10, 64); err == nil {
		usual = usual.Seeded(seed)
	}
}
