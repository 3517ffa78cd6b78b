package flow

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// networkFormats are those whose input is the network itself.
var networkFormats = []*problem.Format{maxflowFormat, downloadFormat, aojflowFormat}

// valueOutput is codec.Number without the flow itself, which a large network takes far longer to give.
var valueOutput = codec.Output[*Instance]{
	WriteCase: func(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
		value, err := in.MaxValue(ctx)
		if err == nil {
			codec.Line(w, value)
		}
		return err
	},
	CheckCase: func(c *codec.Checker, _ *Instance) { c.Claim() },
}

// numbering is how a format numbers the vertices.
type numbering struct {
	fromZero bool
	anyEnds  bool // otherwise the source is the first, and the sink the last
}

func (like numbering) adopt(in *Instance) (*Instance, bool) {
	n := in.Network
	n.FromZero = like.fromZero
	return &Instance{n}, like.anyEnds || n.Source == 0 && int(n.Sink) == n.Vertices-1
}

// PlainFormat implements problem.FormatChooser, so that an id keeps its numbering.
func (in *Instance) PlainFormat() *problem.Format {
	if _, fits := (numbering{}).adopt(in); fits && in.FromZero {
		return aojflowFormat
	}
	return maxflowFormat
}

// firstToLast is the input whose header leaves out the source and the sink.
func (like numbering) firstToLast(format string) codec.Input[*Instance] {
	return codec.Input[*Instance]{
		Name:  format,
		Adopt: like.adopt,
		ReadCase: func(r *codec.Reader) (*Instance, error) {
			h := network.Header{Source: 1, FromZero: like.fromZero}
			if err := r.Header("n m", &h.Vertices, &h.Arcs); err != nil {
				return nil, err
			}
			if like.fromZero {
				h.Source = 0
			}
			h.Sink = h.Source + h.Vertices - 1
			n, err := network.Read(r, h, nil)
			return &Instance{n}, err
		},
		WriteCase: func(w *bufio.Writer, in *Instance) {
			codec.Line(w, in.Vertices, len(in.Arcs))
			in.WriteArcs(w)
		},
	}
}
