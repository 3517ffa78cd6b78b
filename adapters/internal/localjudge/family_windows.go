package localjudge

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// runFamily runs cmd in a job object, and afterwards ends what it left running,
// as a wrapper such as "go run" does when it is killed. Where jobs are not
// allowed, the program is judged all the same.
func runFamily(cmd *exec.Cmd) error {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return cmd.Run()
	}
	defer func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	}()
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return cmd.Wait()
}
