// Package dominoes is the problem of the most dominoes on a board with blocked cells.
package dominoes

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Instance asks for the most dominoes on a field. Coloured like a chessboard, each
// domino joins a black cell to a white one, so the dominoes are the matching's Pairs.
//
// Why nothing is better: every domino lies on a cell of the cover that Split gives.
type Instance struct {
	reduction.Field
	// Overlap asks instead for the fewest dominoes that cover every free cell, when they
	// may overlap and stick out: the matched ones, and one more for each cell that is left.
	// No domino covers two of the others that Split gives, and they are as many.
	Overlap bool
}

// Reduce implements reduction.Reducible.
func (d *Instance) Reduce(ctx context.Context) (*reduction.Graph, error) {
	return d.Colour(ctx, reduction.LikeFirstCell, []grid.Pos{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}})
}

// Answer implements reduction.Reducible.
func (d *Instance) Answer(pairs int) int {
	if d.Overlap {
		return d.FreeCells() - pairs
	}
	return pairs
}
