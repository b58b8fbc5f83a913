//go:build !unix

package socket

import "net"

// direct is never made here, since these sockets cannot be written without waiting.
type direct struct{ net.Conn }

func newDirect(net.Conn) *direct { return nil }

func (*direct) writeWithoutWaiting([]byte) int { return 0 }
