package tuned

// First fit. Each row takes its first free column. Many graphs are written
// in an order in which that is right, or nearly so, and a cleverer guess is worse.
//
// Why it is correct: it pairs only free vertices, so the result is a matching.
//
// What it costs: at most one pass over the edges, cut short once it has missed too many rows.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// rowsPerMiss is how seldom first fit may leave a row free.
const rowsPerMiss = 1024

// firstFit fills g's empty matching, and tells whether it got to the end.
func firstFit(w *work.Watch, g *bipartite.Graph) (fits bool, err error) {
	misses := 0
	for row := range int32(len(g.LeftMate)) {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			if g.RightMate[col] == none {
				g.Pair(row, col)
				break
			}
		}
		if len(cols) > 0 && g.LeftMate[row] == none {
			misses++
		}
		if err := w.After(1 + len(cols)); err != nil || misses > len(g.LeftMate)/rowsPerMiss {
			return false, err
		}
	}
	return true, nil
}
