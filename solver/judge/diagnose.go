package judge

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Diagnosis is the name of a mistake or a heuristic. It is stored, as part of its two messages' ids.
type Diagnosis string

// Title says what the mistake is.
func (d Diagnosis) Title() message.Message { return message.New("mistake." + string(d) + "_name") }

// Advice says how to mend it.
func (d Diagnosis) Advice() message.Message { return message.New("mistake." + string(d) + "_advice") }

// Hint names it to someone whose values in a round fit it.
func (d Diagnosis) Hint() message.Message {
	return message.New("hint.code_named_mistake", d.Title(), d.Advice())
}

// MistakeBehind implements problem.Tests. Each instance is taken to have had a run of its own.
func (t Tests[I]) MistakeBehind(instances []problem.Instance, values []int) message.Message {
	for _, m := range t.Mistakes {
		for _, wrong := range m.Solvers {
			if slices.EqualFunc(instances, values, func(in problem.Instance, value int) bool { return wrong(in.(I), nil) == int64(value) }) {
				return m.Name.Hint()
			}
		}
	}
	return message.Message{}
}

// Diagnose names what is behind the failures among a test set's results, if it can: several
// mistakes, if the tests cannot tell them apart. The example is the failure that is shown
// beside them, perhaps a shrunk one, and every diagnosis fits that too.
func (s *Suite) Diagnose(results []Result, example Result) []Diagnosis {
	switch {
	case every(results, Result.Passed):
		return nil
	case every(results, func(r Result) bool { return r.Unread }):
		return []Diagnosis{"named_file"}
	case every(results, func(r Result) bool { return r.Verdict == Silent }):
		return []Diagnosis{"named_output"}
	}
	if found := s.fittingMistakes(results, example); found != nil {
		return found
	}
	evidence := Evidence[problem.Instance]{Example: example.outcome()}
	for _, r := range results {
		evidence.Outcomes = append(evidence.Outcomes, r.outcome())
	}
	for _, h := range s.Tests.Heuristics {
		if h.Fits(evidence) {
			return []Diagnosis{h.Name}
		}
	}
	return nil
}

// CanDiagnose tells whether so many results are enough to tell the mistakes from chance, and from each other.
func (s *Suite) CanDiagnose(results int) bool { return results >= max(s.Tests.FewestToDiagnose, 5) }

func (s *Suite) fittingMistakes(results []Result, example Result) (found []Diagnosis) {
	// A program with a mistake may well be slow too.
	answered := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Late })
	// Where only the lists are wrong, a mistake that changes no value on these tests would fit too.
	if !s.CanDiagnose(len(answered)) || every(answered, func(r Result) bool { return slices.Equal(r.Claims, r.Want) }) {
		return nil
	}
	if !example.Late {
		answered = append(answered, example)
	}
	fits := func(wrong WrongSolver[problem.Instance]) bool {
		return every(answered, func(r Result) bool { return slices.Equal(r.Claims, wrong.Claims(s.Format.Output, r.Cases)) })
	}
	for _, m := range s.Tests.Mistakes {
		if slices.ContainsFunc(m.Solvers, fits) {
			found = append(found, m.Name)
		}
	}
	return found
}

func (r Result) outcome() Outcome[problem.Instance] {
	return Outcome[problem.Instance]{r.Cases, r.Verdict, r.Claims, r.Want}
}
