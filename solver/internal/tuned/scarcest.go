package tuned

// A first matching. Each row in turn takes the free column with the
// fewest edges to later rows, as that one has the fewest other chances.
//
// Why it is correct: it pairs only free vertices, so the result is a matching.
// The later stages reach a maximum from any matching; a good guess saves them work.
//
// What it costs: one pass over the edges, after one to count them.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// taken is the count of a column that has a mate. It stays above tooMany, whatever edges are counted on or off it.
const taken = tooMany + tooMany/2

// matchScarcest adds to g's matching. It takes the count of each column's edges to free rows.
func matchScarcest(w *work.Watch, g *bipartite.Graph, edgesLeft []int32) error {
	for row := range int32(len(g.LeftMate)) {
		if g.LeftMate[row] != none {
			continue
		}
		cols := g.Edges.Of(row)
		if best := scarcest(cols, edgesLeft); best.score() < tooMany {
			g.Pair(row, best.col())
			edgesLeft[best.col()] = taken
		}
		if err := w.After(1 + len(cols)); err != nil {
			return err
		}
	}
	return nil
}

// scarcest counts a row's edges off their columns, and gives the column with the fewest left.
//
//go:noinline
func scarcest(cols, edgesLeft []int32) candidate {
	best := noCandidate
	for _, col := range cols {
		edgesLeft[col]--
		best = min(best, newCandidate(edgesLeft[col], col))
	}
	return best
}
