package graph

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/names"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// pairsFormat is lines such as "Ann: tea, coffee". No judge has it.
var pairsFormat = &problem.Format{
	Name:  "pairs",
	Title: "Named pairs",
	Judges: []problem.Judge{
		{Bounds: problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Repeats: true}},
	},
	Input:   pairsInput{},
	Output:  codec.Output[*Instance]{WriteCase: answerPairs, CheckCase: func(c *codec.Checker, g *Instance) { checkMatching(c, g, twoNames) }},
	Guessed: true,
	Tests:   tests(fromOne, noAugmenting, repeatedEdges),
}

const pairsName = "pairs"

// pairsInput has no header and no numbers, so it reads with a pairsReader.
type pairsInput struct{}

func (pairsInput) Accept(in problem.Instance) (problem.Instance, bool) {
	_, ok := in.(*Instance)
	return in, ok
}

// IsHeading implements problem.NameReader: no two names share a partner.
func (pairsInput) IsHeading(in problem.Instance) bool {
	g := in.(*Instance)
	return len(g.Edges) == g.Right.Size
}

// Write puts each of several graphs in a code block.
func (pairsInput) Write(cases ...problem.Instance) string {
	var w strings.Builder
	fence := ""
	if len(cases) > 1 {
		fence = paste.Fence + "\n"
	}
	for _, in := range cases {
		w.WriteString(fence)
		writeNames(&w, in.(*Instance))
		w.WriteString(fence)
	}
	return w.String()
}

// writeNames gives each left vertex a line, or each of its edges if a list could be misread.
// A right vertex with no edge cannot be written.
func writeNames(w *strings.Builder, g *Instance) {
	for left, rights := range g.adjacency() {
		if slices.ContainsFunc(rights, func(right int32) bool { return strings.ContainsAny(g.Right.Name(right), " /") }) {
			for _, right := range rights {
				w.WriteString(g.Left.Name(int32(left)) + " - " + g.Right.Name(right) + "\n")
			}
			continue
		}
		w.WriteString(g.Left.Name(int32(left)) + ":")
		for i, right := range rights {
			if i > 0 {
				w.WriteString(",")
			}
			w.WriteString(" " + g.Right.Name(right))
		}
		w.WriteString("\n")
	}
}

func answerPairs(ctx context.Context, w *bufio.Writer, _ int, g *Instance) error {
	s, err := reduction.Solve(ctx, g)
	if err != nil {
		return err
	}
	codec.Line(w, s.Count())
	for e := range s.Pairs() {
		fmt.Fprintln(w, g.Left.Name(e.Left), "-", g.Right.Name(e.Right))
	}
	return nil
}

func twoNames(c *codec.Checker) (left, right string) {
	line := c.Line()
	left, right, found := strings.Cut(line, " - ")
	if !found {
		left, right, _ = names.Cut(line)
	}
	if left == "" || names.Trim(right) == "" {
		c.GiveUp(message.New("output.not_pair", paste.Shown(line)))
		return "", ""
	}
	return names.Trim(left), names.Trim(right)
}
