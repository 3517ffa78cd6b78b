package pairing

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// blossomFormat counts from 1, and asks for the count and then each vertex's mate, or 0.
var blossomFormat = &problem.Format{
	Name:  "blossom",
	Title: "General Graph Matching",
	Judges: []problem.Judge{
		{Number: "Luogu P6113", Bounds: problem.Bounds{Rows: 1000, Cols: 1000, MinPairs: 1, MaxPairs: 50_000, Cases: 1, Square: true, Repeats: true}},
		{Number: "UOJ 79", Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 124_750, Cases: 1, Square: true}},
	},
	Input:  edgeList("blossom", 1),
	Output: codec.Output[*Instance]{WriteCase: answerMates, CheckCase: checkMates},
	Tests:  tests(1),
}

func answerMates(ctx context.Context, w *bufio.Writer, _ int, g *Instance) error {
	m, err := g.maximum(ctx, nil)
	if err != nil {
		return err
	}
	codec.Line(w, len(m.Pairs()))
	codec.LineFrom(w, 1, m.Mate...) // which makes None a 0
	return nil
}

func checkMates(c *codec.Checker, g *Instance) {
	count, mates := c.Claim(), make([]int32, g.Vertices)
	for v := 0; v < len(mates) && !c.Lost(); v++ {
		number, _ := c.Index(c.Number(), codec.Span{Size: g.Vertices + 1})
		mates[v] = number - 1
	}
	edges, pairs := codec.EdgeSet(g.upwards()), int64(0)
	for v := range int32(len(mates)) {
		switch mate := mates[v]; {
		case mate == blossom.None:
		case !edges[edge(v, mate)]:
			c.Broke(message.New("output.not_joined", v+1, mate+1))
		case mates[mate] != v:
			c.Broke(message.New("output.one_sided", v+1, mate+1, mates[mate]+1))
		case v < mate:
			pairs++
		}
	}
	if count != pairs {
		c.Broke(message.New("output.miscounted", count, pairs))
	}
}
