package solver

// Stage 4: a first matching. Each row in turn takes the free column with the
// fewest cells left below it, as that one has the fewest other chances.
//
// Why it is correct: it pairs only free segments, so the result is a matching.
// The later stages reach a maximum from any matching; a good guess saves them work.
//
// What it costs: two passes over the edges.

import "math"

// matchScarcest fills g's empty matching. It needs a number of its own for each column.
func matchScarcest(w *watch, g *graph, cellsLeft []int32) error {
	const taken = math.MaxInt32 // stays above maxCells, however often it is counted down
	if err := g.countByColumn(w, cellsLeft); err != nil {
		return err
	}
	for row := range int32(g.rows()) {
		cols := g.edges.of(row)
		if best := scarcest(cols, cellsLeft); best.score() < maxCells {
			g.pair(row, best.col())
			cellsLeft[best.col()] = taken
		}
		if err := w.after(len(cols)); err != nil {
			return err
		}
	}
	return nil
}

// scarcest counts a row's cells off their columns, and gives the column with the fewest left.
//
//go:noinline
func scarcest(cols, cellsLeft []int32) candidate {
	best := noCandidate
	for _, col := range cols {
		cellsLeft[col]--
		best = min(best, newCandidate(cellsLeft[col], col))
	}
	return best
}
