package solver

// Stage 5: an augmenting path from each free row, for as long as they are cheap.
// On most boards the first matching is wrong only locally, and this finishes it.
//
// Why it is correct: if a search fails, every column that it entered has a bomb
// whose row has no cell outside those columns. No augmenting path can pass
// through them, now or later, so they stay marked and the row stays free. Once
// each free row has had its turn, no augmenting path is left.
//
// What it costs: every free row adds an equal share to an allowance of edges to
// look at, and the stage gives up when that is spent. So it is linear.

const (
	nearbyPasses  = 3       // the whole allowance, in passes over the edges
	nearbyAdvance = 1 << 15 // edges granted at the start, so that one long path does not end the stage
)

// augmentNearby enlarges g's matching, and tells whether it is now a maximum.
func augmentNearby(w *watch, g *graph, s *search) (finished bool, err error) {
	free := 0
	for _, col := range g.rowMate {
		if col == none {
			free++
		}
	}
	s.reset(g)
	allowance, share := nearbyAdvance, len(g.edges.to)/max(free, 1)*nearbyPasses
	for row, col := range g.rowMate {
		if col != none {
			continue
		}
		allowance += share
		s.queue = append(s.queue[:0], int32(row))
		end, err := s.run(w, g, allowance)
		if err != nil || end == none && s.work > allowance {
			return false, err
		}
		if end != none {
			s.augment(g, end)
		}
	}
	return true, nil
}

// augment moves the bombs along the path that ends at a free column, and
// unmarks the columns that this search entered.
func (s *search) augment(g *graph, end int32) {
	for col := end; col != none; {
		row := s.from[col]
		next := g.rowMate[row]
		g.pair(row, col)
		col = next
	}
	// Each of those columns, the last included, is now the mate of a row in the queue.
	for _, row := range s.queue {
		s.from[g.rowMate[row]] = none
	}
}
