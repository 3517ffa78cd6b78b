package assignment

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainAssignment, Raw: rawCosts, Formats: formats})
}

func rawCosts(in problem.Instance) (raw mutation.Raw) {
	a := in.(*Instance)
	raw.Rows, raw.Cols = a.Size, a.Size
	for _, cost := range a.Costs {
		raw.Numbers = append(raw.Numbers, int(cost))
	}
	return raw
}
