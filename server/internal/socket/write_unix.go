//go:build unix

package socket

import "syscall"

// writeWithoutWaiting returns how many bytes the kernel took. A failure shows again in the
// ordinary write of the rest.
func writeWithoutWaiting(raw syscall.RawConn, p []byte) (count int) {
	_ = raw.Write(func(fd uintptr) bool {
		count, _ = syscall.Write(int(fd), p)
		return true
	})
	return max(count, 0)
}
