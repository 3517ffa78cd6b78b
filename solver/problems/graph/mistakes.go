package graph

import (
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// The classic mistakes. Each format lists those that it invites.
var (
	noAugmenting      = pairs.NoAugmenting[*Instance]()
	lastVertexLeftOut = pairs.LastVertexLeftOut[*Instance]()
	vertexZeroLeftOut = judge.NewMistake("from_zero", pairs.WrongSolver[*Instance](withoutFirstLeft), pairs.WrongSolver[*Instance](withoutFirstVertices))
	bothWays          = pairs.BothWays[*Instance]()
	repeatedEdges     = pairs.RepeatedEdges[*Instance]()
	notCleared        = pairs.NotCleared[*Instance]()
)

func withoutFirstLeft(l pairs.List) pairs.List {
	return l.Keeping(func(e matching.Edge) bool { return e.Left > 0 })
}

func withoutFirstVertices(l pairs.List) pairs.List {
	return l.Keeping(func(e matching.Edge) bool { return e.Left > 0 && e.Right > 0 })
}
