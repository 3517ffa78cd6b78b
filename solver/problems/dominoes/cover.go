package dominoes

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// coverRules take cells such that every domino would lie on one.
type coverRules struct {
	reduction.Covering
	in *Instance
}

// Proof implements problem.Provable.
func (r rules) Proof() problem.Rules {
	return coverRules{reduction.Covering{Of: r.Reduced, Table: "dominoes_cover", Edge: r.Name}, r.in}
}

func (r coverRules) Name(c problem.Choice) string { return r.Of.Vertex(reduction.OnLeft(c), c.A) }

func (r coverRules) choiceOf(cell int32) problem.Choice {
	if v, isLeft := slices.BinarySearch(r.Of.LeftCells, cell); isLeft {
		return reduction.VertexChoice(scene.Left, int32(v))
	}
	v, _ := slices.BinarySearch(r.Of.RightCells, cell)
	return reduction.VertexChoice(scene.Right, int32(v))
}

func (r coverRules) Parse(text string) (a problem.Answer, _ error) {
	cells, err := r.in.ParseFree(text)
	for _, cell := range cells {
		a = append(a, r.choiceOf(cell))
	}
	return a.Distinct(), err
}

func (r coverRules) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	return r.in.CellChoices(r.choiceOf)
}
