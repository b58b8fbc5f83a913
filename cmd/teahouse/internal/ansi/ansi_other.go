//go:build !windows

package ansi

import "os"

func enable(*os.File) error { return nil }
