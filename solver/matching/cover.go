package matching

// The proof (König's theorem). Search from all free left vertices of a maximum
// matching. From each pair, take the right end if the search entered that, and
// the left end if not: as many vertices as pairs.
//
// Why they touch every edge: if the search reached the edge's left end, it entered
// the right end, which has a mate or there would be an augmenting path; so that
// end is taken. If it did not, the left end has a mate that was not entered; so
// the left end is taken. No two pairs share a vertex, so no matching has more
// pairs than the cover has vertices.
//
// What it costs: linear in the graph.

import (
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// ErrNotMaximum is what Cover, HallSet and Classes give for a matching that has an augmenting path.
var ErrNotMaximum = errors.New("the matching is not a maximum")

// exhaust is search for a maximum matching, where it ends only when it has reached all that it can.
func (m *Matching) exhaust(w *work.Watch) (bipartite.Search, error) {
	found, end, err := m.search(w)
	if end != None {
		err = ErrNotMaximum
	}
	return found, err
}

// Cover is a smallest set of vertices that touches every edge.
type Cover struct{ mate, from []int32 }

// HasLeft tells whether a left vertex is in the cover.
func (c *Cover) HasLeft(left int32) bool { return c.mate[left] != None && !c.HasRight(c.mate[left]) }

// HasRight tells whether a right vertex is in the cover.
func (c *Cover) HasRight(right int32) bool { return c.from[right] != None }

// Cover gives a cover with one end of each pair.
func (m *Matching) Cover(ctx context.Context) (*Cover, error) {
	found, err := m.exhaust(work.NewWatch(ctx))
	if err != nil {
		return nil, err
	}
	return &Cover{m.g.LeftMate, found.From}, nil
}

// HallSet shows why some left vertices stay free (Hall's theorem). It gives those
// outside the cover and all their neighbours, both in order. The neighbours are
// too few by one for each free vertex. If none is free, both lists are empty.
func (m *Matching) HallSet(ctx context.Context) (lefts, neighbours []int32, err error) {
	cover, err := m.Cover(ctx)
	if err != nil {
		return nil, nil, err
	}
	w := work.NewWatch(ctx)
	for v := range int32(max(len(m.g.LeftMate), len(m.g.RightMate))) {
		if int(v) < len(m.g.LeftMate) && !cover.HasLeft(v) {
			lefts = append(lefts, v)
		}
		if int(v) < len(m.g.RightMate) && cover.HasRight(v) {
			neighbours = append(neighbours, v)
		}
		if err := w.After(1); err != nil {
			return nil, nil, err
		}
	}
	return lefts, neighbours, nil
}
