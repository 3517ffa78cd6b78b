package flow

import (
	"bufio"
	"cmp"
	"math"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// maxflowFormat names the source and the sink in its header.
var maxflowFormat = &problem.Format{
	Name:  "maxflow",
	Title: "Maximum Flow",
	Judges: []problem.Judge{
		{Number: "Luogu P3376", Bounds: problem.Bounds{Rows: 200, Cols: 200, MinPairs: 1, MaxPairs: 5000, Cases: 1, Square: true, Repeats: true, MaxCost: math.MaxInt32}},
	},
	Input:  codec.Input[*Instance]{Name: "maxflow", ReadCase: readMaxflow, WriteCase: writeMaxflow},
	Output: codec.Number(),
}

func readMaxflow(r *codec.Reader) (*Instance, error) {
	var vertices, count, source, sink int
	if err := r.Header("n m s t", &vertices, &count, &source, &sink); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(1, vertices), r.AtLeast(0, count), r.Admit(r.Limits.CheckGraph(vertices, count), vertices+count),
		r.InHeader(checkVertices(vertices, int64(source), int64(sink)))); err != nil {
		return nil, err
	}
	if source == sink {
		return nil, r.InHeader(message.New("flow.same_ends", source))
	}
	n := flow.Network{Vertices: vertices, Source: int32(source - 1), Sink: int32(sink - 1)}
	var sum total
	err := r.Table(count, 3, func(row []int64) error {
		from, to, capacity := row[0], row[1], row[2]
		if capacity < 0 {
			return message.New("flow.negative", capacity)
		} else if !sum.add(capacity) {
			return message.New("flow.huge_total")
		}
		n.Arcs = append(n.Arcs, flow.Arc{From: int32(from - 1), To: int32(to - 1), Capacity: capacity})
		return checkVertices(vertices, from, to)
	})
	return &Instance{n}, err
}

func checkVertices(vertices int, numbers ...int64) error {
	for _, v := range numbers {
		if !codec.FromOne(vertices).Has(v) {
			return message.New("flow.no_vertex", v, vertices)
		}
	}
	return nil
}

func writeMaxflow(w *bufio.Writer, in *Instance) {
	codec.Line(w, in.Vertices, len(in.Arcs), int(in.Source)+1, int(in.Sink)+1)
	for _, arc := range in.Arcs {
		codec.Line(w, int64(arc.From)+1, int64(arc.To)+1, arc.Capacity)
	}
}
