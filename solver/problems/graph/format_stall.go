package graph

import (
	"bufio"
	"cmp"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// stallFormat has a line for each left vertex: a count, and that many neighbours.
var stallFormat = &problem.Format{
	Name:  "stall",
	Title: "The Perfect Stall",
	Judges: []problem.Judge{
		{Number: "POJ 1274", Bounds: problem.Bounds{Rows: 200, Cols: 200, Cases: problem.Unstated}},
	},
	Input:   codec.Input[*Instance]{Name: "stall", ReadCase: readStall, WriteCase: writeStall, Cases: codec.UntilEnd},
	Output:  codec.Number(),
	Guessed: true,
	Tests:   stallTests(),
}

func readStall(r *codec.Reader) (*Instance, error) { return readLists(r, "n m") }

// readLists reads a header of that shape, which has the two sides, and then each left vertex's neighbours.
func readLists(r *codec.Reader, header string) (*Instance, error) {
	var lefts, rights int
	if err := r.Header(header, &lefts, &rights); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.AtLeast(0, lefts, rights), admit(r, lefts, rights, 0)); err != nil {
		return nil, err
	}
	edges, err := r.Lists(lefts, rights)
	return &Instance{Left: Side{Size: lefts, First: 1}, Right: Side{Size: rights, First: 1}, Edges: edges}, err
}

func writeStall(w *bufio.Writer, g *Instance) {
	codec.Line(w, g.Left.Size, g.Right.Size)
	for _, rights := range g.adjacency() {
		line := []int32{int32(len(rights))}
		for _, right := range rights {
			line = append(line, right+1)
		}
		codec.Line(w, line...)
	}
}

// stallTests put empty sides into the input of many cases: only here is "0 0" a case, and not the end.
func stallTests() judge.Tests[*Instance] {
	t := tests(fromOne, noAugmenting, lastVertexLeftOut, bothWays, notCleared)
	usual := t.Seeded
	t.Seeded = func(set *judge.TestSet[*Instance]) {
		usual(set)
		many := slices.MaxFunc(set.Inputs, func(a, b []*Instance) int { return len(a) - len(b) })
		many[1], many[2] = fromOne.WithList(pairs.List{}), fromOne.WithList(pairs.List{Rows: 2})
	}
	return t
}
