package socket

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// These calls never block, so the scheduler need not hear of them. Telling it wakes its monitor
// thread, which cost an eighth of a busy server's CPU. They also skip the checks that read and
// write make for any kind of file.

func read(fd int, p []byte) (int, error)  { return call(unix.SYS_RECVFROM, fd, p, 0) }
func write(fd int, p []byte) (int, error) { return call(unix.SYS_SENDTO, fd, p, unix.MSG_NOSIGNAL) }

func call(trap uintptr, fd int, p []byte, flags uintptr) (int, error) {
	count, _, errno := syscall.RawSyscall6(trap, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), flags, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(count), nil
}
