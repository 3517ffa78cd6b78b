package knights

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// giraffesFormat lists the blocked cells of a rectangle, for pieces that leap one by three.
var giraffesFormat = &problem.Format{
	Name:  "giraffes",
	Title: "Giraffe Placement",
	Judges: []problem.Judge{
		{Number: "Luogu P5030", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 1, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "giraffes", ReadCase: readGiraffes, WriteCase: writeGiraffes, Adopt: ofGiraffes},
	Output:  codec.Number(),
	Guessed: true,
	Tests: tests(Instance{Giraffes: true}, noAugmenting, greedyPieces, repeatedObstacles, columnReadFirst,
		matchingPrinted, loneCellsLeftOut, knightLeaps, giraffeColours),
}

func readGiraffes(r *codec.Reader) (*Instance, error) {
	var rows, cols, count int
	if err := r.Header("n m k", &rows, &cols, &count); err != nil {
		return nil, err
	}
	field, err := reduction.ReadBlockedCells(r, rows, cols, count)
	return &Instance{Field: field, Giraffes: true}, err
}

func writeGiraffes(w *bufio.Writer, k *Instance) { k.WriteBlockedCells(w, k.Rows, k.Cols) }
