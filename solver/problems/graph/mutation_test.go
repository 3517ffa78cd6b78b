package graph

import (
	"slices"
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t,
		mutation.Solution{File: "plain_test.go", Solve: plainGraphByTable, Raw: mutation.Listed, Formats: listedFormats},
		mutation.Solution{File: "plain_test.go", Solve: plainGraphByLists, Raw: mutation.Listed, Formats: listedFormats},
		mutation.Solution{File: "plain_plane_test.go", Solve: plainPlane, Raw: rawPlane, Formats: []*problem.Format{gopherFormat, pointsFormat}})
}

func rawPlane(in problem.Instance) mutation.Raw {
	p := in.(*Plane)
	raw := mutation.Raw{List: pairs.List{Rows: len(p.left), Cols: len(p.right)}, Numbers: []int{int(p.reach())}}
	for _, at := range slices.Concat(p.left, p.right) {
		raw.Numbers = append(raw.Numbers, int(at.x), int(at.y))
	}
	return raw
}
