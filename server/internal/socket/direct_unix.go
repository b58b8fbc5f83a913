//go:build unix

package socket

import (
	"io"
	"net"
	"os"
	"syscall"
)

// direct reads and writes a plain socket's descriptor. It takes one reader and one writer at a time.
type direct struct {
	raw     syscall.RawConn
	in, out transfer
}

// transfer is a call's arguments and results, kept here so that a call allocates nothing.
type transfer struct {
	bytes   []byte
	count   int
	err     error
	attempt func(fd uintptr) (done bool)
}

// newDirect returns nil if the connection has no descriptor of its own, as under TLS.
func newDirect(conn net.Conn) *direct {
	plain, ok := conn.(syscall.Conn)
	if !ok {
		return nil
	}
	raw, err := plain.SyscallConn()
	if err != nil {
		return nil
	}
	d := &direct{raw: raw}
	d.in.attempt = func(fd uintptr) bool {
		for {
			if d.in.count, d.in.err = read(int(fd), d.in.bytes); d.in.err != syscall.EINTR { //nolint:errorlint // a bare errno
				return d.in.err != syscall.EAGAIN //nolint:errorlint // likewise
			}
		}
	}
	d.out.attempt = func(fd uintptr) bool {
		d.out.count, _ = write(int(fd), d.out.bytes)
		return true
	}
	return d
}

func (d *direct) Read(p []byte) (int, error) {
	d.in.bytes = p
	err := d.raw.Read(d.in.attempt)
	d.in.bytes = nil
	switch {
	case err != nil:
		return 0, err
	case d.in.err != nil:
		return 0, os.NewSyscallError("read", d.in.err)
	case d.in.count == 0 && len(p) > 0:
		return 0, io.EOF
	}
	return d.in.count, nil
}

// writeWithoutWaiting returns how many bytes the kernel took. A failure shows again in the
// ordinary write of the rest.
func (d *direct) writeWithoutWaiting(p []byte) int {
	d.out.bytes, d.out.count = p, 0
	_ = d.raw.Write(d.out.attempt)
	d.out.bytes = nil
	return max(d.out.count, 0)
}
