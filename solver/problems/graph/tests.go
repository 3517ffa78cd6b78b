package graph

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
)

// The ways in which formats number the vertices.
var (
	fromOne    = &Instance{Left: Side{First: 1}, Right: Side{First: 1}}
	fromZero   = &Instance{}
	numberedOn = &Instance{Left: Side{Size: 1, First: 1}, Right: Side{First: 2}} // the right side after the left
)

// tests gives the tests of a format whose vertices are numbered as like's are.
func tests(like *Instance, mistakes ...judge.Mistake[*Instance]) judge.Tests[*Instance] {
	return pairs.Tests(like, pairs.Graphs, pairs.GradedLike(like), mistakes)
}

// List implements pairs.Instance.
func (g *Instance) List() pairs.List {
	return pairs.List{Rows: g.Left.Size, Cols: g.Right.Size, Pairs: g.Edges}
}

// WithList implements pairs.Instance. The new graph has numbers in place of any names.
func (g *Instance) WithList(l pairs.List) *Instance {
	left, right := Side{Size: l.Rows, First: g.Left.First}, Side{Size: l.Cols, First: g.Right.First}
	if right.First > left.First { // The right side is numbered on from the left.
		right.First = left.First + left.Size
	}
	return &Instance{Left: left, Right: right, Edges: l.Pairs, story: g.story}
}
