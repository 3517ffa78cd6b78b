package stories

import (
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainStories, Raw: raw, Formats: Formats, ValuesOnly: true})
}

func raw(in problem.Instance) (r mutation.Raw) {
	var numbers []int64
	switch in := in.(type) {
	case *Map:
		r.Rows, r.Cols, r.Pairs = in.Vertices, in.Vertices, in.Edges
	case *Dinner:
		r.Rows, r.Cols, numbers = len(in.Groups), len(in.Tables), slices.Concat(in.Groups, in.Tables)
	case *Grid:
		r.Rows, r.Cols, numbers = in.Rows, in.Cols, in.Numbers
	}
	for _, n := range numbers {
		r.Numbers = append(r.Numbers, int(n))
	}
	return r
}
