package solver

// search looks for an augmenting path, breadth first. From a row it steps over
// any cell to a column, and from a column over its bomb to a row, until it
// comes to a free column. No column is entered twice, so it is linear.
type search struct {
	from  []int32 // the row from which each column was entered, or none
	queue []int32 // the rows reached, nearest first
	work  int     // edges looked at so far
}

// reset readies the search for a graph.
func (s *search) reset(g *graph) {
	s.from, s.queue, s.work = filled(s.from, g.cols(), none), resized(s.queue, g.rows())[:0], 0
}

// run searches from the free rows in s.queue, and gives the nearest free column.
// It gives none if there is no such column, or once s.work has passed limit.
func (s *search) run(w *watch, g *graph, limit int) (int32, error) {
	for i := 0; i < len(s.queue) && s.work <= limit; i++ {
		row := s.queue[i]
		cols := g.edges.of(row)
		s.work += len(cols)
		if err := w.after(len(cols)); err != nil {
			return none, err
		}
		for _, col := range cols {
			if s.from[col] != none {
				continue
			}
			s.from[col] = row
			if g.colMate[col] == none {
				return col, nil
			}
			s.queue = append(s.queue, g.colMate[col])
		}
	}
	return none, nil
}

// searchAll searches from every free row at once, and gives the nearest free column, or none.
func searchAll(w *watch, g *graph) (*search, int32, error) {
	s := new(search)
	s.reset(g)
	s.queue = appendFree(s.queue, g.rowMate)
	end, err := s.run(w, g, len(g.edges.to))
	return s, end, err
}
