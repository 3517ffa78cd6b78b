package generate

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// The limits of judging, wherever the program runs.
const (
	TimeLimit   = 2         // seconds for one test, unless the student sets another
	MaxTimeouts = 3         // after which the rest of a pack is left out
	MaxOutput   = 128 << 10 // bytes for one test, beyond room for its answer
)

// Verdict is how one test went. Its value is the id of its name in package message.
type Verdict string

// The verdicts.
const (
	Right     Verdict = "judged.right"
	Wrong     Verdict = "judged.wrong"
	Cluttered Verdict = "judged.cluttered" // the output is not one number
	Malformed Verdict = "judged.malformed" // the output is not in a named format's form
	Silent    Verdict = "judged.silent"
	Unread    Verdict = "judged.unread"
	Flooded   Verdict = "judged.flooded"
	Crashed   Verdict = "judged.crashed"
	Late      Verdict = "judged.late"
)

// Run is what was seen of a program on one input, in any format.
type Run struct {
	Output string // its standard output, which may be cut off once it is past OutputLimit
	Crash  string // how it ended, if not with success
	Late   bool   // it had to be stopped
	Unread bool   // it took nothing from its standard input
}

// OutputLimit is how many bytes a program may print on a case. It leaves room for
// another list than Answer's, with Windows line ends.
func OutputLimit(c Case) int { return MaxOutput + len(c.Answer())*5/4>>10<<10 }

// judge gives the verdict, and what the program did as the end of a sentence.
// Only check knows the format.
func (r Run) judge(c Case, check func(output string) (Verdict, message.Message)) (Verdict, message.Message) {
	switch {
	case len(r.Output) > OutputLimit(c):
		return Flooded, message.New("deed.flooded", OutputLimit(c)>>10)
	case r.Late:
		return Late, message.New("deed.late")
	case r.Crash != "":
		return Crashed, message.New("deed.crashed", r.Crash)
	case r.Unread:
		return Unread, message.New("deed.unread")
	case strings.TrimSpace(r.Output) == "":
		return Silent, message.New("deed.silent")
	}
	return check(strings.TrimSpace(r.Output))
}

// Result is a run on a case, judged.
type Result struct {
	Case
	Run
	Verdict Verdict
	Deed    message.Message
	got     Outcome
	claims  []string // in a named format, what it gave as each instance's answer
}

// Judge is as strict as a real judge: anything but the count fails the test.
func (t Test) Judge(run Run) Result {
	r := Result{Case: t, Run: run}
	r.Verdict, r.Deed = run.judge(t, func(output string) (Verdict, message.Message) {
		count, err := strconv.Atoi(output)
		if err != nil || output != strconv.Itoa(count) {
			return Cluttered, message.New("deed.cluttered")
		}
		if r.got = (Outcome{count, true}); count != t.Want {
			return Wrong, message.New("deed.printed", count)
		}
		return Right, message.New("deed.printed", count)
	})
	return r
}

func every(results []Result, is func(Result) bool) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return !is(r) })
}

// Causes names what is behind the failures among a pack's results, if it can. The example is the
// failure that is shown beside them, perhaps a shrunk one, and every cause fits that too.
func Causes(results []Result, example Result) []Diagnosis {
	switch {
	case every(results, Result.passed):
		return nil
	case every(results, func(r Result) bool { return r.Unread }):
		return []Diagnosis{diagnosis("named_file")}
	case every(results, func(r Result) bool { return r.Verdict == Silent }):
		return []Diagnosis{diagnosis("named_output")}
	}
	return results[0].causes(results, slices.DeleteFunc(slices.Clone(results), Result.passed), example)
}

func (r Result) passed() bool { return r.Verdict == Right }

func (Test) causes(results, failures []Result, example Result) []Diagnosis {
	shown := example.Case.(Test).Board
	onlyOn := func(is func(*board.Board) bool) bool {
		return len(results) > PackSize && every(failures, func(r Result) bool { return is(r.Case.(Test).Board) })
	}
	mostly := func(symbol board.Cell, percent int) bool { // Shrinking takes a board down to where the room runs out.
		return onlyOn(func(b *board.Board) bool { return share(b, symbol) >= percent }) && share(shown, symbol) >= percent/2
	}
	withExample := diagnoseResults(append(slices.Clip(results), example))
	contradicted := func(d Diagnosis) bool {
		if d == smallArrays {
			return gridOf(shown).graph().segments() <= maxSide
		}
		return !slices.Contains(withExample, d)
	}
	switch {
	case example.Verdict == Cluttered || example.Verdict == Flooded:
		return []Diagnosis{diagnosis("debug_output")}
	case len(failures) < len(results) && every(failures, func(r Result) bool { return r.Late }):
		return []Diagnosis{diagnosis("too_slow")}
	case len(results) < len(smallTests):
		return nil // It takes those to tell the mistakes apart.
	}
	if found := slices.DeleteFunc(diagnoseResults(results), contradicted); len(found) > 0 {
		return found
	}
	switch {
	case onlyOn(thin) && thin(shown):
		return []Diagnosis{diagnosis("thin_boards")}
	case mostly(board.Empty, 90):
		return []Diagnosis{diagnosis("few_edges")}
	case mostly(board.Hard, 60):
		return []Diagnosis{diagnosis("spent_numbers")}
	}
	// Only Pack's tests climb in segments: the extremes strike an overflow out of turn.
	found := diagnoseResults(results[:min(len(results), PackSize)])
	return slices.DeleteFunc(found, func(d Diagnosis) bool { return d != smallArrays || contradicted(d) })
}

func thin(b *board.Board) bool { return b.Rows()*b.Cols() <= 4 || min(b.Rows(), b.Cols()) == 1 }

// share is the percentage of the largest board that the symbol's cells would fill.
func share(b *board.Board, symbol board.Cell) int {
	return 100 * bytes.Count(b.Cells(), []byte{byte(symbol)}) / (maxSide * maxSide)
}

func diagnoseResults(results []Result) []Diagnosis {
	tests, got := make([]Test, len(results)), make([]Outcome, len(results))
	for i, r := range results {
		tests[i], got[i] = r.Case.(Test), r.got
	}
	return Diagnose(tests, got)
}
