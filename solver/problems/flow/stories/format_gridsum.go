package stories

import (
	"bufio"
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// gridsumFormat is a grid of numbers, and asks for the greatest sum.
var gridsumFormat = &problem.Format{
	Name:   "gridsum",
	Title:  "Numbers from a Grid",
	Judges: []problem.Judge{{Number: "Luogu P2774", Bounds: problem.Bounds{Rows: 100, Cols: 100, Cases: 1, MinCost: 1, MaxCost: 100_000}}},
	Input:  codec.Input[*Grid]{Name: "gridsum", ReadCase: readGrid, WriteCase: writeGrid},
	Output: codec.Number(),
	Tests:  gridTests(oneColour, largestFirst, cutPrinted, noReverseArcOnGrid),
}

func readGrid(r *codec.Reader) (*Grid, error) {
	var g Grid
	if err := r.Header("rows cols", &g.Rows, &g.Cols); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, g.Rows, g.Cols), r.Admit(g.checkLimits(r.Limits), g.Rows*g.Cols)); err != nil {
		return nil, err
	}
	err := r.Table(g.Rows, g.Cols, func(row []int64) error {
		if least := slices.Min(row); least < 0 {
			return message.New("gridsum.negative", least)
		}
		g.Numbers = append(g.Numbers, row...)
		return nil
	})
	return &g, err
}

func writeGrid(w *bufio.Writer, g *Grid) {
	codec.Line(w, g.Rows, g.Cols)
	for row := range slices.Chunk(g.Numbers, g.Cols) {
		codec.Line(w, row...)
	}
}
