package graph

import (
	"context"
	"embed"
	"io"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "graph"

// Problem is the most pairs.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Formats: formats, Examples: examples, OfTable: ofTable,
	Kinds:   append(byHand, problem.Coding(name, graphFormat, random, 50)),
	Stories: []problem.Story{{Format: coursesFormat, Kinds: byHand}, {Format: gopherFormat, Kinds: byHand}, {Format: pointsFormat, Kinds: byHand}}}

var byHand = []problem.Kind{{Name: problem.Place}, {Name: problem.Improve}, {Name: problem.Cover}}

// Weight implements problem.Instance.
func (g *Instance) Weight() int { return g.Left.Size + g.Right.Size + 4*len(g.Edges) }

// Solve implements problem.Instance.
func (g *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	s, err := reduction.Solve(ctx, g)
	return solution{s, g}, err
}

type solution struct {
	reduction.Solution
	of *Instance
}

func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	if s.of.Left.Names != nil {
		return writeJSON(ctx, w, s.Solution, s.of.Left.Name, s.of.Right.Name)
	}
	return writeJSON(ctx, w, s.Solution, reduction.CountFrom(s.of.Left.First), reduction.CountFrom(s.of.Right.First))
}

func writeJSON[V any](ctx context.Context, w io.Writer, s reduction.Solution, left, right func(int32) V) error {
	cover, err := reduction.CoverOf(ctx, s, left, right)
	if err != nil {
		return err
	}
	return problem.WriteJSON(w, struct {
		Count int                    `json:"count"`
		Pairs [][2]V                 `json:"pairs"`
		Cover reduction.CoverJSON[V] `json:"cover"`
	}{s.Count(), reduction.PairsOf(s, left, right), cover})
}
