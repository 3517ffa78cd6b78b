package pairing

import (
	"bufio"
	"cmp"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

var formats = []*problem.Format{generalFormat, blossomFormat}

// Elements implements problem.ElementCounter.
func (g *Instance) Elements() int { return g.Vertices + len(g.Edges) }

// PlainFormat implements problem.FormatChooser, so as to keep the graph's own numbers.
func (g *Instance) PlainFormat() *problem.Format {
	if g.First == 0 {
		return generalFormat
	}
	return blossomFormat
}

// within refuses a graph that would be past the limits with so many edges. It has no sides to speak of.
func (g *Instance) within(l problem.Limits, edges int) error {
	if g.Vertices > l.Vertices {
		return message.New("pairing.many_vertices", message.Count(g.Vertices), message.Count(l.Vertices))
	}
	return l.CheckGraph(g.Vertices, edges)
}

// edgeList is the input "n m" and then m edges, with the vertices counted from first.
func edgeList(format string, first int) problem.Codec {
	return codec.Input[*Instance]{
		Name: format,
		ReadCase: func(r *codec.Reader) (_ *Instance, err error) {
			g, count := &Instance{First: first}, 0
			if err := r.Header("n m", &g.Vertices, &count); err != nil {
				return nil, err
			}
			if err := cmp.Or(r.AtLeast(1, g.Vertices), r.AtLeast(0, count), r.Admit(g.within(r.Limits, count), g.Vertices+count)); err != nil {
				return nil, err
			}
			g.Edges, err = r.Pairs(count, g.span(), g.span())
			return g, err
		},
		WriteCase: func(w *bufio.Writer, g *Instance) {
			codec.Line(w, g.Vertices, len(g.Edges))
			codec.WritePairs(w, g.Edges, first, first)
		},
		Adopt: func(g *Instance) (*Instance, bool) {
			return &Instance{Vertices: g.Vertices, First: first, Edges: g.Edges}, true
		},
	}
}

func (g *Instance) span() codec.Span { return codec.Span{First: g.First, Size: g.Vertices} }
