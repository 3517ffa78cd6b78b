package tuned

import (
	"math/bits"
	"slices"

	"github.com/bombgrid/bombgrid/solver/internal/bipartite"
	"github.com/bombgrid/bombgrid/solver/internal/work"
)

// remainder is the rows that may yet get a mate, and what tells which stage will pay on them.
type remainder struct {
	rows          []int32
	narrow, edges int  // how many of them have at most two free columns, and how many edges all have to those
	noLeafRow     bool // it is certain that none has just one
	columns       []columnBits
}

// count counts a row that has so many free columns.
func (r *remainder) count(free int) {
	r.narrow += int(uint(free-3) >> (bits.UintSize - 1))
	r.edges += free
}

// leafColumns counts the free columns that have just one edge.
func (r *remainder) leafColumns() (n int) {
	for _, c := range r.columns {
		n += bits.OnesCount64(c.once &^ c.twice &^ c.taken)
	}
	return n
}

func (r *remainder) anyFree(g *bipartite.Graph) bool {
	return slices.ContainsFunc(r.rows, func(row int32) bool { return g.LeftMate[row] == none })
}

func (r *remainder) takenBit(col int32) int {
	return int(r.columns[uint32(col)/64].taken >> (uint32(col) % 64) & 1)
}

// freeWithEdges lists the free rows that have edges, in memory with room for every row.
func freeWithEdges(g *bipartite.Graph, rows []int32) []int32 {
	n := int32(0)
	for row, mate := range g.LeftMate {
		rows[n] = int32(row)
		n += min(g.Edges.Start[row+1]-g.Edges.Start[row], 1) & (mate >> 31) // none is the only negative value
	}
	return rows[:n]
}

// recount fills in the rest of a remainder that has only its rows, and drops those that are settled. It
// leaves the count of each row's free columns in edgesLeft, as matchScarcest takes it on the graph turned round.
func (r *remainder) recount(w *work.Watch, g *bipartite.Graph, byColumn *bipartite.Lists, edgesLeft []int32) error {
	for row, mate := range g.LeftMate {
		edgesLeft[row] = max(g.Edges.Start[row+1]-g.Edges.Start[row], taken&^(mate>>31))
	}
	r.columns = make([]columnBits, len(g.RightMate)/64+1)
	for col, mate := range g.RightMate {
		c, rows := &r.columns[col/64], byColumn.Of(int32(col))
		if c.once |= uint64(min(len(rows), 1)) << (col % 64); mate == none {
			continue
		}
		c.taken |= 1 << (col % 64)
		for _, row := range rows {
			edgesLeft[row]--
		}
		if err := w.After(1 + len(rows)); err != nil {
			return err
		}
	}
	kept := r.rows[:0]
	for _, row := range r.rows {
		if free := edgesLeft[row]; free > 0 && free < tooMany {
			kept = append(kept, row)
			r.count(int(free))
		}
	}
	r.rows = kept
	return w.Look()
}
