package graph

import (
	"bufio"
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/table"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

var formats = []*problem.Format{graphFormat, danceFormat, aojFormat, yosupoFormat, stallFormat, pilotsFormat, coasterFormat, pairsFormat,
	coursesFormat, gopherFormat, pointsFormat}

// Elements implements problem.ElementCounter.
func (g *Instance) Elements() int { return g.Left.Size + g.Right.Size + len(g.Edges) }

// PlainFormat implements problem.FormatChooser, so as to keep the graph's own names or numbers.
func (g *Instance) PlainFormat() *problem.Format {
	switch {
	case g.story == courses:
		return coursesFormat
	case g.Left.Names != nil || g.Right.Names != nil:
		return pairsFormat
	case g.Right.First > 1:
		return pilotsFormat
	case g.Left.First == 0:
		return aojFormat
	}
	return graphFormat
}

// edgeList is the input "n m k" and then k edges, with each side's vertices counted from first.
func edgeList(format string, first int) problem.Codec {
	return codec.Input[*Instance]{
		Name: format,
		ReadCase: func(r *codec.Reader) (*Instance, error) {
			var lefts, rights, count int
			if err := r.Header("n m k", &lefts, &rights, &count); err != nil {
				return nil, err
			}
			return readEdges(r, Side{Size: lefts, First: first}, Side{Size: rights, First: first}, count)
		},
		WriteCase: func(w *bufio.Writer, g *Instance) {
			codec.Line(w, g.Left.Size, g.Right.Size, len(g.Edges))
			codec.WritePairs(w, g.Edges, first, first)
		},
	}
}

// readEdges reads the graph that a header announced.
func readEdges(r *codec.Reader, left, right Side, count int) (*Instance, error) {
	if err := cmp.Or(r.AtLeast(1, left.Size, right.Size), r.AtLeast(0, count), admit(r, left.Size, right.Size, count)); err != nil {
		return nil, err
	}
	edges, err := r.Pairs(count, left.span(), right.span())
	return &Instance{Left: left, Right: right, Edges: edges}, err
}

func admit(r *codec.Reader, lefts, rights, edges int) error {
	return r.Admit(r.Limits.CheckGraph(max(lefts, rights), edges), lefts+rights+edges)
}

func (s Side) span() codec.Span { return codec.Span{First: s.First, Size: s.Size} }

// adjacency lists each left vertex's neighbours.
func (g *Instance) adjacency() [][]int32 {
	rights := make([][]int32, g.Left.Size)
	for _, e := range g.Edges {
		rights[e.Left] = append(rights[e.Left], e.Right)
	}
	return rights
}

// numberedFrom gives the same graph with each side counted from those numbers.
func (g *Instance) numberedFrom(left, right int) *Instance {
	return &Instance{Left: Side{Size: g.Left.Size, First: left}, Right: Side{Size: g.Right.Size, First: right}, Edges: g.Edges}
}

// pairList is the output of the count and then a line for each pair, with each side counted from first.
func pairList(first int) problem.Output {
	return codec.Output[*Instance]{
		WriteCase: func(ctx context.Context, w *bufio.Writer, _ int, g *Instance) error {
			return writeMatching(ctx, w, g, first, first)
		},
		CheckCase: func(c *codec.Checker, g *Instance) { checkMatching(c, g.numberedFrom(first, first), twoNumbers) },
	}
}

func writeMatching(ctx context.Context, w *bufio.Writer, g *Instance, firstLeft, firstRight int) error {
	s, err := reduction.Solve(ctx, g)
	if err != nil {
		return err
	}
	codec.Line(w, s.Count())
	codec.WriteEachPair(w, s.Pairs(), firstLeft, firstRight)
	return nil
}

func twoNumbers(c *codec.Checker) (left, right string) {
	left, right = c.Word(), c.Word()
	c.Parse(left)
	c.Parse(right)
	return left, right
}

// checkMatching reads a count, and then that many pairs.
func checkMatching(c *codec.Checker, g *Instance, nextPair func(*codec.Checker) (left, right string)) {
	edges, lefts, rights := codec.EdgeSet(g.Edges), g.Left.byName(), g.Right.byName()
	leftUsed, rightUsed := make([]bool, g.Left.Size), make([]bool, g.Right.Size)
	for count := c.Claim(); count > 0; count-- {
		a, b := nextPair(c)
		u, isLeft := lefts[table.Key(a)]
		v, isRight := rights[table.Key(b)]
		switch {
		case c.Lost():
			return
		case !isLeft || !isRight || !edges[matching.Edge{Left: u, Right: v}]:
			c.Broke(message.New("output.no_edge", paste.Shown(a), paste.Shown(b)))
		case leftUsed[u]:
			c.Broke(message.New("output.left_twice", paste.Shown(a)))
		case rightUsed[v]:
			c.Broke(message.New("output.right_twice", paste.Shown(b)))
		default:
			leftUsed[u], rightUsed[v] = true, true
		}
	}
}

func (s Side) byName() map[string]int32 {
	vertices := make(map[string]int32, s.Size)
	for v := range int32(s.Size) {
		vertices[table.Key(s.Name(v))] = v
	}
	return vertices
}
