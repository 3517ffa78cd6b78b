package graph

import (
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	l, err := pairs.GradedGraphs.Find(level, size, seed)
	return &Instance{Left: Side{Size: l.Rows, First: 1}, Right: Side{Size: l.Cols, First: 1}, Edges: l.Pairs}, err
}
