//go:build !linux

package arena

import "time"

var epoch = time.Now()

// threadTime falls back on elapsed time, which matches CPU time on a quiet machine.
func threadTime() time.Duration { return time.Since(epoch) }
