package reduce

import (
	"context"

	"github.com/bombgrid/bombgrid/solver"
)

// Dominoes asks for the most dominoes on a field. Coloured like a chessboard, each
// domino joins a black cell to a white one, so the dominoes are the matching's Pairs.
//
// Why nothing is better: every domino lies on a cell of the cover that Split gives.
type Dominoes struct {
	Field
	// Overlap asks instead for the fewest dominoes that cover every free cell, when they
	// may overlap and stick out: the matched ones, and one more for each cell that is left.
	// No domino covers two of the others that Split gives, and they are as many.
	Overlap bool
}

// Reduce implements Reducible.
func (d *Dominoes) Reduce(ctx context.Context) (*Reduction, error) {
	return d.colour(ctx, likeFirstCell, []solver.Pos{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}})
}

// Answer implements Reducible.
func (d *Dominoes) Answer(pairs int) int {
	if d.Overlap {
		return d.FreeCells() - pairs
	}
	return pairs
}

// Best implements Instance.
func (d *Dominoes) Best(ctx context.Context) (int64, error) { return best(ctx, d) }
