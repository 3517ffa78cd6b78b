// Package tuned finds a maximum matching fast, for boards and graphs alike. No
// one algorithm is fastest on every graph, so it runs three, the cheapest first.
//
// As in an adjacency matrix, a left vertex is a row here, and a right one a column.
package tuned

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const none = bipartite.None

// Matcher is the working memory of the stages. One that is used again allocates less.
type Matcher struct {
	edgesLeft []int32 // see matchScarcest
	search    bipartite.Search
	pusher    pusher
}

// Match makes g's empty matching a maximum. Given lines, it may number the
// vertices afresh, and moves their lines with them; given nil, it only reads g.Edges.
func (m *Matcher) Match(w *work.Watch, g *bipartite.Graph, lines *Lines) error {
	m.edgesLeft = work.Resized(m.edgesLeft, len(g.RightMate))
	if err := matchScarcest(w, g, m.edgesLeft); err != nil {
		return err
	}
	if finished, err := augmentNearby(w, g, &m.search); err != nil || finished {
		return err
	}
	if lines != nil && len(g.Edges.To) > cachedEdges {
		if err := m.pusher.renumber(w, g, lines); err != nil {
			return err
		}
	}
	return m.pusher.finish(w, g)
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
