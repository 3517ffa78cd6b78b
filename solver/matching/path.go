package matching

// One more pair. A matching that falls short has an augmenting path, and a
// breadth-first search from all free left vertices at once finds a shortest one.
//
// Why no other way is shorter: wherever a larger matching differs from this
// one, the difference holds an augmenting path, and so at least as many moves.
//
// What it costs: linear in the graph.

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// Move is one link of an augmenting path: an edge joins the matching.
type Move struct {
	Add    Edge
	Pushes int32 // the left vertex that loses Add.Right and moves next, or None on the last move
}

// Path is an augmenting path. It can have millions of moves, so it stays in the search's memory.
type Path struct {
	rights       []int32 // from the last move to the first
	from, holder []int32 // for each right vertex, its mate after the moves and before
}

// Len is the number of moves.
func (p *Path) Len() int { return len(p.rights) }

// At gives the i-th move, counted from 0.
func (p *Path) At(i int) Move {
	right := p.rights[len(p.rights)-1-i]
	return Move{Edge{p.from[right], right}, p.holder[right]}
}

// AugmentingPath gives the fewest moves that add a pair to m: none if it is a maximum.
func (m *Matching) AugmentingPath(ctx context.Context) (*Path, error) {
	w := work.NewWatch(ctx)
	found, end, err := m.search(w)
	if err != nil {
		return nil, err
	}
	rights := found.Queue[:0]
	for right := end; right != None; right = m.g.LeftMate[found.From[right]] {
		rights = append(rights, right)
		if err := w.After(1); err != nil {
			return nil, err
		}
	}
	return &Path{rights, found.From, m.g.RightMate}, nil
}

// search starts from every free left vertex at once, and ends at the nearest free right one, or None.
func (m *Matching) search(w *work.Watch) (found bipartite.Search, end int32, err error) {
	if err := w.Look(); err != nil {
		return found, None, err
	}
	found.Reset(&m.g)
	found.Queue = bipartite.AppendFree(found.Queue, m.g.LeftMate)
	end, err = found.Run(w, &m.g, len(m.g.Edges.To))
	return found, end, err
}
