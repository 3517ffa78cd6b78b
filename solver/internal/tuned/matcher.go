// Package tuned finds a maximum matching fast, for boards and graphs alike. No
// one algorithm is fastest on every graph, so it runs several, the cheapest first.
//
// As in an adjacency matrix, a left vertex is a row here, and a right one a column.
package tuned

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const none = bipartite.None

// smallGraph is a number of edges up to which any first matching is soon mended, so that no shortcut pays.
const smallGraph = 1 << 14

// denseDegree is a mean number of edges for a vertex from which too few moves are forced to look for them.
const denseDegree = 6

// Matcher is the working memory of the stages. One that is used again allocates less.
type Matcher struct {
	edgesLeft []int32 // see matchScarcest
	peeler    peeler
	search    bipartite.Search
	pusher    pusher
}

// Match makes g's empty matching a maximum. Given lines, it may number the
// vertices afresh, and moves their lines with them; given nil, it only reads g.Edges.
func (m *Matcher) Match(w *work.Watch, g *bipartite.Graph, lines *Lines) error {
	m.edgesLeft = work.Resized(m.edgesLeft, len(g.RightMate)+1)[:len(g.RightMate)]
	allowance := localAllowance
	if lines == nil && len(g.Edges.To) > smallGraph {
		if finished, err := m.shortcuts(w, g); err != nil || finished {
			return err
		}
		allowance = 0 // searches wander, or greedy would have served
	} else if err := countByColumn(w, g, m.edgesLeft); err != nil {
		return err
	}
	startNearby(g, &m.search)
	if err := matchScarcest(w, g, m.edgesLeft); err != nil {
		return err
	}
	if finished, err := augmentNearby(w, g, &m.search, allowance); err != nil || finished {
		return err
	}
	if lines != nil && len(g.Edges.To) > cachedEdges {
		if err := m.pusher.renumber(w, g, lines); err != nil {
			return err
		}
	}
	return m.pusher.finish(w, g)
}

// Enlarge makes any matching a maximum.
func (m *Matcher) Enlarge(w *work.Watch, g *bipartite.Graph) error { return m.pusher.finish(w, g) }

// shortcuts runs the stages that a board has had already, on its bits.
// It either finishes the matching or readies it for matchScarcest.
func (m *Matcher) shortcuts(w *work.Watch, g *bipartite.Graph) (finished bool, err error) {
	fits, err := greedy(w, g)
	if fits {
		m.search.Reset(g)
		finished, err = augmentNearby(w, g, &m.search, localAllowance)
	}
	if err != nil || finished {
		return finished, err
	}
	g.LeftMate, g.RightMate = work.Filled(g.LeftMate, len(g.LeftMate), none), work.Filled(g.RightMate, len(g.RightMate), none)
	if len(g.Edges.To) > denseDegree*max(len(g.LeftMate), len(g.RightMate)) {
		return false, countByColumn(w, g, m.edgesLeft)
	}
	m.search.Queue = work.Resized(m.search.Queue, len(g.LeftMate))
	left, err := sweepForced(w, g, m.search.Queue)
	if err != nil || len(left.rows) == 0 {
		return true, err
	}
	if left.size > len(g.Edges.To)/2 {
		return false, m.peeler.peel(w, g, left.rows, m.edgesLeft)
	}
	// If no row has over two columns, chains settle all but the cycles, for less than trees would cost.
	if left.size == 0 {
		if err := m.peeler.peel(w, g, left.rows, m.edgesLeft); err != nil {
			return false, err
		}
		if left.dropMatched(g); len(left.rows) == 0 {
			return true, nil
		}
	}
	return true, left.match(w, g, m.edgesLeft)
}

// countByColumn sets counts to the number of edges in each column.
func countByColumn(w *work.Watch, g *bipartite.Graph, counts []int32) error {
	clear(counts)
	for cols := range slices.Chunk(g.Edges.To, work.WatchEvery) {
		for _, col := range cols {
			counts[col]++
		}
		if err := w.After(len(cols)); err != nil {
			return err
		}
	}
	return nil
}
