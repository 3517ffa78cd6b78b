package mutation

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const (
	spareRoom   = 5
	longestSide = 50 // Larger tests are slow, and could only fail more mutants.
)

// trial is a test, and what the unchanged solution made of it.
type trial struct {
	*judge.TestCase
	console Console
	output  string
	steps   int
}

func (s Solution) trials(t *testing.T, suite *judge.Suite, inputs [][]problem.Instance) (trials []trial) {
	for _, cases := range inputs {
		p := Console{Format: suite.Format.Name}
		for _, in := range cases {
			size := suite.Tests.Size(in)
			p.Room = max(p.Room, size.Rows+spareRoom, size.Cols+spareRoom)
		}
		if p.Room > longestSide+spareRoom {
			continue
		}
		for _, in := range cases {
			p.Cases = append(p.Cases, s.Raw(in))
		}
		test := graded.Must(suite.TestCase(t.Context(), cases...))
		r := s.run(p, noMutant, math.MaxInt)
		if !s.passes(test, r) {
			t.Fatalf("%s gives %+v on\n%s", s.File, r, test.Input)
		}
		trials = append(trials, trial{test, p, r.Output, math.MaxInt - stepsLeft})
	}
	return trials
}

func (s Solution) run(p Console, number, steps int) (r judge.Run) {
	defer func() {
		if cause := recover(); cause != nil {
			r.Crash = fmt.Sprint(cause)
		}
	}()
	mutant, stepsLeft = number, steps
	s.Solve(&p)
	return judge.Run{Output: p.output.String()}
}

func (s Solution) passes(test *judge.TestCase, r judge.Run) bool {
	if s.ValuesOnly {
		return r.Crash == "" && slices.Equal(strings.Fields(r.Output), test.Want)
	}
	return test.Judge(r).Passed()
}

// failure gives the first test that a mutant fails, or nil.
func (s Solution) failure(number int, trials []trial) *judge.TestCase {
	for _, t := range trials {
		if r := s.run(t.console, number, 10_000+100*t.steps); r != (judge.Run{Output: t.output}) && !s.passes(t.TestCase, r) {
			return t.TestCase
		}
	}
	return nil
}
