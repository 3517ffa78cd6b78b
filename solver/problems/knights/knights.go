// Package knights is the problem of the most knights of which none attacks another.
package knights

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance asks for the most knights on a field of which none attacks another. Each
// attack is an edge, so the knights stand on the others that Split gives.
//
// Why nothing is better: the matching's Pairs share no cell, and each must leave one empty.
type Instance struct {
	reduction.Field
	// Giraffes leap one by three, in place of one by two.
	Giraffes bool
}

// Leaps lists the steps by which a piece attacks, in reading order.
func (k *Instance) Leaps() []grid.Pos {
	far := 2
	if k.Giraffes {
		far = 3
	}
	var leaps []grid.Pos
	for _, l := range [...][2]int{{-far, 1}, {-1, far}, {1, far}, {far, 1}} {
		leaps = append(leaps, grid.Pos{Row: l[0], Col: -l[1]}, grid.Pos{Row: l[0], Col: l[1]})
	}
	return leaps
}

// Reduce implements reduction.Reducible.
func (k *Instance) Reduce(ctx context.Context) (*reduction.Graph, error) {
	if k.Giraffes { // they stay on one colour, but always move an odd number of rows
		return k.Colour(ctx, func(p grid.Pos) bool { return p.Row%2 == 0 }, k.Leaps())
	}
	return k.Colour(ctx, reduction.LikeFirstCell, k.Leaps())
}

// Answer implements reduction.Reducible.
func (k *Instance) Answer(pairs int) int { return k.FreeCells() - pairs }
