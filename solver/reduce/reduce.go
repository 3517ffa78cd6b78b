// Package reduce names the instances that packages formats and generate tell apart.
package reduce

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/dominoes"
	"github.com/bombgrid/bombgrid/solver/problems/graph"
	"github.com/bombgrid/bombgrid/solver/problems/knights"
	"github.com/bombgrid/bombgrid/solver/problems/paths"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance is one input of a problem.
type Instance interface{ Weight() int }

// The instances, and what they share.
type (
	Graph      = graph.Instance
	Side       = graph.Side
	Dominoes   = dominoes.Instance
	Knights    = knights.Instance
	Paths      = paths.Instance
	Assignment = assignment.Instance
	Field      = reduction.Field
	Reduction  = reduction.Graph
	Solution   = reduction.Solution
	Reducible  interface {
		Instance
		reduction.Reducible
	}
)

// Best is the number that the problem asks for.
func Best(ctx context.Context, in Instance) (int64, error) {
	if m, ok := in.(*Matrix); ok {
		s, err := reduction.Solve(ctx, m)
		if err != nil {
			return 0, err
		}
		return s.Value(), nil
	}
	s, err := in.(problem.Instance).Solve(ctx)
	if err != nil {
		return 0, err
	}
	return s.Value(), nil
}
