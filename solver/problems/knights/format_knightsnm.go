package knights

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// knightsnmFormat lists the blocked cells of a rectangle.
var knightsnmFormat = &problem.Format{
	Name:  "knightsnm",
	Title: "Knight Placement",
	Judges: []problem.Judge{
		{Number: "AcWing 378", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: 1, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "knightsnm", ReadCase: readKnightsNM, WriteCase: writeKnightsNM, Adopt: ofKnights},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{}, noAugmenting, greedyPieces, oneColour, columnReadFirst, matchingPrinted, loneCellsLeftOut),
}

func readKnightsNM(r *codec.Reader) (*Instance, error) {
	var rows, cols, count int
	if err := r.Header("n m k", &rows, &cols, &count); err != nil {
		return nil, err
	}
	field, err := reduction.ReadBlockedCells(r, rows, cols, count)
	return &Instance{Field: field}, err
}

func writeKnightsNM(w *bufio.Writer, k *Instance) { k.WriteBlockedCells(w, k.Rows, k.Cols) }
