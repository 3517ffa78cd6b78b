package dominoes

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"leftover": leftoverExample}

// leftoverExample is a field that takes fewer dominoes than it has cells of either colour.
func leftoverExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := reduction.NewExample(ctx, random, problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	if len(e.Best) == min(e.Size()) {
		return nil, problem.ErrUnsuitable
	}
	field := e.Instance.(*Instance).Field
	field.LayOut(e.AskVertices("left", field.VertexNames(e.Graph), reduction.Vertices{Left: e.All().Left}, e.All(), reduction.Marks{}))
	return e.Example, e.NameCover(ctx, field)
}
