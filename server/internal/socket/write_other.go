//go:build !unix

package socket

import "syscall"

// writeWithoutWaiting writes nothing, since these sockets cannot be tried.
func writeWithoutWaiting(syscall.RawConn, []byte) int { return 0 }
