package graph

import (
	"bufio"
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// pilotsFormat numbers the right side on from the left, and ends its edges with "-1 -1".
var pilotsFormat = &problem.Format{
	Name:  "pilots",
	Title: "Pilot Pairing",
	Judges: []problem.Judge{
		{Number: "Luogu P2756", Bounds: problem.Bounds{Rows: 49, Cols: 50, Cases: 1}}, // 99 in all
	},
	Input:   codec.Input[*Instance]{Name: "pilots", ReadCase: readPilots, WriteCase: writePilots},
	Output:  codec.Output[*Instance]{WriteCase: answerPilots, CheckCase: checkPilots},
	Guessed: true,
	Tests:   tests(numberedOn, noAugmenting, lastVertexLeftOut),
}

func readPilots(r *codec.Reader) (*Instance, error) {
	var lefts, all int
	if err := r.Header("n n+m", &lefts, &all); err != nil {
		return nil, err
	}
	g := &Instance{Left: Side{Size: lefts, First: 1}, Right: Side{Size: all - lefts, First: lefts + 1}}
	err := cmp.Or(r.AtLeast(1, lefts, g.Right.Size), admit(r, lefts, g.Right.Size, 0))
	if err == nil {
		g.Edges, err = r.PairsUntil("-1", g.Left.span(), g.Right.span())
	}
	return g, err
}

func writePilots(w *bufio.Writer, g *Instance) {
	codec.Line(w, g.Left.Size, g.Left.Size+g.Right.Size)
	codec.WritePairs(w, g.Edges, 1, g.Left.Size+1)
	codec.Line(w, -1, -1)
}

func answerPilots(ctx context.Context, w *bufio.Writer, _ int, g *Instance) error {
	return writeMatching(ctx, w, g, 1, g.Left.Size+1)
}

func checkPilots(c *codec.Checker, g *Instance) {
	if c.Skip("No Solution!") { // as its older statement asks
		c.Record("0")
		return
	}
	checkMatching(c, g.numberedFrom(1, g.Left.Size+1), twoNumbers)
}
