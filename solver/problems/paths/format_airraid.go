package paths

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// airraidFormat has the counts of vertices and arcs on a line each.
var airraidFormat = &problem.Format{
	Name:  "airraid",
	Title: "Air Raid",
	Judges: []problem.Judge{
		{Number: "POJ 1422", Bounds: problem.Bounds{Rows: 120, Cols: 120, MinPairs: 1, Cases: problem.Unstated, Square: true, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "airraid", ReadCase: readAirRaid, WriteCase: writeAirRaid, Cases: codec.Counted, Adopt: withoutOverlap},
	Output:  codec.Number(),
	Guessed: true,
	Tests: tests(Instance{}, noAugmenting, lastVertexLeftOut, bothWays, repeatedEdges,
		matchingPrinted, loneVerticesLeftOut, allowedToOverlap, notCleared),
}

func readAirRaid(r *codec.Reader) (*Instance, error) { return readArcs(r, "n\nk", false) }

func writeAirRaid(w *bufio.Writer, p *Instance) {
	codec.Line(w, p.Vertices)
	codec.Line(w, len(p.Arcs))
	codec.WritePairs(w, p.Arcs, 1, 1)
}
