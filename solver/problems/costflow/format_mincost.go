package costflow

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// mincostFormat asks for the greatest flow, and then its least cost.
var mincostFormat = &problem.Format{
	Name:  "mincost",
	Title: "Minimum Cost Maximum Flow",
	Judges: []problem.Judge{
		{Number: "Luogu P3381", Bounds: problem.Bounds{Rows: 5000, Cols: 5000, MinPairs: 1, MaxPairs: 50_000, Cases: 1, Square: true, Repeats: true, MaxCost: 1000}},
	},
	Input: codec.Input[*Instance]{Name: "mincost", ReadCase: readMincost, WriteCase: writeMincost,
		Adopt: func(in *Instance) (*Instance, bool) { return in, !in.hasAmount() }},
	Output: codec.Output[*Instance]{WriteCase: answerMincost, CheckCase: checkMincost},
	Tests:  greatest.tests(),
}

func readMincost(r *codec.Reader) (*Instance, error) {
	var h network.Header
	if err := r.Header("n m s t", &h.Vertices, &h.Arcs, &h.Source, &h.Sink); err != nil {
		return nil, err
	}
	return readArcs(r, h, flow.Unlimited)
}

func writeMincost(w *bufio.Writer, in *Instance) {
	codec.Line(w, in.Vertices, len(in.Arcs), int(in.Source)+1, int(in.Sink)+1)
	in.WriteArcs(w)
}

func answerMincost(ctx context.Context, w *bufio.Writer, _ int, in *Instance) error {
	s, err := solve(ctx, in.Network, in.Amount)
	if err == nil {
		codec.Line(w, s.sent(), s.cost)
	}
	return err
}

// checkMincost takes the cost as the claim. That it is the cost of a greatest flow is a rule.
func checkMincost(c *codec.Checker, in *Instance) {
	sent := c.Number()
	c.Claim()
	if most := in.mustSend(); sent != most {
		c.Broke(message.New("costflow.wrong_flow", sent, most))
	}
}
