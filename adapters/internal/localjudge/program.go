package localjudge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver/judge"
)

const (
	keptOutput = 2 << 10 // of a stream's end, for the report
	// pipeGrace is how long a process that the program started may hold its pipes open after it.
	pipeGrace = 500 * time.Millisecond
)

// result is one run of the program.
type result struct {
	judge.Result
	stderr string
}

// program is a person's command, and its time limit.
type program struct {
	command []string
	timeout time.Duration
}

// run gives an error only if the program cannot start or ctx ends.
func (p program) run(ctx context.Context, test *judge.TestCase) (result, error) {
	r, err := p.execute(ctx, test.Input, test.OutputLimit())
	if err == nil {
		r.Result = test.Judge(r.Run)
	}
	return r, err
}

// execute is run with no test: the verdict says only how the program ended.
func (p program) execute(ctx context.Context, input string, limit int) (result, error) {
	stdin, feed, err := os.Pipe() // Its reading end stays open here, to show what the program left in it.
	if err != nil {
		return result{}, err
	}
	defer func() { _ = stdin.Close() }()
	go func() {
		_, _ = io.WriteString(feed, input) // It fails only once nobody is reading.
		_ = feed.Close()
	}()
	limited, stop := context.WithTimeout(ctx, p.timeout)
	defer stop()
	stdout, stderr := tail{limit: limit, onFlood: stop}, tail{limit: judge.MaxOutput}
	cmd := exec.CommandContext(limited, p.command[0], p.command[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // On Windows, a bare a.exe is how one names a program in this folder.
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &stdout, &stderr
	cmd.WaitDelay = pipeGrace
	killed := false
	cmd.Cancel = func() error {
		killed = true
		return cmd.Process.Kill()
	}

	err = runFamily(cmd)
	run := judge.Run{Output: string(stdout.kept)}
	switch {
	case ctx.Err() != nil:
		return result{}, ctx.Err()
	case killed || errors.Is(err, context.DeadlineExceeded):
		run.Late = len(run.Output) <= limit
	case cmd.ProcessState == nil:
		return result{}, p.cannotStart(err)
	case !cmd.ProcessState.Success():
		run.Crash = cmd.ProcessState.String()
	}
	left, _ := io.Copy(io.Discard, stdin) // An error leaves it short, which claims nothing.
	run.Unread = left == int64(len(input))
	verdict, explanation := run.Ending(limit)
	return result{judge.Result{Run: run, Verdict: verdict, Explanation: explanation}, string(stderr.kept)}, nil
}

func (p program) cannotStart(err error) error {
	name := p.command[0]
	mend := "check its name, and compile it first if it needs that"
	info, statErr := os.Stat(name)
	switch {
	case statErr != nil && strings.Contains(name, " "):
		mend = "give the program and its arguments as separate words, with no quotes around them all"
	case statErr != nil || info.IsDir():
	case errors.Is(err, exec.ErrNotFound) && info.Mode()&0o111 != 0:
		mend = "for a program in this folder, write ." + string(filepath.Separator) + name
	default:
		mend = "compile it first, or put its interpreter before it, as in: bombgrid judge -- py sol.py"
	}
	return fmt.Errorf("cannot start %q (%w): %s", name, cmp.Or(errors.Unwrap(err), err), mend)
}

// tail keeps the end of a stream: just enough to show that it is past the limit.
type tail struct {
	limit   int
	kept    []byte
	onFlood func() // if set, called once it is
}

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data...)
	if extra := len(t.kept) - t.limit; extra > 0 {
		if t.kept = t.kept[extra-1:]; t.onFlood != nil {
			t.onFlood()
		}
	}
	return len(data), nil
}
