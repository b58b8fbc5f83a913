//go:build unix && !linux

package program

import "syscall"

func dieWithParent(*syscall.SysProcAttr) {}
