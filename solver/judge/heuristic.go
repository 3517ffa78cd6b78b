package judge

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Heuristic is a mistake with no fixed answers, which is suggested if the failures form its pattern.
type Heuristic[I problem.Instance] struct {
	Name Diagnosis
	Fits func(Evidence[I]) bool
}

// Evidence is how a program did on a test set. At least one test failed.
type Evidence[I problem.Instance] struct {
	Outcomes []Outcome[I] // in the tests' order
	Example  Outcome[I]   // the failure that is shown beside the diagnosis, perhaps a shrunk one
}

// Outcome is how a program did on one input.
type Outcome[I problem.Instance] struct {
	Cases        []I
	Verdict      Verdict
	Claims, Want []string // for each case, as in problem.Checked
}

// FailsOnly tells whether some test passed, and every one that failed is such.
func (e Evidence[I]) FailsOnly(such func(Outcome[I]) bool) bool {
	passed := func(o Outcome[I]) bool { return o.Verdict == Right }
	return slices.ContainsFunc(e.Outcomes, passed) && every(e.Outcomes, func(o Outcome[I]) bool { return passed(o) || such(o) })
}

// OnlyOn fits if every failure is such, the example included.
func OnlyOn[I problem.Instance](name Diagnosis, such func(Outcome[I]) bool) Heuristic[I] {
	return Heuristic[I]{name, func(e Evidence[I]) bool { return e.FailsOnly(such) && such(e.Example) }}
}

// OnlyOnCases fits if every input that failed has such a case.
func OnlyOnCases[I problem.Instance](name Diagnosis, such func(I) bool) Heuristic[I] {
	return OnlyOn(name, func(o Outcome[I]) bool { return slices.ContainsFunc(o.Cases, such) })
}

// TooSlow fits if time-outs are the only failures.
func TooSlow[I problem.Instance](name Diagnosis) Heuristic[I] {
	return Heuristic[I]{name, func(e Evidence[I]) bool { return e.FailsOnly(func(o Outcome[I]) bool { return o.Verdict == Late }) }}
}

// WrongForm fits if the example's output is not in the judge's form.
func WrongForm[I problem.Instance](name Diagnosis) Heuristic[I] {
	return Heuristic[I]{name, func(e Evidence[I]) bool { return e.Example.Verdict == Malformed || e.Example.Verdict == Flooded }}
}

// UsualHeuristics puts a problem's own among those that suit any.
func UsualHeuristics[I problem.Instance](own ...Heuristic[I]) []Heuristic[I] {
	laterCases := OnlyOn("later_cases", func(o Outcome[I]) bool { return len(o.Cases) > 1 })
	return slices.Concat([]Heuristic[I]{TooSlow[I]("slow_search"), laterCases}, own, []Heuristic[I]{WrongForm[I]("output_form")})
}

// LargeOnly suggests arrays that are too small, if every input that failed has a large case.
func LargeOnly[I problem.Instance](large func(I) bool) Heuristic[I] {
	return OnlyOnCases("large_only", large)
}

// SmallSide is the longest side of an input that nobody would call large.
const SmallSide = 30

func (h Heuristic[I]) general() Heuristic[problem.Instance] {
	own := func(o Outcome[problem.Instance]) Outcome[I] {
		return Outcome[I]{convert[I](o.Cases), o.Verdict, o.Claims, o.Want}
	}
	return Heuristic[problem.Instance]{h.Name, func(e Evidence[problem.Instance]) bool {
		evidence := Evidence[I]{Example: own(e.Example)}
		for _, o := range e.Outcomes {
			evidence.Outcomes = append(evidence.Outcomes, own(o))
		}
		return h.Fits(evidence)
	}}
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
