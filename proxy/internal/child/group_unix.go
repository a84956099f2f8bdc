//go:build unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the child a session of its own: one group to signal, and no way to the user's terminal.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	endWithParent(cmd.SysProcAttr)
}

// Signalling fails only for a group that has already ended.

func interruptGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGINT) }

func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }

func groupLives(leader *os.Process) bool { return syscall.Kill(-leader.Pid, 0) == nil }
