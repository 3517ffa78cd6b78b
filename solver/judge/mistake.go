package judge

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Mistake is a classic mistake. It is named only if one of its solvers gives every answer that a program gave.
type Mistake[I problem.Instance] struct {
	Name    Diagnosis
	Needs   Feature          // what a test must have to show it
	Solvers []WrongSolver[I] // one for each usual way of making it
}

// NewMistake makes one that any test can show, and whose solvers look at one case at a time.
func NewMistake[I problem.Instance](name Diagnosis, solvers ...func(I) int64) Mistake[I] {
	m := Mistake[I]{Name: name}
	for _, solve := range solvers {
		m.Solvers = append(m.Solvers, Solver(solve))
	}
	return m
}

// Needing gives the mistake with a feature that its test must have.
func (m Mistake[I]) Needing(f Feature) Mistake[I] {
	m.Needs = f
	return m
}

// Feature is something that a judge allows and its sample does not show.
type Feature uint8

// The features.
const (
	NoFeature    Feature = iota
	Repeats              // an edge or a cell is listed twice
	SeveralCases         // in one input
	LargeNumbers         // costs or capacities as large as the judge allows
)

// A WrongSolver gives a mistaken program's value for a case, after those before it in the same input.
type WrongSolver[I problem.Instance] func(in I, before []I) int64

// Solver makes a WrongSolver that keeps nothing from case to case.
func Solver[I problem.Instance](solve func(I) int64) WrongSolver[I] {
	return func(in I, _ []I) int64 { return solve(in) }
}

// Claims gives what the solver's output would say of each case of an input.
func (solve WrongSolver[I]) Claims(o problem.Output, cases []I) []string {
	claims := make([]string, len(cases))
	for i, in := range cases {
		claims[i] = o.Claim(in, solve(in, cases[:i]))
	}
	return claims
}

// Best gives a generated instance's right value.
func Best[I problem.Instance](in I) int64 { return graded.Must(in.Solve(context.Background())).Value() }

func (m Mistake[I]) general() Mistake[problem.Instance] {
	g := Mistake[problem.Instance]{Name: m.Name, Needs: m.Needs}
	for _, solve := range m.Solvers {
		g.Solvers = append(g.Solvers, func(in problem.Instance, before []problem.Instance) int64 { return solve(in.(I), convert[I](before)) })
	}
	return g
}
