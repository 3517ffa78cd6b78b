package flow

import (
	"bufio"
	"math"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// maxflowFormat names the source and the sink in its header.
var maxflowFormat = &problem.Format{
	Name:  "maxflow",
	Title: "Maximum Flow",
	Judges: []problem.Judge{
		{Number: "Luogu P3376", Bounds: problem.Bounds{Rows: 200, Cols: 200, MinPairs: 1, MaxPairs: 5000, Cases: 1, Square: true, Repeats: true, MaxCost: math.MaxInt32}},
	},
	Input:  codec.Input[*Instance]{Name: "maxflow", ReadCase: readMaxflow, WriteCase: writeMaxflow, Adopt: numbering{anyEnds: true}.adopt},
	Output: valueOutput,
	Tests:  numbering{anyEnds: true}.tests(noReverseArcs, overflow, parallelOverwritten, bothWays),
}

func readMaxflow(r *codec.Reader) (*Instance, error) {
	var h network.Header
	if err := r.Header("n m s t", &h.Vertices, &h.Arcs, &h.Source, &h.Sink); err != nil {
		return nil, err
	}
	n, err := network.Read(r, h, nil)
	return &Instance{n}, err
}

func writeMaxflow(w *bufio.Writer, in *Instance) {
	codec.Line(w, int64(in.Vertices), int64(len(in.Arcs)), in.Number(in.Source), in.Number(in.Sink))
	in.WriteArcs(w)
}
