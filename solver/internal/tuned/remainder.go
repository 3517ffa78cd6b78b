package tuned

// What sweeps leave, as a graph of its own. The later stages keep numbers for every
// vertex and pass over them all, which is a waste if most are settled.
//
// Why it is correct: forced pairs and a maximum matching of the rest are a maximum together.
//
// What it costs: a pass over the edges left, which are half at most, so all the copies
// of copies together are no larger than the graph.

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// remainder is the rows that may yet get a mate.
type remainder struct {
	rows    []int32
	size    int          // of the rows and their edges together
	columns []columnBits // once marks the ends of those edges
}

// match makes g's matching a maximum.
func (r remainder) match(w *work.Watch, g *bipartite.Graph) error {
	var old []int32 // each column's number in g
	before := make([]int32, len(r.columns))
	for i, c := range r.columns {
		before[i] = int32(len(old))
		for free := c.once &^ c.taken; free != 0; free &= free - 1 {
			old = append(old, int32(i*64+bits.TrailingZeros64(free)))
		}
	}
	start, to, n := make([]int32, len(r.rows)+1), make([]int32, r.size), int32(0)
	for i, row := range r.rows {
		cols := g.Edges.Of(row)
		for _, col := range cols { // each is written down, and only a free one kept
			c, bit := &r.columns[col/64], uint32(col)%64
			free := c.once &^ c.taken
			to[n] = before[col/64] + int32(bits.OnesCount64(free&(1<<bit-1)))
			n += int32(free >> bit & 1)
		}
		start[i+1] = n
		if err := w.After(len(cols)); err != nil {
			return err
		}
	}
	rest := &bipartite.Graph{
		Edges:    bipartite.Lists{Start: start, To: to[:n]},
		LeftMate: work.Filled(nil, len(r.rows), none), RightMate: work.Filled(nil, len(old), none),
	}
	if err := new(Matcher).Match(w, rest, nil); err != nil {
		return err
	}
	for i, col := range rest.LeftMate {
		if col != none {
			g.Pair(r.rows[i], old[col])
		}
		if err := w.After(1); err != nil {
			return err
		}
	}
	return nil
}
