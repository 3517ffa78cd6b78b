package bombs

import (
	"bytes"
	"context"
	"io"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Matrix asks for the most marked cells that share no row or column, which is also
// the fewest rows and columns that hold them all. Each marked cell is an edge from
// its row to its column.
//
// Why nothing is better: the matched cells need a line each, and König's cover has just that many.
type Matrix struct {
	Rows, Cols int
	Marked     []matching.Edge
	Story      Story
}

// Reduce implements reduction.Reducible.
func (m *Matrix) Reduce(ctx context.Context) (*reduction.Graph, error) {
	return reduction.Plain(ctx, m.Rows, m.Cols, m.Marked)
}

// Answer implements reduction.Reducible.
func (*Matrix) Answer(pairs int) int { return pairs }

// Weight implements problem.Instance.
func (m *Matrix) Weight() int { return m.Rows * m.Cols }

// Board gives the same question as a bomb puzzle with no hard stone. It takes a byte for each cell.
func (m *Matrix) Board() (*board.Board, error) {
	if m.Weight() > problem.CommandLine.Cells {
		return nil, message.New("bombs.matrix_too_large_to_draw", m.Rows, m.Cols)
	}
	cells := bytes.Repeat([]byte{byte(board.Soft)}, m.Rows*m.Cols)
	for _, e := range m.Marked {
		cells[int(e.Left)*m.Cols+int(e.Right)] = byte(board.Empty)
	}
	return board.NewBoard(m.Rows, m.Cols, cells)
}

// asBoard is how the matrix is drawn, played and stored.
func (m *Matrix) asBoard() (*Instance, error) {
	b, err := m.Board()
	return &Instance{Board: b, Story: m.Story}, err
}

// boardFor gives the board of either kind of instance. A matrix that was kept is small enough to have one.
func boardFor(in problem.Instance) *board.Board {
	if m, ok := in.(*Matrix); ok {
		b, _ := m.Board()
		return b
	}
	return in.(*Instance).Board
}

// ID is its board's, or "" if it is too large to have one.
func (m *Matrix) ID() string {
	in, err := m.asBoard()
	if err != nil {
		return ""
	}
	return in.ID()
}

// Rules are its board's.
func (m *Matrix) Rules(ctx context.Context) (problem.Rules, error) {
	in, err := m.asBoard()
	if err != nil {
		return nil, err
	}
	return in.Rules(ctx)
}

// Save implements problem.Saver. It is restored as its board.
func (m *Matrix) Save(given problem.Input) problem.Saved {
	return (&Instance{Board: boardFor(m), Story: m.Story}).Save(given)
}

// Solve needs no board, so a huge matrix with few marks takes little memory.
func (m *Matrix) Solve(ctx context.Context) (problem.Solution, error) {
	s, err := reduction.Solve(ctx, m)
	if err == nil && problem.Textbook(ctx) && m.Rows*m.Cols <= problem.MaxRoundWeight { // its steps are its board's
		var bombs []board.Pos
		var cells []matching.Edge
		if bombs, err = shownPlacement(ctx, boardFor(m)); err != nil {
			return nil, err
		}
		for _, p := range bombs {
			cells = append(cells, matching.Edge{Left: int32(p.Row), Right: int32(p.Col)})
		}
		s.Matching, err = matching.FromPairs(s.Graph.Graph, cells)
	}
	return matrixSolution{s, m}, err
}

type matrixSolution struct {
	reduction.Solution
	of *Matrix
}

func (s matrixSolution) onBoard() (solution, error) {
	in, err := s.of.asBoard()
	if err != nil {
		return solution{}, err
	}
	var bombs []board.Pos
	for e := range s.Pairs() {
		bombs = append(bombs, board.Pos{Row: int(e.Left), Col: int(e.Right)})
	}
	return solution{board.Optimal(in.Board, bombs), in}, nil
}

func (s matrixSolution) Answer(ctx context.Context) (problem.Answer, error) {
	solved, err := s.onBoard()
	if err != nil {
		return nil, err
	}
	return solved.Answer(ctx)
}

// Scene implements problem.SelfDrawing.
func (s matrixSolution) Scene(ctx context.Context) (scene.Scene, error) {
	solved, err := s.onBoard()
	if err != nil {
		return scene.Scene{}, err
	}
	return solved.Scene(ctx)
}

func (s matrixSolution) WriteJSON(ctx context.Context, w io.Writer) error {
	type lines struct {
		Rows []int `json:"rows"`
		Cols []int `json:"cols"`
	}
	fromOne := reduction.CountFrom(1)
	cover, err := reduction.CoverOf(ctx, s.Solution, fromOne, fromOne)
	if err != nil {
		return err
	}
	return problem.WriteJSON(w, struct {
		Count int      `json:"count"`
		Cells [][2]int `json:"cells"`
		Cover lines    `json:"cover"`
	}{s.Count(), reduction.PairsOf(s.Solution, fromOne, fromOne), lines{cover.Left, cover.Right}})
}
