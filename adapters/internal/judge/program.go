package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// verdict is how one run ended, in the words that are shown.
type verdict string

const (
	accepted    verdict = "ok"
	wrongAnswer verdict = "wrong answer"
	badOutput   verdict = "output is not one number"
	flooded     verdict = "too much output"
	crashed     verdict = "crash"
	timedOut    verdict = "time-out"
)

const (
	maxOutput  = 1 << 20 // of standard output; more ends the program
	keptOutput = 2 << 10 // of each stream's end, where an answer or an error stands
	// pipeGrace is how long a process that the program started may hold its pipes open after it.
	pipeGrace = 500 * time.Millisecond
)

// result is one run of the program.
type result struct {
	generate.Test
	verdict        verdict
	got            generate.Outcome
	what           string // what the program did, as the end of a sentence
	stdout, stderr tail
}

// program is the command under test.
type program struct {
	command []string
	timeout time.Duration
}

// run gives an error only if the program cannot start or ctx ends.
func (p program) run(ctx context.Context, test generate.Test) (result, error) {
	limited, stop := context.WithTimeout(ctx, p.timeout)
	defer stop()
	r := result{Test: test, stdout: tail{onFlood: stop}}
	cmd := exec.CommandContext(limited, p.command[0], p.command[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // On Windows, a bare a.exe is how one names a program in this folder.
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(notation.Text(test.Board)), &r.stdout, &r.stderr
	cmd.WaitDelay = pipeGrace
	killed := false
	cmd.Cancel = func() error {
		killed = true
		return cmd.Process.Kill()
	}

	err := runFamily(cmd)
	switch {
	case ctx.Err() != nil:
		return result{}, ctx.Err()
	case r.stdout.total > maxOutput:
		r.verdict, r.what = flooded, fmt.Sprintf("printed more than %d MiB", maxOutput>>20)
	case killed || errors.Is(err, context.DeadlineExceeded):
		r.verdict, r.what = timedOut, fmt.Sprintf("was still running after %v", p.timeout)
	case cmd.ProcessState == nil:
		return result{}, p.cannotStart(err)
	case !cmd.ProcessState.Success():
		r.verdict, r.what = crashed, fmt.Sprintf("crashed (%v)", cmd.ProcessState)
	default:
		r.readAnswer()
	}
	return r, nil
}

// readAnswer is as strict as a real judge: debug output fails the test.
func (r *result) readAnswer() {
	text := strings.TrimSpace(string(r.stdout.kept))
	n, err := strconv.Atoi(text)
	switch {
	case text == "" && !r.stdout.cut():
		r.verdict, r.what = badOutput, "printed nothing"
	case err != nil || r.stdout.cut():
		r.verdict, r.what = badOutput, "must print that number alone; debug output belongs on standard error"
	default:
		r.verdict, r.what, r.got = wrongAnswer, "printed "+text, generate.Outcome{Count: n, OK: true}
		if n == r.Want {
			r.verdict = accepted
		}
	}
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

// tail keeps the end of a stream.
type tail struct {
	kept    []byte
	total   int64
	onFlood func() // if set, called once total is past maxOutput
}

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data[max(0, len(data)-keptOutput):]...)
	t.kept = t.kept[max(0, len(t.kept)-keptOutput):]
	if t.total += int64(len(data)); t.total > maxOutput && t.onFlood != nil {
		t.onFlood()
	}
	return len(data), nil
}

func (t *tail) cut() bool { return t.total > int64(len(t.kept)) }
