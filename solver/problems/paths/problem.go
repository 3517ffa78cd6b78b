package paths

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

const name = "paths"

// Problem is the fewest paths.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Formats: formats, Examples: examples,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve}, {Name: problem.Cover}, problem.Coding(name, pathsFormat, random, 50)}}

// Weight implements problem.Instance.
func (p *Instance) Weight() int { return p.Vertices + 4*len(p.Arcs) }

// Solve implements problem.Instance. A small graph keeps its closure, which Explain shows.
func (p *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	if p.Overlap && p.Weight() > problem.MaxRoundWeight {
		return p.solveByFlow(ctx)
	}
	s, err := reduction.Solve(ctx, p)
	return solution{s, p}, err
}

type solution struct {
	reduction.Solution
	of *Instance
}

func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	paths, err := s.of.Paths(ctx, s.Matching)
	if err != nil {
		return err
	}
	cover, err := reduction.CoverOf(ctx, s.Solution, reduction.CountFrom(1), reduction.CountFrom(1))
	if err != nil {
		return err
	}
	return writeJSON(w, paths, cover)
}

// writeJSON numbers the paths' vertices from 1, as the cover's are already.
func writeJSON(w io.Writer, paths [][]int32, cover reduction.CoverJSON[int]) error {
	for _, path := range paths {
		for i := range path {
			path[i]++
		}
	}
	return problem.WriteJSON(w, struct {
		Count int                      `json:"count"`
		Paths [][]int32                `json:"paths"`
		Cover reduction.CoverJSON[int] `json:"cover"`
	}{len(paths), paths, cover})
}
