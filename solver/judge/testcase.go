package judge

import (
	"context"
	"fmt"
	"strings"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// TestCase is one input for a program, and what is right for it.
type TestCase struct {
	Cases  []problem.Instance // one, unless the judge takes several
	Input  string
	Answer string   // a right output; where that is a list, there may be others
	Want   []string // the answer's claims, one for each case

	suite *Suite
}

// TestCase writes the cases as one input, and solves them.
func (s *Suite) TestCase(ctx context.Context, cases ...problem.Instance) (*TestCase, error) {
	var answer strings.Builder
	for i, in := range cases {
		if err := s.Format.Output.Write(ctx, &answer, i+1, in); err != nil {
			return nil, err
		}
	}
	return &TestCase{cases, s.Write(cases...), answer.String(), s.Format.Output.Check(answer.String(), cases).Claims, s}, nil
}

// Size gives the first case's size in a few characters, and how many more there are.
func (t *TestCase) Size() string {
	size := t.suite.Tests.Size(t.Cases[0])
	text := fmt.Sprintf("%d×%d", size.Rows, size.Cols)
	if size.Cols == 0 {
		text = fmt.Sprintf("n=%d", size.Rows)
	}
	if len(t.Cases) > 1 {
		text += fmt.Sprintf(" +%d", len(t.Cases)-1)
	}
	return text
}

// AnswerIsOneWord tells whether the right output is a lone number, or a yes or no.
func (t *TestCase) AnswerIsOneWord() bool {
	return len(t.Want) == 1 && strings.TrimSpace(t.Answer) == t.Want[0]
}

// Small gives the test's instance if it has only one, and that is small enough to be shown solved.
func (t *TestCase) Small() (problem.Instance, bool) {
	return t.Cases[0], len(t.Cases) == 1 && t.Cases[0].Weight() <= problem.MaxRoundWeight
}
