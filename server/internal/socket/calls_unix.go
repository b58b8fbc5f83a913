//go:build unix && !linux

package socket

import "syscall"

var read, write = syscall.Read, syscall.Write
