package pairing

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	raw := func(in problem.Instance) mutation.Raw {
		g := in.(*Instance)
		return mutation.Raw{List: pairs.List{Rows: g.Vertices, Cols: g.Vertices, Pairs: g.Edges}}
	}
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainPairing, Raw: raw, Formats: formats})
}
