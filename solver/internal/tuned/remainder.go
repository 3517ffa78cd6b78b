package tuned

// What sweeps leave, as a smaller graph of its own (the second rule of Karp and Sipser).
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
	"math/bits"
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

// remainder is the rows that may yet get a mate.
type remainder struct {
	rows          []int32
	narrow, edges int // how many of them have at most two free columns, and how many edges all have to those
	columns       []columnBits
}

// count counts a row that has so many free columns.
func (r *remainder) count(free int) {
	r.narrow += int(uint(free-3) >> (bits.UintSize - 1))
	r.edges += free
}

// joins tells whether match would pay.
func (r *remainder) joins() bool { return r.narrow*rowsPerJoin >= len(r.rows) }

// hasLeaf tells whether a free column has just one edge.
func (r *remainder) hasLeaf() bool {
	return slices.ContainsFunc(r.columns, func(c columnBits) bool { return c.once&^c.twice&^c.taken != 0 })
}

func (r *remainder) takenBit(col int32) int {
	return int(r.columns[uint32(col)/64].taken >> (uint32(col) % 64) & 1)
}

func takenColumns(g *bipartite.Graph) []columnBits {
	columns := make([]columnBits, len(g.RightMate)/64+1)
	for col, mate := range g.RightMate {
		columns[col/64].taken |= uint64(^uint32(mate)>>31) << (col % 64)
	}
	return columns
}

// dropMatched takes out the rows that have found a mate.
func (r *remainder) dropMatched(g *bipartite.Graph) {
	r.rows = slices.DeleteFunc(r.rows, func(row int32) bool { return g.LeftMate[row] != none })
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

// match makes g's matching a maximum.
func (r *remainder) match(w *work.Watch, g *bipartite.Graph) error {
	var p peeler
	p.tallies, p.leaves = make([]tally, len(g.RightMate)), make([]int32, len(g.RightMate)+1)
	trees := forest(work.Filled(p.leaves, len(g.RightMate), -1))
	if err := r.plant(w, g, trees, p.tallies); err != nil {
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

// plant joins trees, tallies the rows that do so, and leaves the others in r.
func (r *remainder) plant(w *work.Watch, g *bipartite.Graph, trees forest, tallies []tally) error {
	others := r.rows[:0]
	for _, row := range r.rows {
		cols := g.Edges.Of(row)
		var free [4]int32
		n := 0
		for k := 0; k < len(cols) && n < 3; k++ {
			free[n] = cols[k]
			n += 1 - r.takenBit(cols[k])
		}
		if a, b := free[0], free[1]; n == 2 && trees.join(a, b) {
			tallies[a], tallies[b] = tallies[a].with(1, row, b), tallies[b].with(1, row, a)
			r.edges -= 2
		} else if n > 0 {
			others = append(others, row)
		}
		if err := w.After(listCost + len(cols)); err != nil {
			return err
		}
	}
	r.rows = others
	return nil
}

// graph joins the rows to the trees of their free columns, once each. It also gives the column behind each edge.
func (r *remainder) graph(w *work.Watch, g *bipartite.Graph, trees forest) (_ *bipartite.Graph, via []int32, _ error) {
	start, to, via := make([]int32, 1, len(r.rows)+1), make([]int32, 0, r.edges), make([]int32, 0, r.edges)
	lastRow := make([]int32, 0, min(len(trees), r.edges)) // by a tree's number
	const unnumbered = -tooMany                           // a root's number is kept below this, in place of its size
	for _, row := range r.rows {
		cols := g.Edges.Of(row)
		for _, col := range cols {
			if r.takenBit(col) != 0 {
				continue
			}
			root := trees.root(col)
			if trees[root] > unnumbered {
				trees[root], lastRow = unnumbered-int32(len(lastRow)), append(lastRow, none)
			}
			if tree := unnumbered - trees[root]; lastRow[tree] != row {
				lastRow[tree], to, via = row, append(to, tree), append(via, col)
			}
		}
		start = append(start, int32(len(to)))
		if err := w.After(listCost + len(cols)); err != nil {
			return nil, nil, err
		}
	}
	return &bipartite.Graph{
		Edges:    bipartite.Lists{Start: start, To: to},
		LeftMate: work.Filled(nil, len(r.rows), none), RightMate: work.Filled(lastRow, len(lastRow), none),
	}, via, nil
}

// unravel is peel for the rows in trees. The chains take turns, so that none waits for its own last step.
func (p *peeler) unravel(w *work.Watch, g *bipartite.Graph) error {
	p.findLeaves()
	tallies, leaves, n := p.tallies, p.leaves[:cap(p.leaves)], len(p.leaves)
	for i := 0; i < n; i++ {
		col := leaves[i]
		if t := tallies[col]; t.count == 1 {
			g.Pair(t.row, col)
			other := tallies[t.next].with(-1, t.row, col)
			tallies[t.next], leaves[n] = other, t.next
			n += other.leaf()
		}
		if err := w.After(listCost); err != nil {
			return err
		}
	}
	return nil
}
