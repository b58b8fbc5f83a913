// Package ansi makes a terminal obey escape codes.
package ansi

import "os"

// Enable prepares those of the files that are terminals. If one cannot obey the codes, it sets
// TERM to dumb, which every command takes as a request for plain text.
func Enable(files ...*os.File) {
	for _, file := range files {
		if enable(file) != nil {
			_ = os.Setenv("TERM", "dumb")
		}
	}
}
