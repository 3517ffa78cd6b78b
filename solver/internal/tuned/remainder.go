package tuned

// What sweeps leave, as a smaller graph of its own (the second rule of Karp and Sipser).
// Settled vertices are left out. So is a row with just two columns, and those two become
// one. Such rows join the columns into trees, and each tree is a column of the new graph.
//
// Why it is correct: a tree has one column more than it has rows. Whichever column
// another row takes, chains of forced moves give all the tree's rows a mate among
// the others. And a matching that takes two of its columns leaves one of those rows free.
//
// What it costs: a few passes over the edges left. Each copy has at most three quarters
// of the edges before it, so the total is nearly linear.

import (
	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// remainder is the rows that may yet get a mate.
type remainder struct {
	rows    []int32
	size    int // of those with more than two free columns, and their edges
	columns []columnBits
}

func (r remainder) isFree(col int32) bool { return r.columns[col/64].taken>>(col%64)&1 == 0 }

// dropMatched takes out the rows that have found a mate, and their columns.
func (r *remainder) dropMatched(g *bipartite.Graph) {
	free := r.rows[:0]
	for _, row := range r.rows {
		if col := g.LeftMate[row]; col == none {
			free = append(free, row)
		} else {
			r.columns[col/64].taken |= 1 << (col % 64)
		}
	}
	r.rows = free
}

// forest gives each column's parent, or for a root minus the size of its tree.
type forest []int32

func (f forest) root(col int32) int32 {
	for f[col] >= 0 {
		if above := f[f[col]]; above >= 0 {
			f[col] = above
		}
		col = f[col]
	}
	return col
}

// join makes two columns' trees one, and tells whether they were two.
func (f forest) join(a, b int32) bool {
	if a, b = f.root(a), f.root(b); a == b {
		return false
	} else if f[a] > f[b] {
		a, b = b, a
	}
	f[a], f[b] = f[a]+f[b], a
	return true
}

// match makes g's matching a maximum. It needs a number of its own for each column, and room for one more.
func (r remainder) match(w *work.Watch, g *bipartite.Graph, memory []int32) error {
	trees := forest(work.Filled(memory, len(g.RightMate), -1))
	joining, others, err := r.plant(w, g, trees)
	if err != nil {
		return err
	}
	rest, roots, err := r.graph(w, g, trees, others)
	if err != nil {
		return err
	}
	if err := new(Matcher).Match(w, rest, nil); err != nil {
		return err
	}
	for i, tree := range rest.LeftMate {
		cols := g.Edges.Of(others[i])
		for k := 0; tree != none && g.LeftMate[others[i]] == none; k++ {
			if trees.root(cols[k]) == roots[tree] {
				g.Pair(others[i], cols[k])
			}
		}
		if err := w.After(len(cols)); err != nil {
			return err
		}
	}
	return new(peeler).peel(w, g, joining, memory)
}

// plant parts the rows into those that join two trees, which it does, and the others.
func (r remainder) plant(w *work.Watch, g *bipartite.Graph, trees forest) (joining, others []int32, _ error) {
	joining, others = r.rows[:0], make([]int32, 0, len(r.rows))
	for _, row := range r.rows {
		cols := g.Edges.Of(row)
		var free [3]int32
		n := 0
		for k := 0; k < len(cols) && n < len(free); k++ {
			if free[n] = cols[k]; r.isFree(cols[k]) {
				n++
			}
		}
		if n == 2 && trees.join(free[0], free[1]) {
			joining = append(joining, row)
		} else {
			others = append(others, row)
		}
		if err := w.After(listCost + len(cols)); err != nil {
			return nil, nil, err
		}
	}
	return joining, others, nil
}

// graph joins some rows to the trees of their free columns, once each. It also gives each tree's root.
func (r remainder) graph(w *work.Watch, g *bipartite.Graph, trees forest, rows []int32) (_ *bipartite.Graph, roots []int32, _ error) {
	start, to := make([]int32, 1, len(rows)+1), make([]int32, 0, r.size+len(rows))
	number := work.Filled(nil, len(trees), none) // by root
	var lastRow []int32                          // by number
	for _, row := range rows {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			if !r.isFree(col) {
				continue
			}
			root := trees.root(col)
			if number[root] == none {
				number[root], roots, lastRow = int32(len(roots)), append(roots, root), append(lastRow, none)
			}
			if tree := number[root]; lastRow[tree] != row {
				lastRow[tree], to = row, append(to, tree)
			}
		}
		start = append(start, int32(len(to)))
		if err := w.After(listCost + len(cols)); err != nil {
			return nil, nil, err
		}
	}
	return &bipartite.Graph{
		Edges:    bipartite.Lists{Start: start, To: to},
		LeftMate: work.Filled(nil, len(rows), none), RightMate: work.Filled(nil, len(roots), none),
	}, roots, nil
}
