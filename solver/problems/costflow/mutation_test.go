package costflow

import (
	"testing"

	"github.com/bombgrid/bombgrid/solver/judge/mutation"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func TestWrongMutantsFail(t *testing.T) {
	mutation.Test(t, mutation.Solution{File: "plain_test.go", Solve: plainCheapest, Raw: rawNetwork, Formats: formats})
}

func rawNetwork(instance problem.Instance) (raw mutation.Raw) {
	in := instance.(*Instance)
	raw.Rows, raw.Cols, raw.Numbers = in.Vertices, in.Vertices, []int{int(in.Source) + 1, int(in.Sink) + 1, int(in.Amount)}
	for i, arc := range in.Arcs {
		raw.Pairs, raw.Numbers = append(raw.Pairs, matching.Edge{Left: arc.From, Right: arc.To}), append(raw.Numbers, int(arc.Capacity), int(in.Costs[i]))
	}
	return raw
}
