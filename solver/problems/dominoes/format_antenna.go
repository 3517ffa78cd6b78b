package dominoes

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// antennaFormat is grids, and asks for the fewest dominoes that cover every star, when they may overlap.
var antennaFormat = &problem.Format{
	Name:  "antenna",
	Title: "Antenna Placement",
	Judges: []problem.Judge{
		{Number: "POJ 3020", Bounds: problem.Bounds{Rows: 40, Cols: 10, Cases: problem.Unstated}},
	},
	Input:   codec.Input[*Instance]{Name: "antenna", ReadCase: readAntenna, WriteCase: writeAntenna, Cases: codec.Counted, Symbols: antennaSymbols, Adopt: withOverlap},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{Overlap: true}, noAugmenting, matchingPrinted, loneCellsLeftOut),
}

const antennaSymbols = "*o"

func readAntenna(r *codec.Reader) (*Instance, error) {
	var rows, cols int
	if err := r.Header("n m", &rows, &cols); err != nil {
		return nil, err
	}
	field, err := reduction.ReadGrid(r, rows, cols)
	return &Instance{Field: field, Overlap: true}, err
}

func writeAntenna(w *bufio.Writer, d *Instance) { d.WriteGrid(w, antennaSymbols, d.Rows, d.Cols) }
