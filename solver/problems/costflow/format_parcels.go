package costflow

import (
	"bufio"
	"context"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// parcelsFormat asks for the least cost of k units, from the first vertex to the last.
var parcelsFormat = &problem.Format{
	Name:  "parcels",
	Title: "Parcel Delivery",
	Judges: []problem.Judge{
		{Number: "CSES 2121", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Square: true, Repeats: true, MinCost: 1, MaxCost: 1000}},
	},
	Input: codec.Input[*Instance]{Name: "parcels", ReadCase: readParcels, WriteCase: writeParcels,
		Adopt: func(in *Instance) (*Instance, bool) { return in, in.hasAmount() }},
	Output: codec.Output[*Instance]{WriteCase: answerParcels, CheckCase: func(c *codec.Checker, _ *Instance) { c.Claim() }, Word: parcelsWord},
	Tests:  parcels.tests(),
}

const (
	mostParcels = 100 // that the judge asks for
	impossible  = -1
)

func readParcels(r *codec.Reader) (*Instance, error) {
	h, amount := network.Header{Source: 1}, 0
	if err := r.Header("n m k", &h.Vertices, &h.Arcs, &amount); err != nil {
		return nil, err
	} else if amount < 0 {
		return nil, r.InHeader(message.New("costflow.negative_amount", amount))
	}
	h.Sink = h.Vertices
	return readArcs(r, h, int64(amount))
}

func writeParcels(w *bufio.Writer, in *Instance) {
	codec.Line(w, in.Vertices, len(in.Arcs), int(in.Amount))
	in.WriteArcs(w)
}

func answerParcels(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
	s, err := solve(ctx, in.Network, in.Amount)
	if err != nil {
		return err
	}
	if s.sent() < in.Amount {
		s.cost = impossible
	}
	codec.Line(w, s.cost)
	return nil
}

func parcelsWord(in *Instance, cost int64) string {
	if in.mustSend() < in.Amount {
		cost = impossible
	}
	return strconv.FormatInt(cost, 10)
}
