package knights

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"mixed": mixedExample}

// mixedExample is a field where filling one colour is not the best.
func mixedExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	if len(e.Best) == min(e.Size()) {
		return nil, problem.ErrUnsuitable
	}
	field, attack := e.Instance.(*Instance).Field, e.Best[len(e.Best)/2]
	var spared []grid.Pos
	for right, cell := range e.RightCells {
		if !slices.Contains(e.Neighbours(attack.Left), int32(right)) {
			spared = append(spared, field.Cell(cell))
		}
	}
	if len(spared) < 2 {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["piece"], e.Questions["attacked"] = field.Cell(e.LeftCells[attack.Left]), problem.Options(field.Cell(e.RightCells[attack.Right]), spared)
	e.Views["piece"] = e.View(reduction.Marks{Pieces: reduction.Vertices{Left: []int32{attack.Left}}})
	piece := reduction.Vertices{Left: []int32{attack.Left}}
	attacked := reduction.Vertices{Right: e.NeighboursOf(piece.Left)}
	field.LayOut(e.AskVertices("attacked", field.VertexNames(e.Graph), attacked, e.All(), reduction.Marks{Pieces: piece}))
	cover, err := e.Cover(ctx)
	if err != nil {
		return nil, err
	}
	inside, outside := e.Split(cover)
	field.LayOut(e.AskVertices("outside", field.VertexNames(e.Graph), outside, e.All(), reduction.Marks{Cover: inside}))
	return e.Example, e.NameCover(ctx, field)
}
