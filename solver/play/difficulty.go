package play

import (
	"context"
	"math"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// The parts of a difficulty, in rating points. They are a judgement, and no players have calibrated them.
const (
	leastDifficulty = 500
	perDoubledSize  = 110 // of the choices to pick from
	notForced       = 150 // some move takes a guess
	perDoubledPaths = 250 // of the augmenting paths that greedy leaves, plus one
	perEdge         = 30  // of the longest, up to
	mostEdges       = 15
	optimumHidden   = 150
	codeDifficulty  = 1900 // a program takes no more thought for one instance than for another
	unmeasured      = 1500
)

// Difficulty estimates how hard a task of this kind on an instance is, from its problem.Effort. The scale is
// that of Elo and Glicko ratings, and the same for every problem: someone rated so solves it about half the time.
// It depends on nothing but the instance, the kind and whether the optimum is hidden.
func (k Kind) Difficulty(ctx context.Context, in problem.Instance) (float64, error) {
	r, err := in.Rules(ctx)
	if err != nil {
		return 0, err
	}
	measurable, ok := r.(problem.Measurable)
	if k.Name == problem.Code {
		return codeDifficulty, nil
	} else if !ok {
		return unmeasured, nil
	}
	e := measurable.Effort()
	d := leastDifficulty + perDoubledSize*math.Log2(float64(1+e.Choices)) +
		perDoubledPaths*math.Log2(float64(1+e.Paths)) + perEdge*float64(min(e.Longest, mostEdges))
	if !e.Forced {
		d += notForced
	}
	if k.HidesOptimum {
		d += optimumHidden
	}
	switch k.Name {
	case problem.Improve: // the search starts from an answer
		d -= 100
	case problem.Cover: // a proof takes the best answer first
		d += 100
	}
	return math.Round(d), nil
}
