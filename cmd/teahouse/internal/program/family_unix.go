//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily gives the process a group of its own, so that its children can be killed with it.
func startFamily(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(command.SysProcAttr)
}

func killFamily(process *os.Process) error { return syscall.Kill(-process.Pid, syscall.SIGKILL) }
