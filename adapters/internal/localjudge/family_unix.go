//go:build !windows

package localjudge

import (
	"os/exec"
	"syscall"
)

// runFamily runs cmd in a process group, and afterwards ends what it left
// running, as a wrapper such as "go run" does when it is killed.
func runFamily(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Run()
	if cmd.Process != nil {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // usually nobody is left
	}
	return err
}
