package paths

import (
	"bufio"
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// pathsFormat is a list of arcs, and asks for a line for each path and then their count.
var pathsFormat = &problem.Format{
	Name:  "paths",
	Title: "Minimum Path Cover",
	Judges: []problem.Judge{
		{Number: "Luogu P2764", Bounds: problem.Bounds{Rows: 150, Cols: 150, MinPairs: 1, MaxPairs: 6000, Cases: 1, Square: true, Repeats: true}},
	},
	Input:   codec.Input[*Instance]{Name: "paths", ReadCase: readPaths, WriteCase: writeArcs, Adopt: withoutOverlap},
	Output:  codec.Output[*Instance]{WriteCase: answerPaths, CheckCase: checkPaths},
	Guessed: true,
	Tests: tests(Instance{}, noAugmenting, lastVertexLeftOut, bothWays, repeatedEdges,
		matchingPrinted, loneVerticesLeftOut, allowedToOverlap),
}

func readPaths(r *codec.Reader) (*Instance, error) { return readArcs(r, "n k", false) }

func answerPaths(ctx context.Context, w *bufio.Writer, _ int, p *Instance) error {
	s, err := reduction.Solve(ctx, p)
	if err != nil {
		return err
	}
	paths, err := p.Paths(ctx, s.Matching)
	if err != nil {
		return err
	}
	for _, path := range paths {
		codec.LineFrom(w, 1, path...)
	}
	codec.Line(w, len(paths))
	return nil
}

// checkPaths goes by lines, since only they part one path from the next.
func checkPaths(c *codec.Checker, p *Instance) {
	arcs, seen, paths := codec.EdgeSet(p.Arcs), make([]bool, p.Vertices), int64(0)
	words := strings.Fields(c.Line())
	for ; !c.AtEnd(); words, paths = strings.Fields(c.Line()), paths+1 {
		from := int32(matching.None)
		for _, word := range words {
			to, ok := c.Index(c.Parse(word), codec.FromOne(p.Vertices))
			if ok && seen[to] {
				c.Broke(message.New("output.vertex_twice", to+1))
			} else if ok && from != matching.None && !arcs[matching.Edge{Left: from, Right: to}] {
				c.Broke(message.New("output.no_arc", from+1, to+1))
			}
			seen[to], from = true, to
		}
	}
	if len(words) != 1 || paths == 0 {
		// A count that came first would pass for a path, and break some rule.
		c.GiveUpInstead(message.New("output.count_last"))
		return
	}
	count := c.Parse(words[0])
	c.Record(words[0])
	if v := slices.Index(seen, false); v >= 0 {
		c.Broke(message.New("output.left_out", v+1))
	} else if count != paths {
		c.Broke(message.New("output.miscounted", count, paths))
	}
}
