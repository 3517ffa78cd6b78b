package dominoes

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// tilingFormat lists the blocked cells of a square, and asks for the count.
var tilingFormat = &problem.Format{
	Name:  "tiling",
	Title: "Board Tiling",
	Judges: []problem.Judge{
		{Number: "AcWing 372", Bounds: problem.Bounds{Rows: 100, Cols: 100, MaxPairs: 100, Cases: 1, Square: true, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "tiling", ReadCase: readTiling, WriteCase: writeTiling, Adopt: withoutOverlap},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{}, noAugmenting, repeatedObstacles),
}

func readTiling(r *codec.Reader) (*Instance, error) {
	var side, count int
	if err := r.Header("n k", &side, &count); err != nil {
		return nil, err
	}
	field, err := reduction.ReadBlockedCells(r, side, side, count)
	return &Instance{Field: field}, err
}

func writeTiling(w *bufio.Writer, d *Instance) { d.WriteBlockedCells(w, d.Rows) }
