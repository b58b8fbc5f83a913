//go:build seeded

package tuning

import (
	"os"
	"strconv"
)

// The browser tests build teahouse with this tag, so that its deals and bots follow from SEED.
// Such deals are no secret, so no release has the tag.
func init() {
	if seed, err := strconv.ParseUint(os.Getenv("SEED"), 10, 64); err == nil {
		usual = usual.Seeded(seed)
	}
}
