package program

import "syscall"

// dieWithParent covers a teahouse that is killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
