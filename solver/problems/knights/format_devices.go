package knights

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// devicesFormat is a square grid in which 1 is a blocked cell.
var devicesFormat = &problem.Format{
	Name:  "devices",
	Title: "Attack Devices",
	Judges: []problem.Judge{
		{Number: "Luogu P4304", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true}},
	},
	Input:   codec.Input[*Instance]{Name: "devices", ReadCase: readDevices, WriteCase: writeDevices, Symbols: devicesSymbols, Adopt: ofKnights},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(Instance{}, noAugmenting, greedyPieces, oneColour, matchingPrinted, loneCellsLeftOut),
}

const devicesSymbols = "01"

func readDevices(r *codec.Reader) (*Instance, error) {
	var side int
	if err := r.Header("n", &side); err != nil {
		return nil, err
	}
	field, err := reduction.ReadGrid(r, side, side)
	return &Instance{Field: field}, err
}

func writeDevices(w *bufio.Writer, k *Instance) { k.WriteGrid(w, devicesSymbols, k.Rows) }
