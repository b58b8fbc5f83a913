package socket

import (
	"syscall"
	"unsafe"
)

// These calls never block, so the scheduler need not hear of them. Telling it wakes its monitor
// thread, which cost an eighth of a busy server's CPU.

func read(fd int, p []byte) (int, error)  { return call(syscall.SYS_READ, fd, p) }
func write(fd int, p []byte) (int, error) { return call(syscall.SYS_WRITE, fd, p) }

func call(trap uintptr, fd int, p []byte) (int, error) {
	count, _, errno := syscall.RawSyscall(trap, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)))
	if errno != 0 {
		return 0, errno
	}
	return int(count), nil
}
