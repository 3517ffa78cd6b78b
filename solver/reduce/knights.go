package reduce

import (
	"context"

	"github.com/bombgrid/bombgrid/solver"
)

// Knights asks for the most knights on a field of which none attacks another. Each
// attack is an edge, so the knights stand on the others that Split gives.
//
// Why nothing is better: the matching's Pairs share no cell, and each must leave one empty.
type Knights struct {
	Field
	// Giraffes leap one by three, in place of one by two.
	Giraffes bool
}

// Leaps lists the steps by which a piece attacks, in reading order.
func (k *Knights) Leaps() []solver.Pos {
	far := 2
	if k.Giraffes {
		far = 3
	}
	var leaps []solver.Pos
	for _, l := range [...][2]int{{-far, 1}, {-1, far}, {1, far}, {far, 1}} {
		leaps = append(leaps, solver.Pos{Row: l[0], Col: -l[1]}, solver.Pos{Row: l[0], Col: l[1]})
	}
	return leaps
}

// Reduce implements Reducible.
func (k *Knights) Reduce(ctx context.Context) (*Reduction, error) {
	if k.Giraffes { // they stay on one colour, but always move an odd number of rows
		return k.colour(ctx, func(p solver.Pos) bool { return p.Row%2 == 0 }, k.Leaps())
	}
	return k.colour(ctx, likeFirstCell, k.Leaps())
}

// Answer implements Reducible.
func (k *Knights) Answer(pairs int) int { return k.FreeCells() - pairs }

// Best implements Instance.
func (k *Knights) Best(ctx context.Context) (int64, error) { return best(ctx, k) }
