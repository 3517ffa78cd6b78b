//go:build unix

package judge

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily gives the program a process group, so that what a wrapper such as
// "go run" starts can be ended with it.
func startFamily(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killFamily(p *os.Process) error {
	killOrphans(p)
	return p.Kill()
}

// killOrphans usually finds nobody left, which is its only error.
func killOrphans(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
