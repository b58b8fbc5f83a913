//go:build !unix

package program

import (
	"os"
	"os/exec"
)

func startFamily(*exec.Cmd) {}

// killFamily reaches only the process itself here. Its children see their pipes close.
func killFamily(process *os.Process) error { return process.Kill() }
