package bombs

import (
	"bufio"
	"cmp"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// matrixgameFormat is grids of 0 and 1, and asks whether swaps of rows and columns can fill the diagonal.
var matrixgameFormat = &problem.Format{
	Name:  "matrixgame",
	Title: "Matrix Game",
	Topic: matrixTopic,
	Judges: []problem.Judge{
		{Number: "Luogu P1129", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 20, Square: true}},
	},
	Input:   matrixInput(Story{Format: "matrixgame", Title: "Matrix Game", Swaps: true}, codec.Input[*Matrix]{ReadCase: readMatrixGame, WriteCase: writeMatrixGame, Cases: codec.Counted, Symbols: matrixGameSymbols}),
	Output:  codec.YesOrNo("Yes", "No", func(m *Matrix, pairs int64) bool { return pairs == int64(m.Rows) }),
	Guessed: true,
}

const matrixGameSymbols = "01"

func readMatrixGame(r *codec.Reader) (*Matrix, error) {
	var side int
	if err := r.Header("n", &side); err != nil {
		return nil, err
	}
	limit := problem.Limits{Vertices: r.Limits.Edges}.CheckField(side, side) // each cell may be an edge
	if err := cmp.Or(r.AtLeast(1, side), r.Admit(limit, side*side)); err != nil {
		return nil, err
	}
	marked, err := r.Grid(side, side, true)
	return &Matrix{Rows: side, Cols: side, Marked: marked}, err
}

func writeMatrixGame(w *bufio.Writer, m *Matrix) {
	codec.Line(w, m.Rows)
	codec.WriteGrid(w, codec.DrawGrid(m.Rows, m.Cols, matrixGameSymbols, m.Marked), true)
}
