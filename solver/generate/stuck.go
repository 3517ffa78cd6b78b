package generate

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// FirstFit takes every cell that it can, in reading order.
func FirstFit(b *board.Board) []board.Pos {
	return placement(gridOf(b).graph().firstFit(), b.Cols())
}

// Stuck gives a legal placement that is not optimal, though no bomb can simply
// be added to it: first fit if that falls short, else first fit in some other
// order. It gives nil if it finds none; on many boards there is none.
func Stuck(ctx context.Context, b *board.Board) ([]board.Pos, error) {
	best, err := board.Solve(ctx, b)
	if err != nil {
		return nil, err
	}
	g, random := gridOf(b).graph(), newStream(0)
	const fewestOrders, mostOrders = 4, 2000
	for range min(fewestOrders+searchBudget/(1+len(g.edges)), mostOrders) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if taken := g.firstFit(); len(taken) < best.Count() {
			return placement(taken, b.Cols()), nil
		}
		shuffle(random, g.edges)
	}
	return nil, nil
}

// placement lists the edges' cells in reading order.
func placement(edges []edge, cols int) []board.Pos {
	slices.SortFunc(edges, func(a, b edge) int { return a.cell - b.cell })
	var bombs []board.Pos
	for _, e := range edges {
		bombs = append(bombs, board.Pos{Row: e.cell / cols, Col: e.cell % cols})
	}
	return bombs
}
