package solver

// Which cells can hold a bomb (the Dulmage-Mendelsohn decomposition). Draw an
// arrow from row A to row B if A has a cell in the column of B's bomb: A can
// move there if B moves on.
//
// Why it is correct: two optimal placements differ by chains of such moves, of
// three kinds. A chain starts at a free row and ends by taking some row's bomb
// away; or it ends at a free column; or it is a cycle. So a cell without a bomb
// can get one exactly if its row can be reached from a free row, or its arrow
// leads on to a free column, or its arrow lies on a cycle. With one more vertex,
// the hub, that stands for all free columns and has an arrow to every row, the
// second kind is a cycle too. An arrow lies on a cycle exactly if both its ends
// are in one strongly connected component.
//
// What it costs: two searches and one more pass over the edges, so linear.

import "context"

// Class says in how many optimal placements a cell holds a bomb.
type Class uint8

// The classes. A stone is Never.
const (
	Never Class = iota
	Sometimes
	Always
)

// Classes gives the class of every cell, in reading order.
func (s *Solution) Classes(ctx context.Context) ([]Class, error) {
	w, b := &watch{ctx: ctx}, s.board
	g, err := newGraph(w, b, s.bombs)
	if err != nil {
		return nil, err
	}
	found, _, err := searchAll(w, g)
	if err != nil {
		return nil, err
	}
	groups, err := groupRows(w, g, found.queue)
	if err != nil {
		return nil, err
	}
	classes := make([]Class, b.size())
	for row := range int32(g.rows()) {
		cols, held, stays := g.edges.of(row), g.rowMate[row], groups[row] != dispensable
		for _, col := range cols {
			if groups[row] == dispensable || groups[row] == groups.behind(g, col) {
				classes[b.index(g.cell(row, col))] = Sometimes
				stays = stays && col == held
			}
		}
		if stays {
			classes[b.index(g.cell(row, held))] = Always
		}
		if err := w.after(len(cols)); err != nil {
			return nil, err
		}
	}
	return classes, nil
}

// rowGroups has a number for each row, the same within a strongly connected component.
type rowGroups []int32

// The groups. The components that the hub is not in count down from firstCycle.
const (
	unvisited   = 0
	hub         = 1
	dispensable = -1 // free, or reached from a free row
	firstCycle  = -2
)

// behind gives the group that an arrow into a column leads to.
func (groups rowGroups) behind(g *graph, col int32) int32 {
	if holder := g.colMate[col]; holder != none {
		return groups[holder]
	}
	return hub
}

// groupRows finds the strongly connected components by Gabow's path-based
// search, starting from the hub. No arrow leads out of the dispensable rows, so
// they are set aside. While a row's component is still open, its number is its
// place among the open rows, counted from the hub.
func groupRows(w *watch, g *graph, dispensableRows []int32) (rowGroups, error) {
	groups := make(rowGroups, g.rows())
	for _, row := range dispensableRows {
		groups[row] = dispensable
	}
	path := make([]visit, 0, g.rows())
	open := make([]int32, 0, g.rows())
	firsts := append(make([]int32, 0, g.rows()+1), hub) // the first place of each open component
	enter := func(row int32) {
		path, open = append(path, g.visit(row)), append(open, row)
		groups[row] = hub + int32(len(open))
		firsts = append(firsts, groups[row])
	}
	leave := func(row int32) {
		path = path[:len(path)-1]
		if place := groups[row]; place == firsts[len(firsts)-1] {
			for _, member := range open[place-hub-1:] {
				groups[member] = firstCycle - row
			}
			open, firsts = open[:place-hub-1], firsts[:len(firsts)-1]
		}
	}
	for root := range int32(g.rows()) {
		if groups[root] == unvisited {
			enter(root)
		}
		for len(path) > 0 {
			last := &path[len(path)-1]
			if col := g.advance(last); col == none {
				leave(last.row)
			} else if place := groups.behind(g, col); place == unvisited {
				enter(g.colMate[col])
			} else if place >= hub {
				for firsts[len(firsts)-1] > place { // a cycle: the components on it are one
					firsts = firsts[:len(firsts)-1]
				}
			}
			if err := w.after(1); err != nil {
				return nil, err
			}
		}
	}
	for _, row := range open {
		groups[row] = hub
	}
	return groups, nil
}
