//go:build !unix

package judge

import (
	"os"
	"os/exec"
	"strconv"
)

// startFamily has nothing to prepare: Windows records each process's parent.
func startFamily(*exec.Cmd) {}

// killFamily also ends what a wrapper such as "go run" started.
func killFamily(p *os.Process) error {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run() == nil {
		return nil
	}
	return p.Kill()
}

// killOrphans can do nothing, since taskkill finds children only through a living parent.
func killOrphans(*os.Process) {}
