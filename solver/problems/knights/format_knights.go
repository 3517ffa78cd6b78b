package knights

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// knightsFormat lists the blocked cells of a square.
var knightsFormat = &problem.Format{
	Name:  "knights",
	Title: "Knights at Peace",
	Judges: []problem.Judge{
		{Number: "Luogu P3355", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "knights", ReadCase: readKnights, WriteCase: writeKnights, Adopt: ofKnights},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{}, noAugmenting, greedyPieces, oneColour, matchingPrinted, loneCellsLeftOut),
}

func readKnights(r *codec.Reader) (*Instance, error) {
	var side, count int
	if err := r.Header("n k", &side, &count); err != nil {
		return nil, err
	}
	field, err := reduction.ReadBlockedCells(r, side, side, count)
	return &Instance{Field: field}, err
}

func writeKnights(w *bufio.Writer, k *Instance) { k.WriteBlockedCells(w, k.Rows) }
