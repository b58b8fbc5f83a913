//go:build !unix

package socket

import "syscall"

// writeWithoutWaiting leaves every byte to the draining goroutine, since these sockets cannot be
// written without waiting.
func writeWithoutWaiting(syscall.RawConn, []byte) int { return 0 }
