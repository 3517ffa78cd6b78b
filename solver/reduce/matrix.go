package reduce

import (
	"bytes"
	"context"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Matrix asks for the most marked cells that share no row or column, which is also
// the fewest rows and columns that hold them all. Each marked cell is an edge from
// its row to its column.
//
// Why nothing is better: the matched cells need a line each, and König's cover has just that many.
type Matrix struct {
	Rows, Cols int
	Marked     []matching.Edge
}

// Reduce implements Reducible.
func (m *Matrix) Reduce(ctx context.Context) (*Reduction, error) {
	return plain(ctx, m.Rows, m.Cols, m.Marked)
}

// Answer implements Reducible.
func (*Matrix) Answer(pairs int) int { return pairs }

// Best implements Instance.
func (m *Matrix) Best(ctx context.Context) (int64, error) { return best(ctx, m) }

// Board gives the same question as a bomb puzzle with no hard stone. It takes a byte for each cell.
func (m *Matrix) Board() (*solver.Board, error) {
	cells := bytes.Repeat([]byte{byte(solver.Soft)}, m.Rows*m.Cols)
	for _, e := range m.Marked {
		cells[int(e.Left)*m.Cols+int(e.Right)] = byte(solver.Empty)
	}
	return solver.NewBoard(m.Rows, m.Cols, cells)
}
