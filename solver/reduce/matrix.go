package reduce

import (
	"bytes"
	"context"
	"io"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduction"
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
	return reduction.Plain(ctx, m.Rows, m.Cols, m.Marked)
}

// Answer implements Reducible.
func (*Matrix) Answer(pairs int) int { return pairs }

// Weight implements Instance.
func (m *Matrix) Weight() int { return m.Rows * m.Cols }

// Board gives the same question as a bomb puzzle with no hard stone. It takes a byte for each cell.
func (m *Matrix) Board() (*board.Board, error) {
	cells := bytes.Repeat([]byte{byte(board.Soft)}, m.Rows*m.Cols)
	for _, e := range m.Marked {
		cells[int(e.Left)*m.Cols+int(e.Right)] = byte(board.Empty)
	}
	return board.NewBoard(m.Rows, m.Cols, cells)
}

// WriteJSON solves the matrix.
func (m *Matrix) WriteJSON(ctx context.Context, w io.Writer) error {
	type lines struct {
		Rows []int `json:"rows"`
		Cols []int `json:"cols"`
	}
	s, err := reduction.Solve(ctx, m)
	if err != nil {
		return err
	}
	fromOne := reduction.CountFrom(1)
	cover, err := reduction.CoverOf(ctx, s, fromOne, fromOne)
	if err != nil {
		return err
	}
	return problem.WriteJSON(w, struct {
		Count int      `json:"count"`
		Cells [][2]int `json:"cells"`
		Cover lines    `json:"cover"`
	}{s.Count(), reduction.PairsOf(s, fromOne, fromOne), lines{cover.Left, cover.Right}})
}
