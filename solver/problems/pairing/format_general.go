package pairing

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// generalFormat counts from 0, and asks for the count and then the pairs.
var generalFormat = &problem.Format{
	Name:  "general",
	Title: "Matching on General Graph",
	Judges: []problem.Judge{
		{Number: "Library Checker general_matching", Bounds: problem.Bounds{Rows: 500, Cols: 500, MaxPairs: 124_750, Cases: 1, Square: true}},
	},
	Input:  edgeList("general", 0),
	Output: codec.Output[*Instance]{WriteCase: answerPairs, CheckCase: checkPairs},
	Tests:  tests(0),
}

func answerPairs(ctx context.Context, w *bufio.Writer, _ int, g *Instance) error {
	m, err := g.maximum(ctx, nil)
	if err != nil {
		return err
	}
	pairs := m.Pairs()
	codec.Line(w, len(pairs))
	for _, e := range pairs {
		codec.Line(w, e.U, e.V)
	}
	return nil
}

func checkPairs(c *codec.Checker, g *Instance) {
	edges, used, span := codec.EdgeSet(g.upwards()), make([]bool, g.Vertices), codec.Span{Size: g.Vertices}
	for count := c.Claim(); count > 0 && !c.Lost(); count-- {
		u, _ := c.Index(c.Number(), span)
		v, _ := c.Index(c.Number(), span)
		if !edges[edge(u, v)] {
			c.Broke(message.New("output.not_joined", u, v))
		}
		for _, end := range [...]int32{u, v} {
			if used[end] {
				c.Broke(message.New("output.two_pairs", end))
			}
			used[end] = true
		}
	}
}
