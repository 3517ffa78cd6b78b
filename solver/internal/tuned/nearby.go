package tuned

// An augmenting path from each free row, for as long as they are cheap.
// On many graphs the first matching is wrong only locally, and this finishes it.
//
// Why it is correct: if a search fails, every column that it entered has a mate
// with no edge outside those columns. No augmenting path can pass
// through them, now or later, so they stay marked and the row stays free. Once
// each free row has had its turn, no augmenting path is left.
//
// What it costs: every free row adds an equal share to an allowance of edges to
// look at, and the stage gives up when that is spent. So it is linear.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// localAllowance is the whole allowance, as a percentage of the edges, where searches are likely to stay short.
// Where they wander, each costs more than the last, and an allowance would only put off giving up.
const localAllowance = 300

// nearbyAdvance is the edges granted at the start, so that one long path does not end the stage.
const nearbyAdvance = 1 << 15

// startNearby readies the search while g has only forced pairs. No path need change those, so their columns start marked.
func startNearby(g *bipartite.Graph, s *bipartite.Search) {
	s.Reset(g)
	copy(s.From, g.RightMate)
}

// augmentNearby enlarges g's matching, and tells whether it is now a maximum. It follows startNearby or s.Reset.
func augmentNearby(w *work.Watch, g *bipartite.Graph, s *bipartite.Search, percent int) (finished bool, err error) {
	pairs := g.Count()
	if pairs == min(len(g.LeftMate), len(g.RightMate)) {
		return true, nil
	}
	free := len(g.LeftMate) - pairs
	allowance, share := nearbyAdvance, len(g.Edges.To)/free*percent/100
	for row, col := range g.LeftMate {
		if col != none {
			continue
		}
		if allowance += share; len(g.Edges.Of(int32(row))) == 0 {
			continue
		}
		s.Queue = append(s.Queue[:0], int32(row))
		end, err := s.Run(w, g, allowance)
		if err != nil || end == none && s.Work > allowance {
			return false, err
		}
		if end != none {
			augment(s, g, end)
		}
	}
	return true, nil
}

// augment swaps the pairs along the path that ends at a free column, and
// unmarks the columns that this search entered.
func augment(s *bipartite.Search, g *bipartite.Graph, end int32) {
	for col := end; col != none; {
		row := s.From[col]
		next := g.LeftMate[row]
		g.Pair(row, col)
		col = next
	}
	// Each of those columns, the last included, is now the mate of a row in the queue.
	for _, row := range s.Queue {
		s.From[g.LeftMate[row]] = none
	}
}
