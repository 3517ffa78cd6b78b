package tuned

// Forced moves in bulk. A sweep visits the free rows in order. A row takes a free
// column if that is its only one, or if no other row was left with an edge to it.
// It reads the lists from end to end and keeps three bits for a column, so it
// hardly waits for memory. It settles nearly all of a sparse graph.
//
// Why it is correct: every move is forced, as in chains.go. What the last sweep
// counted may be too much by now, which can put off a move but never invent one.
//
// What it costs: sweeps go on only while each settles a share of the rows and their
// edges that are left, so the total is linear.

import (
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

const (
	sweepGain   = 6  // a sweep must shrink the next by 1 part in so many
	rowsPerLeaf = 16 // with more rows than this for each vertex with one edge, not even the first will
)

// columnBits has a bit for each of 64 columns in each word.
type columnBits struct {
	taken       uint64
	wanted      uint64 // by two rows or more, after the last sweep
	once, twice uint64 // how often this sweep has kept a row with an edge to it
}

// sweepForced adds to g's empty matching, and gives what is left. It needs a number of its own for each row.
func sweepForced(w *work.Watch, g *bipartite.Graph, rows []int32) (remainder, error) {
	columns := make([]columnBits, len(g.RightMate)/64+1)
	for cols := range slices.Chunk(g.Edges.To, work.WatchEvery) {
		want(cols, columns)
		if err := w.After(len(cols)); err != nil {
			return remainder{}, err
		}
	}
	left, leaves := everyRow(g, rows, columns)
	if leaves*rowsPerLeaf < len(left.rows) {
		return left, nil
	}
	for last := tooMany; ; {
		for i, c := range columns {
			columns[i] = columnBits{taken: c.taken, wanted: c.twice}
		}
		rows, next := left.rows, 0
		left = remainder{rows: rows[:0], columns: columns}
		for _, row := range rows {
			cols := g.Edges.Of(row)
			switch best, free := leastWanted(cols, columns); {
			case free == 1 || best.score() == 0:
				col := uint32(best.col())
				g.Pair(row, best.col())
				columns[col/64].taken |= 1 << (col % 64)
			case free > 1:
				left.rows, next = append(left.rows, row), next+1+len(cols)
				left.count(free)
				want(cols, columns)
			}
			if err := w.After(1 + len(cols)); err != nil {
				return remainder{}, err
			}
		}
		if next == 0 || last-next <= (last+len(columns))/sweepGain {
			return left, nil
		}
		last = next
	}
}

// want counts edges to their columns.
func want(cols []int32, columns []columnBits) {
	for _, col := range cols {
		c, bit := &columns[uint32(col)/64], uint64(1)<<(uint32(col)%64)
		c.once, c.twice = c.once|bit, c.twice|c.once&bit
	}
}

// everyRow gives the rows that have edges, and counts the vertices that have just one.
func everyRow(g *bipartite.Graph, rows []int32, columns []columnBits) (left remainder, leaves int) {
	for _, c := range columns {
		leaves += bits.OnesCount64(c.once &^ c.twice)
	}
	var n, overOne, overTwo int // the rows with edges, and with more than so many
	from := int32(0)
	for row, to := range g.Edges.Start[1:] {
		rows[n], n = int32(row), n+int(min(to-from, 1))
		overOne, overTwo = overOne+int(uint32(1+from-to)>>31), overTwo+int(uint32(2+from-to)>>31)
		from = to
	}
	return remainder{rows[:n], n - overTwo, len(g.Edges.To), n == overOne, columns}, leaves + n - overOne
}

// leastWanted counts a row's free columns and gives one of them, with a score of 0 if no other row wants it.
//
//go:noinline
func leastWanted(cols []int32, columns []columnBits) (best candidate, free int) {
	best, free = noCandidate, len(cols)
	for _, col := range cols {
		c, bit := &columns[uint32(col)/64], uint32(col)%64
		taken := c.taken >> bit & 1
		best, free = min(best, newCandidate(int32(taken<<1|c.wanted>>bit&1), col)), free-int(taken)
	}
	return best, free
}
