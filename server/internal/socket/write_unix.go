//go:build unix

package socket

import "syscall"

// writeWithoutWaiting returns how many bytes the kernel took. A failure shows again in the
// ordinary write of the rest.
func writeWithoutWaiting(raw syscall.RawConn, p []byte) (sent int) {
	_ = raw.Write(func(fd uintptr) bool {
		sent, _ = syscall.Write(int(fd), p)
		return true
	})
	return max(sent, 0)
}
