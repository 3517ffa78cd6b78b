package dominoes

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// chessboardFormat lists holes as "column row", and asks whether every other cell can be tiled.
var chessboardFormat = &problem.Format{
	Name:  "chessboard",
	Title: "Chessboard",
	Judges: []problem.Judge{
		{Number: "POJ 2446", Bounds: problem.Bounds{Rows: 32, Cols: 32, Cases: 1, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "chessboard", ReadCase: readChessboard, WriteCase: writeChessboard, Adopt: withoutOverlap},
	Output:  codec.YesOrNo("YES", "NO", func(d *Instance, dominoes int64) bool { return 2*dominoes == int64(d.FreeCells()) }),
	Guessed: true,
	Tests:   yesOrNoTests(noAugmenting, rowReadFirst, onlyCounting),
}

func readChessboard(r *codec.Reader) (*Instance, error) {
	var rows, cols, count int
	if err := r.Header("n m k", &rows, &cols, &count); err != nil {
		return nil, err
	}
	if err := reduction.AdmitField(r, rows, cols, count); err != nil {
		return nil, err
	}
	holes, err := r.Pairs(count, codec.FromOne(cols), codec.FromOne(rows))
	if err != nil {
		return nil, err
	}
	return &Instance{Field: reduction.NewField(rows, cols, swapEnds(holes))}, nil
}

func writeChessboard(w *bufio.Writer, d *Instance) {
	holes := d.BlockedCells()
	codec.Line(w, d.Rows, d.Cols, len(holes))
	codec.WritePairs(w, swapEnds(holes), 1, 1)
}

func swapEnds(pairs []matching.Edge) (swapped []matching.Edge) {
	for _, e := range pairs {
		swapped = append(swapped, matching.Edge{Left: e.Right, Right: e.Left})
	}
	return swapped
}
