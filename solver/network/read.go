package network

import (
	"bufio"
	"cmp"
	"math"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Total adds up capacities. While it fits in 64 bits, so does every amount of flow.
type Total int64

// Add takes a number that is not negative.
func (t *Total) Add(capacity int64) (fits bool) {
	fits = int64(*t) <= math.MaxInt64-capacity
	*t += Total(capacity)
	return fits
}

// Header is what a format's first line says of a network, with vertices as the input numbers them.
type Header struct {
	Vertices, Arcs, Source, Sink int
	FromZero                     bool
	Costs                        bool // each arc has one, after its capacity
}

// Read checks a header that was just read, and reads its rows of "u v capacity". If more is set, it
// is given each row, and what it refuses is said of that row's line.
func Read(r *codec.Reader, h Header, more func(row []int64) error) (Network, error) {
	n := Network{Network: flow.Network{Vertices: h.Vertices}, FromZero: h.FromZero}
	first, columns := n.Number(0), 3
	if h.Costs {
		n.Costs, columns = []int64{}, 4
	}
	inRange := func(numbers ...int64) error {
		span := codec.Span{First: int(first), Size: h.Vertices}
		for _, v := range numbers {
			if !span.Has(v) {
				return message.New("network.no_vertex", v, span.First, span.Last())
			}
		}
		return nil
	}
	if err := cmp.Or(r.AtLeast(1, h.Vertices), r.AtLeast(0, h.Arcs), r.Admit(r.Limits.CheckGraph(h.Vertices, h.Arcs), h.Vertices+h.Arcs),
		r.InHeader(inRange(int64(h.Source), int64(h.Sink)))); err != nil {
		return n, err
	}
	if h.Source == h.Sink {
		return n, r.InHeader(message.New("network.same_ends", h.Source))
	}
	n.Source, n.Sink = int32(int64(h.Source)-first), int32(int64(h.Sink)-first)
	var sum Total
	err := r.Table(h.Arcs, columns, func(row []int64) error {
		from, to, capacity := row[0], row[1], row[2]
		if capacity < 0 {
			return message.New("network.negative", capacity)
		} else if !sum.Add(capacity) {
			return message.New("network.huge_total")
		}
		n.Arcs = append(codec.Room(n.Arcs, h.Arcs), flow.Arc{From: int32(from - first), To: int32(to - first), Capacity: capacity})
		if h.Costs {
			n.Costs = append(codec.Room(n.Costs, h.Arcs), row[3])
		}
		if err := inRange(from, to); err != nil || more == nil {
			return err
		}
		return more(row)
	})
	return n, err
}

// WriteArcs writes the rows that Read reads.
func (n Network) WriteArcs(w *bufio.Writer) {
	for i, arc := range n.Arcs {
		row := append(make([]int64, 0, 4), n.Number(arc.From), n.Number(arc.To), arc.Capacity)
		if n.Costs != nil {
			row = append(row, n.Costs[i])
		}
		codec.Line(w, row...)
	}
}
