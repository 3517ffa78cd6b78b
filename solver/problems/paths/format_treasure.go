package paths

import (
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// treasureFormat lets paths share vertices.
var treasureFormat = &problem.Format{
	Name:  "treasure",
	Title: "Treasure Exploration",
	Judges: []problem.Judge{
		{Number: "POJ 2594", Bounds: problem.Bounds{Rows: 500, Cols: 500, MaxPairs: 5000, Cases: problem.Unstated, Square: true, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "treasure", ReadCase: readTreasure, WriteCase: writeArcs, Cases: codec.UntilEnd, Closer: "0 0", Adopt: withOverlap},
	Output:  codec.Number(),
	Guessed: true,
	Tests: tests(Instance{Overlap: true}, noAugmentingOnClosure, lastVertexLeftOut, repeatedEdges,
		matchingPrinted, loneVerticesLeftOut, keptApart, notCleared),
}

func readTreasure(r *codec.Reader) (*Instance, error) { return readArcs(r, "n k", true) }
