package flow

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainFlow, Raw: rawNetwork, Formats: networkFormats})
}

func rawNetwork(in problem.Instance) (raw mutation.Raw) {
	n := in.(*Instance)
	raw.Rows, raw.Cols, raw.Numbers = n.Vertices, n.Vertices, []int{int(n.Source) + 1, int(n.Sink) + 1}
	for _, arc := range n.Arcs {
		raw.Pairs, raw.Numbers = append(raw.Pairs, matching.Edge{Left: arc.From, Right: arc.To}), append(raw.Numbers, int(arc.Capacity))
	}
	return raw
}
