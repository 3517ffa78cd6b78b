// Package mutation tests the test sets, and is imported only by tests. It changes a plain
// solution in one place at a time: n for m, a bound that is off by one, or a reset that is
// left out. Each mutant that is wrong on some small input must fail every seed's test set.
package mutation

import (
	"flag"
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

var (
	seeds  = flag.Int64("seeds", 20, "on how many seeds each wrong mutant must fail")
	inputs = flag.Int("inputs", 300, "on how many small inputs each mutant is tried")
)

// Solution is a student's, in the manner of C: it counts from 1, keeps its arrays from
// case to case, and has room to spare in them, so that a mistake seldom crashes.
type Solution struct {
	File    string // that holds it, and nothing else
	Solve   func(*Console)
	Raw     func(problem.Instance) Raw
	Formats []*problem.Format
	// ValuesOnly says that it prints each case's value, whatever else the format asks for.
	ValuesOnly bool
}

// Listed is Solution.Raw for an instance that is a list of pairs.
func Listed(in problem.Instance) Raw { return Raw{List: in.(interface{ List() pairs.List }).List()} }

// Test checks the solutions' formats. It runs the calling test again, in a build that has the mutants.
func Test(t *testing.T, solutions ...Solution) {
	if len(mutants) == 0 {
		t.Parallel()
		again := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-v", "-overlay", writeOverlay(t, solutions), "-run", "^"+t.Name()+"$", ".",
			"-seeds", fmt.Sprint(*seeds), "-inputs", fmt.Sprint(*inputs))
		output, err := again.CombinedOutput()
		if t.Logf("%s", output); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, s := range solutions {
		for _, f := range s.Formats {
			for i, j := range f.Judges {
				if f.Tests != nil && (i == 0 || j.Bounds != f.Bounds()) {
					s.check(t, graded.Must(judge.NewSuite(f.Name+" "+j.Number, f, j)))
				}
			}
		}
	}
}

func (s Solution) check(t *testing.T, suite *judge.Suite) {
	small, fixed := s.trials(t, suite, smallInputs(suite)), s.trials(t, suite, suite.FixedInputs())
	slices.SortStableFunc(small, func(a, b trial) int { return len(a.Input) - len(b.Input) })
	wrong, left := 0, map[int]*judge.TestCase{}
	for number := range mutants[s.File] {
		if test := s.failure(number, small); test != nil {
			if wrong++; s.failure(number, fixed) == nil {
				left[number] = test
			}
		}
	}
	t.Logf("%s: %d of %d mutants are wrong, and %d of those need a seed's own tests", suite.Name, wrong, len(mutants[s.File]), len(left))
	if wrong < 5 {
		t.Errorf("%s: the mutants change too little", suite.Name)
	}
	for seed := int64(0); seed < *seeds && len(left) > 0; seed++ {
		set := s.trials(t, suite, suite.SeededInputs(seed))
		for number, test := range left {
			if s.failure(number, set) == nil {
				t.Errorf("%s, seed %d passes %s, which is wrong on %q", suite.Name, seed, mutants[s.File][number], test.Input)
				delete(left, number)
			}
		}
	}
}

// smallInputs are drawn apart from any test set's.
func smallInputs(suite *judge.Suite) (all [][]problem.Instance) {
	source := judge.Source{Stream: seeded.New(1), Bounds: suite.Bounds}
	for range *inputs {
		cases := make([]problem.Instance, min(1+source.Below(3), source.Cases))
		for i := range cases {
			cases[i] = suite.Tests.Tiny(source)
		}
		all = append(all, cases)
	}
	return all
}
