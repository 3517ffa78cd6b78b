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

// manyLeaves is a number of chains that, if they all end at once, shows that forced moves will not pay on the other side either.
const manyLeaves = 256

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
	m.edgesLeft = work.Resized(m.edgesLeft, len(g.RightMate))
	if lines == nil && len(g.Edges.To) > smallGraph {
		return m.matchLarge(w, g)
	}
	if err := countByColumn(w, g, m.edgesLeft); err != nil {
		return err
	}
	if finished, err := m.guess(w, g, localAllowance); err != nil || finished {
		return err
	}
	if lines != nil && len(g.Edges.To) > cachedEdges {
		if err := m.pusher.renumber(w, g, lines); err != nil {
			return err
		}
	}
	return m.Enlarge(w, g)
}

// Enlarge makes any matching a maximum.
func (m *Matcher) Enlarge(w *work.Watch, g *bipartite.Graph) error {
	if err := m.pusher.listByColumn(w, g); err != nil {
		return err
	}
	return m.pusher.finish(w, g)
}

// guess adds to a matching of forced pairs, mends it where that is cheap, and tells whether it is now a maximum.
func (m *Matcher) guess(w *work.Watch, g *bipartite.Graph, allowance int) (finished bool, _ error) {
	startNearby(g, &m.search)
	if err := matchScarcest(w, g, m.edgesLeft); err != nil {
		return false, err
	}
	return augmentNearby(w, g, &m.search, allowance)
}

// matchLarge starts with the stages that a board has had already, on its bits.
func (m *Matcher) matchLarge(w *work.Watch, g *bipartite.Graph) error {
	finished, err := greedy(w, g)
	if finished {
		m.search.Reset(g)
		finished, err = augmentNearby(w, g, &m.search, localAllowance)
	}
	if err != nil || finished {
		return err
	}
	g.LeftMate, g.RightMate = work.Filled(g.LeftMate, len(g.LeftMate), none), work.Filled(g.RightMate, len(g.RightMate), none)
	if len(g.Edges.To) <= denseDegree*max(len(g.LeftMate), len(g.RightMate)) {
		return m.matchSparse(w, g)
	}
	if err := countByColumn(w, g, m.edgesLeft); err != nil {
		return err
	}
	return m.guessAndPush(w, g)
}

func (m *Matcher) guessAndPush(w *work.Watch, g *bipartite.Graph) error {
	if finished, err := m.guess(w, g, 0); err != nil || finished { // searches wander, or greedy would have served
		return err
	}
	return m.Enlarge(w, g)
}

// matchSparse applies both rules of Karp and Sipser, to either side, before it makes any guess.
func (m *Matcher) matchSparse(w *work.Watch, g *bipartite.Graph) error {
	m.search.Queue = work.Resized(m.search.Queue, len(g.LeftMate))
	left, err := sweepForced(w, g, m.search.Queue)
	if err != nil || len(left.rows) == 0 {
		return err
	}
	if left.joins() {
		return left.match(w, g)
	}
	if leaves, before := left.leafColumns(), g.Count(); leaves > 0 {
		if err := m.peeler.peel(w, g, left.rows); err != nil || !left.anyFree(g) {
			return err
		}
		if leaves >= manyLeaves && g.Count()-before < 3*leaves {
			for col, t := range m.peeler.tallies {
				m.edgesLeft[col] = t.count
			}
			return m.guessAndPush(w, g)
		}
	}
	return m.matchTurned(w, g, &left)
}

// matchTurned applies the rules to the graph turned round, in the lists that push-relabel needs anyway.
func (m *Matcher) matchTurned(w *work.Watch, g *bipartite.Graph, left *remainder) error {
	if err := m.pusher.listByColumn(w, g); err != nil {
		return err
	}
	turned := &bipartite.Graph{Edges: m.pusher.byColumn, LeftMate: g.RightMate, RightMate: g.LeftMate}
	right := remainder{rows: freeWithEdges(turned, work.Resized(m.pusher.queue, len(g.RightMate)+1))}
	if m.pusher.queue = right.rows; !left.noLeafRow {
		if err := m.peeler.peel(w, turned, right.rows); err != nil || !left.anyFree(g) || !right.anyFree(turned) {
			return err
		}
	}
	if err := right.recount(w, turned, &g.Edges, m.edgesLeft); err != nil {
		return err
	}
	if right.joins() {
		return right.match(w, turned)
	}
	if finished, err := m.guess(w, g, 0); err != nil || finished {
		return err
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
