package bipartite

import "github.com/bombgrid/bombgrid/solver/internal/work"

// Search looks for an augmenting path, breadth first. From a left vertex it steps
// over any edge to a right one, and from there to that one's mate, until it comes
// to a free right vertex. None is entered twice, so it is linear.
type Search struct {
	From  []int32 // the left vertex from which each right one was entered, or None
	Queue []int32 // the left vertices reached, nearest first
	Work  int     // edges looked at so far
}

// Reset readies the search for a graph.
func (s *Search) Reset(g *Graph) {
	s.From, s.Queue, s.Work = work.Filled(s.From, len(g.RightMate), None), work.Resized(s.Queue, len(g.LeftMate))[:0], 0
}

// Run searches from the free vertices in s.Queue, and gives the nearest free right
// vertex. It gives None if there is no such vertex, or once s.Work has passed limit.
func (s *Search) Run(w *work.Watch, g *Graph, limit int) (int32, error) {
	for i := 0; i < len(s.Queue) && s.Work <= limit; i++ {
		left := s.Queue[i]
		neighbours := g.Edges.Of(left)
		s.Work += len(neighbours)
		if err := w.After(1 + len(neighbours)); err != nil {
			return None, err
		}
		for _, right := range neighbours {
			if s.From[right] != None {
				continue
			}
			s.From[right] = left
			if g.RightMate[right] == None {
				return right, nil
			}
			s.Queue = append(s.Queue, g.RightMate[right])
		}
	}
	return None, nil
}
