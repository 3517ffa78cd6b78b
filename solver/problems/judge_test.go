package problems

// The part of the conformance test that is about test sets. It runs on every format that lists tests.

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// eachSuite also takes in the judges that have bounds of their own.
func eachSuite(t *testing.T, test func(*testing.T, *judge.Suite)) {
	for _, f := range Formats() {
		for i, j := range f.Judges {
			if f.Tests != nil && (i == 0 || j.Bounds != f.Bounds()) {
				t.Run(cmp.Or(SuiteName(f, j), f.Name), func(t *testing.T) {
					t.Parallel()
					test(t, must(Suite(SuiteName(f, j))))
				})
			}
		}
	}
}

// wantFair holds a test to its judge's bounds, and solves it from its text, as a student's program would.
func wantFair(t *testing.T, s *judge.Suite, test *judge.TestCase) {
	t.Helper()
	read, err := s.Read(t.Context(), strings.NewReader(test.Input))
	if err != nil || len(read) != 1 {
		t.Fatalf("%d tests, %v in\n%.200s", len(read), err, test.Input)
	}
	if r := test.Judge(judge.Run{Output: strings.ReplaceAll(read[0].Answer, "\n", "\r\n")}); !r.Passed() {
		t.Errorf("the right output %v on\n%.200s", r.Explanation, test.Input)
	}
	tooLarge := func(in problem.Instance) bool {
		size := s.Tests.Size(in)
		return size.Rows > s.Bounds.Rows || size.Cols > s.Bounds.Cols || !s.Tests.Allowed(in, s.Bounds)
	}
	if len(test.Cases) > s.Bounds.Cases || slices.ContainsFunc(test.Cases, tooLarge) {
		t.Errorf("past the judge's bounds:\n%.200s", test.Input)
	}
}

// wantShown solves the least cases as a report would, since shrinking may leave any of them alone.
func wantShown(t *testing.T, cases []problem.Instance) {
	t.Helper()
	for _, in := range cases {
		if in.Weight() < 100 {
			wantFigure(t, must(play.Bare(in).Solve(t.Context())).Figure)
			must(play.SceneOf(t.Context(), in, must(in.Solve(t.Context())))).Text.Plain(message.Message.Error)
		}
	}
}

func TestEveryTestSetIsFair(t *testing.T) {
	eachSuite(t, func(t *testing.T, s *judge.Suite) {
		set, printed := must(s.Generate(t.Context(), 1)), 0
		for _, test := range set {
			wantFair(t, s, test)
			wantShown(t, test.Cases[:min(len(test.Cases), 3)])
			printed += test.OutputLimit() + 100
		}
		if len(set) < 12 || len(set) > judge.MaxTests || printed > 8<<20 {
			t.Errorf("%d tests, on which answers.txt can reach %d bytes", len(set), printed)
		}
	})
}

func TestRandomInputsAreFair(t *testing.T) {
	eachSuite(t, func(t *testing.T, s *judge.Suite) {
		wantFair(t, s, must(s.TestCase(t.Context(), must(s.Random(problem.Hard, problem.Size{}, 1)))))
		wantFair(t, s, must(s.TestCase(t.Context(), must(s.Random(problem.Easy, problem.Size{Rows: 4, Cols: 4}, 2)))))
	})
}

// diagnose takes the first failure for the example, as chat does.
func diagnose(s *judge.Suite, results []judge.Result) []judge.Diagnosis {
	return s.Diagnose(results, results[max(0, slices.IndexFunc(results, func(r judge.Result) bool { return !r.Passed() }))])
}

func TestEveryMistakeIsCaughtAndNamed(t *testing.T) {
	eachSuite(t, func(t *testing.T, s *judge.Suite) {
		small := slices.DeleteFunc(must(s.Generate(t.Context(), 2)), func(test *judge.TestCase) bool {
			return len(test.Input) > 2000 || s.Tests.Size(test.Cases[0]).Rows > 40
		})
		for _, m := range s.Tests.Mistakes {
			wantWords(t, m.Name.Title(), m.Name.Advice())
			for i, wrong := range m.Solvers {
				var results []judge.Result
				for _, test := range small {
					r := judge.Result{TestCase: test, Verdict: judge.Right, Claims: wrong.Claims(s.Format.Output, test.Cases)}
					if !slices.Equal(r.Claims, test.Want) {
						r.Verdict = judge.Wrong
					}
					results = append(results, r)
				}
				if got := diagnose(s, results); !slices.Equal(got, []judge.Diagnosis{m.Name}) {
					t.Errorf("solver %d of %s is taken for %v", i, m.Name, got)
				}
			}
		}
		for _, h := range s.Tests.Heuristics {
			wantWords(t, h.Name.Title(), h.Name.Advice())
		}
	})
}

func TestShrinkingEndsSmallerAndFair(t *testing.T) {
	eachSuite(t, func(t *testing.T, s *judge.Suite) {
		var cases []problem.Instance
		for seed := range min(s.Bounds.Cases, 3) {
			cases = append(cases, must(s.Random(problem.Medium, problem.Size{}, int64(seed))))
		}
		first, tried := must(s.TestCase(t.Context(), cases...)), 0
		smallest := must(judge.Shrink(t.Context(), first, func(test *judge.TestCase) (failed, more bool) {
			wantFair(t, s, test)
			tried++
			return s.Tests.Size(test.Cases[0]).Rows >= 3, true
		}))
		if len(smallest.Cases) != 1 || s.Tests.Size(smallest.Cases[0]).Rows != 3 || len(smallest.Input) >= len(first.Input) || tried < 3 {
			t.Errorf("after %d tries, this is left of %s:\n%s", tried, first.Size(), smallest.Input)
		}
	})
}
