package localjudge

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problems"
)

func defaultSuite() *judge.Suite {
	suite, err := problems.Suite("")
	check(err)
	return suite
}

func options(t *testing.T, flaw ...string) Options {
	t.Helper()
	self, err := os.Executable()
	check(err)
	return Options{Command: append([]string{self, "student"}, flaw...), Suite: defaultSuite(), Seed: 1, Timeout: time.Minute, Dir: t.TempDir()}
}

// judged is all that a run left behind.
type judged struct {
	passed                  bool
	stdout, stderr, failing string
}

func runJudge(t *testing.T, o Options) judged {
	t.Helper()
	var stdout, stderr strings.Builder
	o.Stdout, o.Stderr = &stdout, &stderr
	passed, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	failing, _ := os.ReadFile(filepath.Join(o.Dir, "failing.in")) // absent after a pass
	return judged{passed, stdout.String(), stderr.String(), string(failing)}
}

func (j judged) expectFailure(t *testing.T, diagnoses int, says ...string) {
	t.Helper()
	if j.passed || j.failing == "" || strings.Count(j.stdout, "Diagnosis:") != diagnoses {
		t.Errorf("want a failure with %d diagnoses, got %+v", diagnoses, j)
	}
	for _, want := range says {
		if !strings.Contains(j.stdout, want) {
			t.Errorf("no %q in:\n%s", want, j.stdout)
		}
	}
}

func TestRightProgram(t *testing.T) {
	j := runJudge(t, options(t, "none"))
	if !j.passed || j.failing != "" || j.stdout != "All 58 tests passed (seed 1).\n" || strings.Count(j.stderr, " ok\n") != 58 {
		t.Errorf("%+v", j)
	}
}

func TestClassicMistakes(t *testing.T) {
	for seed, c := range []struct {
		flaw, diagnosis string
		mostCells       int
	}{
		{"x wall", "`x` taken for a wall", 3},
		{"x empty", "`x` taken for an empty cell", 1},
		{"no walls", "`#` does not block", 3},
		{"whole columns", "`#` splits only rows", 3},
		{"whole rows", "`#` splits only columns", 3},
		{"greedy", "Greedy with no augmenting, or visited flags", 9},
		{"uncleared", "Greedy with no augmenting, or visited flags", 9},
		{"uncleared backwards", "Greedy with no augmenting, or visited flags", 9},
		{"swap rows", "The size line read as `m n`", 2},
		{"swap characters", "The size line read as `m n`", 6},
		{"swap checked", "The size line read as `m n`", 2},
		{"small arrays", "Perhaps arrays that are too small", 2500},
	} {
		t.Run(c.flaw, func(t *testing.T) {
			t.Parallel()
			o := options(t, c.flaw)
			o.Seed = int64(seed)
			j := runJudge(t, o)
			j.expectFailure(t, 1, "Diagnosis: "+c.diagnosis)
			var rows, cols int
			if _, err := fmt.Sscan(j.failing, &rows, &cols); err != nil || rows*cols > c.mostCells {
				t.Errorf("shrunk only to:\n%s", j.failing)
			}
		})
	}
}

func TestReport(t *testing.T) {
	o := options(t, "x wall")
	j := runJudge(t, o)
	j.expectFailure(t, 1, "  wrong answer: 3 4 ", "    1 3\n    *x*\n", "      a b c\n",
		"The right answer is 1. Your program printed 2.", filepath.Join(o.Dir, "failing.in"))
	if j.failing != "1 3\n*x*\n" {
		t.Errorf("failing.in holds %q", j.failing)
	}
}

func TestOtherFailuresGetNoDiagnosis(t *testing.T) {
	for flaw, says := range map[string][]string{
		"one too many": {"No classic mistake fits", "this input (3×1)"},
		"crash":        {"  crash: 5 ", "this input (3×2)", "crashed (exit status 3)", `\x1b[2Jout of\rluck`},
	} {
		t.Run(flaw, func(t *testing.T) {
			t.Parallel()
			j := runJudge(t, options(t, flaw))
			j.expectFailure(t, 0, says...)
			if len(j.stdout) > 2000 || strings.ContainsAny(j.stdout, "\x1b\r") {
				t.Errorf("the program's output got through: %q", j.stdout)
			}
		})
	}
}

func TestCausesOutsideTheAlgorithm(t *testing.T) {
	for flaw, says := range map[string][]string{
		"debug":      {"output in the wrong form", "Its output:\n\n    read 1 rows\n    1\n", "Diagnosis: Debug output"},
		"silent":     {"printed nothing", "in place of standard output"},
		"named file": {"input not read: 1 2 ", "in place of standard input", "freopen"},
		"flood":      {"too much output", "more than 128 KiB", "    …\n"},
	} {
		runJudge(t, options(t, flaw)).expectFailure(t, 1, says...)
	}
}

func TestInputRunsTheSavedBoardAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "failing.in")
	check(os.WriteFile(path, []byte("1 4\r\n*xx*\r\n"), 0o666))
	for flaw, says := range map[string]string{"none": "1 test passed", "x wall": "The right answer is 1. Your program printed 2."} {
		o := options(t, flaw)
		o.Input = path
		if j := runJudge(t, o); j.passed != (flaw == "none") || j.failing != "" || !strings.Contains(j.stdout, says) {
			t.Errorf("%s: %+v", flaw, j)
		}
	}
}

func TestHang(t *testing.T) {
	o := options(t, "hang")
	o.Timeout = 50 * time.Millisecond
	runJudge(t, o).expectFailure(t, 1, "time-out: 1 2 3\n", "the last 55", "limit is 50ms", "--timeout")
}

// listen gives a grandchild something to hold on to until the test ends.
func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	t.Cleanup(func() { check(listener.Close()) })
	return listener
}

func TestGrandchildThatHoldsThePipes(t *testing.T) {
	t.Parallel()
	tests, err := defaultSuite().Generate(t.Context(), 1)
	check(err)
	for flaw, c := range map[string]struct {
		timeout time.Duration
		want    judge.Verdict
	}{"abandons": {time.Minute, judge.Right}, "wrapper": {300 * time.Millisecond, judge.Late}} {
		p := program{options(t, flaw, listen(t).Addr().String()).Command, c.timeout}
		if r, err := p.run(t.Context(), tests[0]); err != nil || r.Verdict != c.want {
			t.Errorf("%s: %s, %v", flaw, r.Verdict, err)
		}
	}
}

func TestCancellingEndsTheGrandchildToo(t *testing.T) {
	listener := listen(t)
	ctx, cancel := context.WithCancel(t.Context())
	o, done := options(t, "wrapper", listener.Addr().String()), make(chan error)
	go func() {
		_, err := Run(ctx, o)
		done <- err
	}()
	conn, err := listener.Accept()
	check(err)
	defer func() { check(conn.Close()) }()
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("Run gave %v", err)
	}
	check(conn.SetReadDeadline(time.Now().Add(time.Minute)))
	if _, err := conn.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the grandchild lives on")
	}
}

func TestCommandsThatCannotStart(t *testing.T) {
	t.Chdir(t.TempDir())
	check(os.WriteFile("sol.py", []byte("print(1)\n"), 0o666))
	for name, want := range map[string]string{
		"":             "name the program",
		"./missing":    "check its name",
		"./sol.py":     "py sol.py",
		"python3 a.py": "separate words",
	} {
		if passed, err := Run(t.Context(), Options{Command: []string{name}, Suite: defaultSuite()}); passed || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", name, err, want)
		}
	}
}

func TestUnsavedBoardIsStillReported(t *testing.T) {
	var out strings.Builder
	o := options(t, "x empty")
	o.Dir, o.Stdout = filepath.Join(o.Dir, "missing"), &out
	if _, err := Run(t.Context(), o); err == nil || !strings.Contains(out.String(), "Diagnosis") || strings.Contains(out.String(), "saved") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestWriteTests(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "tests")
	for range 2 {
		if n, err := WriteTests(t.Context(), dir, defaultSuite(), 1); n != 58 || err != nil {
			t.Fatalf("%d tests, %v", n, err)
		}
	}
	check(os.Remove(filepath.Join(dir, "01.in")))
	if _, err := WriteTests(t.Context(), dir, defaultSuite(), 2); err == nil || !strings.Contains(err.Error(), "nothing was written") {
		t.Errorf("over another test set: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "01.in")); err == nil {
		t.Error("a refused test set was written in part")
	}
	tests, err := defaultSuite().Generate(t.Context(), 1)
	check(err)
	for name, want := range map[string]string{"12.in": tests[11].Input, "20.out": "1250\n"} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}
