package graph

import (
	"bufio"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// coasterFormat puts the count of edges before the sides.
var coasterFormat = &problem.Format{
	Name:  "coaster",
	Title: "Roller Coaster",
	Judges: []problem.Judge{
		{Number: "HDU 2063", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: problem.Unstated, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "coaster", ReadCase: readCoaster, WriteCase: writeCoaster, Cases: codec.UntilEnd, Closer: "0"},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   tests(fromOne, noAugmenting, lastVertexLeftOut, bothWays, repeatedEdges, notCleared),
}

func readCoaster(r *codec.Reader) (*Instance, error) {
	var count, lefts, rights int
	if err := r.Header("k n m", &count, &lefts, &rights); err != nil {
		return nil, err
	}
	return readEdges(r, Side{Size: lefts, First: 1}, Side{Size: rights, First: 1}, count)
}

func writeCoaster(w *bufio.Writer, g *Instance) {
	codec.Line(w, len(g.Edges), g.Left.Size, g.Right.Size)
	codec.WritePairs(w, g.Edges, 1, 1)
}
