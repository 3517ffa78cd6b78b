package tuned

// Greedy. Each row takes its first free column. Many graphs are written
// in an order in which that is right, or nearly so, and a cleverer guess is worse.
//
// Why it is correct: it pairs only free vertices, so the result is a matching.
//
// What it costs: at most one pass over the edges, cut short once it has missed too many rows.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	rowsPerMiss = 1024 // how seldom greedy may leave a row free
	// A miss does not count if the row's list starts this near the last row's. That
	// is so in a graph of small pieces, where a search stays in the cache.
	near = 64
)

// greedy fills g's empty matching, and tells whether it got to the end.
func greedy(w *work.Watch, g *bipartite.Graph) (fits bool, err error) {
	misses, last := 0, int32(0)
	for row := range int32(len(g.LeftMate)) {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			if g.RightMate[col] == none {
				g.Pair(row, col)
				break
			}
		}
		if len(cols) > 0 {
			if g.LeftMate[row] == none && max(cols[0]-last, last-cols[0]) > near {
				misses++
			}
			last = cols[0]
		}
		if err := w.After(1 + len(cols)); err != nil || misses > len(g.LeftMate)/rowsPerMiss {
			return false, err
		}
	}
	return true, nil
}
