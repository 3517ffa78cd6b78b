package judge

import (
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
)

// The limits of judging, wherever the program runs.
const (
	TimeLimit   = 2         // seconds for one test, unless the student sets another
	MaxTimeouts = 3         // after which the rest of a test set is left out
	MaxOutput   = 128 << 10 // bytes for one test, beyond room for its answer
	MaxTests    = 63        // in a test set, since their output must fit in the 8 MiB that chat takes
)

// Verdict is how one test went.
type Verdict string

// The verdicts.
const (
	Right     Verdict = "right"
	Wrong     Verdict = "wrong"
	Malformed Verdict = "malformed" // the output is not in the format's form
	Silent    Verdict = "silent"
	Unread    Verdict = "unread"
	Flooded   Verdict = "flooded"
	Crashed   Verdict = "crashed"
	Late      Verdict = "late"
)

// Name names the verdict for people.
func (v Verdict) Name() message.Message { return message.New("verdict." + string(v)) }

// Run is what was seen of a program on one input.
type Run struct {
	Output string // its standard output, which may be cut off once it is past OutputLimit
	Crash  string // how it ended, if not with success
	Late   bool   // it had to be stopped
	Unread bool   // it took nothing from its standard input
}

// Result is a run on a test case, judged.
type Result struct {
	*TestCase
	Run
	Verdict     Verdict
	Explanation message.Message // what the program did, to follow "Your program"
	Claims      []string        // what it gave as each case's answer
}

// Passed tells whether the output is right.
func (r Result) Passed() bool { return r.Verdict == Right }

// OutputLimit is how many bytes a program may print on the test. It leaves room for
// another list than Answer's, with Windows line ends.
func (t *TestCase) OutputLimit() int { return MaxOutput + len(t.Answer)*5/4>>10<<10 }

// Ending tells how a run was cut short, whatever it was asked. It gives Right if it was not.
func (r Run) Ending(outputLimit int) (Verdict, message.Message) {
	switch {
	case len(r.Output) > outputLimit:
		return Flooded, message.New("explanation.flooded", outputLimit>>10)
	case r.Late:
		return Late, message.New("explanation.late")
	case r.Crash != "":
		return Crashed, message.New("explanation.crashed", r.Crash)
	}
	return Right, message.Message{}
}

// Judge is as strict as the real judge, and tells of a run's first fault.
func (t *TestCase) Judge(run Run) Result {
	r := Result{TestCase: t, Run: run}
	r.Verdict, r.Explanation = run.Ending(t.OutputLimit())
	switch output := strings.TrimSpace(run.Output); {
	case !r.Passed():
	case run.Unread:
		r.Verdict, r.Explanation = Unread, message.New("explanation.unread")
	case output == "":
		r.Verdict, r.Explanation = Silent, message.New("explanation.silent")
	default:
		r.check(output)
	}
	return r
}

func (r *Result) check(output string) {
	got := r.suite.Format.Output.Check(output, r.Cases)
	r.Claims, r.Verdict = got.Claims, Wrong
	if got.Malformed {
		r.Verdict = Malformed
	} else {
		got = got.Against(r.Want)
	}
	switch {
	case got.Fault.IsZero():
		r.Verdict, r.Explanation = Right, message.New("explanation.right")
	case len(r.Cases) > 1:
		r.Explanation = message.New("explanation.faulty_case", got.Case, got.Fault)
	case !got.Malformed && r.AnswerIsOneWord():
		r.Explanation = message.New("explanation.printed", output)
	default:
		r.Explanation = message.New("explanation.faulty", got.Fault)
	}
}
