package tuned

// What forced moves leave, as a smaller graph of its own (the second rule of Karp and Sipser).
// Settled vertices are left out. So is a row with just two columns, and those two become
// one. Such rows join the columns into trees, and each tree is a column of the new graph.
//
// Why it is correct: a tree has one column more than it has rows. Whichever column
// another row takes, chains of forced moves give all the tree's rows a mate among
// the others. And a matching that takes two of its columns leaves one of those rows free.
//
// What it costs: a few passes over the edges left. It is used only where a share of the
// rows have two columns, and each of those goes or soon will, so the total is nearly linear.

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	rowsPerJoin = 4 // with more rows than this for each that has two columns, the smaller graph does not pay
	// Two trees of so many columns stay apart. Each is then unravelled by a chain of its
	// own, and many chains wait for memory together, where one would wait at every step.
	largeTree = 64
)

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

// join makes two columns' trees one, and tells whether it did.
func (f forest) join(a, b int32) bool {
	if a, b = f.root(a), f.root(b); a == b || max(f[a], f[b]) <= -largeTree {
		return false
	} else if f[a] > f[b] {
		a, b = b, a
	}
	f[a], f[b] = f[a]+f[b], a
	return true
}

// number replaces each column's parent by minus one minus the number of its tree, and counts
// the trees. It passes over the columns that are taken or have no edge.
func (f forest) number(w *work.Watch, columns []columnBits) (trees int32, _ error) {
	for col, parent := range f {
		c := &columns[col/64]
		isRoot := int32((c.once&^c.taken)>>(col%64)) & 1 & (parent >> 31)
		f[col] = parent&(isRoot-1) | ^trees&-isRoot
		trees += isRoot
	}
	for col := range f {
		f[col] = f[f.root(int32(col))]
		if err := w.After(1); err != nil {
			return 0, err
		}
	}
	return trees, nil
}

// joins tells whether match would pay.
func (r *remainder) joins() bool { return r.narrow*rowsPerJoin >= len(r.rows) }

// match makes g's matching a maximum.
func (r *remainder) match(w *work.Watch, g *bipartite.Graph) error {
	var p peeler
	p.tallies, p.leaves = make([]tally, len(g.RightMate)), make([]int32, len(g.RightMate)+1)
	clear(p.tallies) // a new page that is read before it is written faults twice
	trees := forest(work.Filled(p.leaves, len(g.RightMate), -1))
	if err := r.plant(w, g, trees, &p); err != nil {
		return err
	}
	rest, via, err := r.graph(w, g, trees)
	if err != nil {
		return err
	}
	if err := new(Matcher).Match(w, rest, nil); err != nil {
		return err
	}
	for i, tree := range rest.LeftMate {
		if k := slices.Index(rest.Edges.Of(int32(i)), tree); k >= 0 {
			col := via[int(rest.Edges.Start[i])+k]
			g.Pair(r.rows[i], col)
			p.tallies[col].count = taken
		}
		if err := w.After(1 + len(rest.Edges.Of(int32(i)))); err != nil {
			return err
		}
	}
	return p.unravel(w, g)
}

// link is a row with two free columns.
type link struct{ row, a, b int32 }

// plant joins trees, tallies the rows that do so, and leaves the others in r.
func (r *remainder) plant(w *work.Watch, g *bipartite.Graph, trees forest, p *peeler) error {
	others, links := r.rows[:0], make([]link, 0, batchSize)
	for rows := range slices.Chunk(r.rows, batchSize) {
		cost := 0
		for _, row := range rows {
			cols := g.Edges.Of(row)
			var free [4]int32
			n := 0
			for k := 0; k < len(cols) && n < 3; k++ {
				free[n] = cols[k]
				n += 1 - r.takenBit(cols[k])
			}
			if cost += listCost + len(cols); n == 2 {
				links = append(links, link{row, free[0], free[1]})
			} else if n > 0 {
				others = append(others, row)
			}
		}
		var sum int32
		for _, l := range links { // as a batch does
			sum += trees[max(trees[l.a], 0)] + trees[max(trees[l.b], 0)] + p.tallies[l.a].count + p.tallies[l.b].count
		}
		for _, l := range links {
			if trees.join(l.a, l.b) {
				p.tallies[l.a], p.tallies[l.b] = p.tallies[l.a].with(1, l.row, l.b), p.tallies[l.b].with(1, l.row, l.a)
				r.edges -= 2
			} else {
				others = append(others, l.row)
			}
		}
		p.fetched, links = sum, links[:0]
		if err := w.After(cost); err != nil {
			return err
		}
	}
	r.rows = others
	return nil
}

// graph joins the rows to the trees of their free columns, once each. It also gives the column behind each edge.
func (r *remainder) graph(w *work.Watch, g *bipartite.Graph, trees forest) (_ *bipartite.Graph, via []int32, _ error) {
	start, via, n := make([]int32, len(r.rows)+1), make([]int32, r.edges+1), 0
	for i, row := range r.rows {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			via[n] = col
			n += 1 - r.takenBit(col)
		}
		start[i+1] = int32(n)
		if err := w.After(listCost + len(cols)); err != nil {
			return nil, nil, err
		}
	}
	count, err := trees.number(w, r.columns)
	if err != nil {
		return nil, nil, err
	}
	to := make([]int32, n)
	for k, col := range via[:n] {
		to[k] = ^trees[col]
		if err := w.After(1); err != nil {
			return nil, nil, err
		}
	}
	lastRow, from, kept := work.Filled(nil, int(count), none), int32(0), int32(0)
	for i, end := range start[1:] {
		for k := from; k < end; k++ {
			if tree := to[k]; lastRow[tree] != int32(i) {
				lastRow[tree], to[kept], via[kept] = int32(i), tree, via[k]
				kept++
			}
		}
		if err := w.After(listCost + int(end-from)); err != nil {
			return nil, nil, err
		}
		from, start[i+1] = end, kept
	}
	return &bipartite.Graph{
		Edges:    bipartite.Lists{Start: start, To: to[:kept]},
		LeftMate: work.Filled(nil, len(r.rows), none), RightMate: work.Filled(lastRow, len(lastRow), none),
	}, via, nil
}

// unravel is peel for the rows in trees. It takes the oldest leaves first, so that the chains take turns.
func (p *peeler) unravel(w *work.Watch, g *bipartite.Graph) error {
	p.findLeaves()
	tallies, leaves, n := p.tallies, p.leaves[:cap(p.leaves)], len(p.leaves)
	for done := 0; done < n; {
		turn := leaves[done:min(done+batchSize, n)]
		done += len(turn)
		var sum int32
		for _, col := range turn { // as a batch does
			sum += tallies[tallies[col].next].count
		}
		for _, col := range turn {
			if t := tallies[col]; t.count == 1 {
				g.Pair(t.row, col)
				other := tallies[t.next].with(-1, t.row, col)
				tallies[t.next], leaves[n] = other, t.next
				n += other.leaf()
			}
		}
		p.fetched = sum
		if err := w.After(listCost * len(turn)); err != nil {
			return err
		}
	}
	return nil
}
