package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Greedy takes every cell that it can, in reading order.
func Greedy(b *board.Board) []board.Pos {
	return cellsOfEdges(rawOf(b).graph().greedy(), b.Cols())
}

// Stuck gives a legal placement that is not optimal, though no bomb can simply
// be added to it: greedy if that falls short, else greedy in some other
// order. It gives nil if it finds none; on many boards there is none.
func Stuck(ctx context.Context, b *board.Board) ([]board.Pos, error) {
	best, err := board.Solve(ctx, b)
	if err != nil {
		return nil, err
	}
	g, random := rawOf(b).graph(), seeded.New(0)
	const fewestOrders, mostOrders = 4, 2000
	for range min(fewestOrders+searchBudget/(1+len(g.edges)), mostOrders) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if taken := g.greedy(); len(taken) < best.Count() {
			return cellsOfEdges(taken, b.Cols()), nil
		}
		seeded.Shuffle(random, g.edges)
	}
	return nil, nil
}

// cellsOfEdges lists the edges' cells in reading order.
func cellsOfEdges(edges []cellEdge, cols int) []board.Pos {
	slices.SortFunc(edges, func(a, b cellEdge) int { return a.cell - b.cell })
	var bombs []board.Pos
	for _, e := range edges {
		bombs = append(bombs, board.Pos{Row: e.cell / cols, Col: e.cell % cols})
	}
	return bombs
}
