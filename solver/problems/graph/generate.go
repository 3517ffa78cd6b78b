package graph

import (
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return pairs.GradedLike(fromOne).Find(level, size, seed)
}
