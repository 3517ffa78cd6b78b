package problem

import (
	"math"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Limits bounds what is read. A header past them is refused before anything is allocated.
type Limits struct {
	Vertices int // on each side, and also the cells of a field
	Edges    int
	Side     int // of a table of costs
	Cells    int // of a board that is read cell by cell
	// Compared is the weight of one interpretation that may be solved just to learn whether the others agree.
	Compared int
}

// The limits in each place.
var (
	Chat        = Limits{Vertices: 500_000, Edges: 2_000_000, Side: 500, Cells: 4_000_000, Compared: 10_000}
	CommandLine = Limits{Vertices: matching.MaxVertices, Edges: matching.MaxEdges, Side: 2000, Cells: 25_000_000, Compared: math.MaxInt}
)

// Bytes is the most in a line, a zip or a list of names: room for every edge.
func (l Limits) Bytes() int { return max(16*l.Edges, 1<<20) }

// CheckGraph refuses a graph with too many vertices on a side, or too many edges.
func (l Limits) CheckGraph(vertices, edges int) error {
	switch {
	case vertices > l.Vertices:
		return message.New("formats.large_side", message.Count(vertices), message.Count(l.Vertices))
	case edges > l.Edges:
		return message.New("formats.many_pairs", message.Count(l.Edges))
	}
	return nil
}

// CheckField refuses a field with too many cells.
func (l Limits) CheckField(rows, cols int) error {
	if rows > l.Vertices/max(cols, 1) {
		return message.New("formats.many_cells", message.Count(rows), message.Count(cols), message.Count(l.Vertices))
	}
	return nil
}

// CheckTable refuses a table of costs with too long a side.
func (l Limits) CheckTable(side int) error {
	if side > l.Side {
		return message.New("formats.large_side", message.Count(side), message.Count(l.Side))
	}
	return nil
}
