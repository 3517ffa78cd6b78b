package cli

import (
	"context"
	"encoding/json"
	"io"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation/formats"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// These shapes are a public contract. Vertices are called as in the input, and a cell
// is [row, column] from 1. Each has the answer, and then its proof.
type (
	cell [2]int

	coverJSON[V any] struct {
		Left  []V `json:"left"`
		Right []V `json:"right"`
	}
	linesJSON[N any] struct {
		Rows []N `json:"rows"`
		Cols []N `json:"cols"`
	}
	graphJSON[V any] struct {
		Count int          `json:"count"`
		Pairs [][2]V       `json:"pairs"`
		Cover coverJSON[V] `json:"cover"`
	}
	matrixJSON struct {
		Count int            `json:"count"`
		Cells [][2]int       `json:"cells"`
		Cover linesJSON[int] `json:"cover"`
	}
	dominoesJSON struct {
		Count    int       `json:"count"`
		Dominoes [][2]cell `json:"dominoes"`
		Cover    []cell    `json:"cover"`
	}
	antennaJSON struct {
		Count    int       `json:"count"`
		Dominoes [][2]cell `json:"dominoes"`
		Singles  []cell    `json:"singles"`
		Apart    []cell    `json:"apart"`
	}
	knightsJSON struct {
		Count   int       `json:"count"`
		Knights []cell    `json:"knights"`
		Attacks [][2]cell `json:"attacks"`
	}
	pathsJSON struct {
		Count int            `json:"count"`
		Paths [][]int32      `json:"paths"`
		Cover coverJSON[int] `json:"cover"`
	}
	assignmentJSON struct {
		Total  int64            `json:"total"`
		Pairs  [][2]int         `json:"pairs"`
		Prices linesJSON[int64] `json:"prices"`
	}
)

func writeInstanceJSON(ctx context.Context, w io.Writer, f formats.Format, in reduce.Instance) error {
	object, err := describe(ctx, f, in)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func describe(ctx context.Context, f formats.Format, in reduce.Instance) (any, error) {
	if a, ok := in.(*reduce.Assignment); ok {
		return describeAssignment(ctx, f, a)
	}
	s, err := reduce.Solve(ctx, in.(reduce.Reducible))
	if err != nil {
		return nil, err
	}
	switch in := in.(type) {
	case *reduce.Graph:
		if in.Left.Names != nil {
			return describeGraph(ctx, s, in.Left.Name, in.Right.Name)
		}
		return describeGraph(ctx, s, countFrom(in.Left.First), countFrom(in.Right.First))
	case *reduce.Dominoes:
		cover, others, err := in.Split(ctx, s)
		if tiles := in.Pairs(s); in.Overlap {
			return antennaJSON{in.Answer(s.Count()), cellPairs(tiles), cells(untiled(others, tiles)), cells(others)}, err
		}
		return dominoesJSON{s.Count(), cellPairs(in.Pairs(s)), cells(cover)}, err
	case *reduce.Knights:
		_, knights, err := in.Split(ctx, s)
		return knightsJSON{len(knights), cells(knights), cellPairs(in.Pairs(s))}, err
	case *reduce.Paths:
		return describePaths(ctx, in, s)
	}
	g, err := describeGraph(ctx, s, countFrom(1), countFrom(1))
	return matrixJSON{g.Count, g.Pairs, linesJSON[int]{g.Cover.Left, g.Cover.Right}}, err
}

func countFrom(first int) func(int32) int { return func(v int32) int { return first + int(v) } }

func describeGraph[V any](ctx context.Context, s reduce.Solution, left, right func(int32) V) (graphJSON[V], error) {
	g := graphJSON[V]{s.Count(), make([][2]V, 0, s.Count()), coverJSON[V]{[]V{}, []V{}}}
	cover, err := s.Cover(ctx)
	if err != nil {
		return g, err
	}
	for e := range s.Pairs() {
		g.Pairs = append(g.Pairs, [2]V{left(e.Left), right(e.Right)})
	}
	lefts, rights := s.Size()
	for v := range int32(max(lefts, rights)) {
		if int(v) < lefts && cover.HasLeft(v) {
			g.Cover.Left = append(g.Cover.Left, left(v))
		}
		if int(v) < rights && cover.HasRight(v) {
			g.Cover.Right = append(g.Cover.Right, right(v))
		}
	}
	return g, nil
}

func describePaths(ctx context.Context, p *reduce.Paths, s reduce.Solution) (any, error) {
	paths, err := p.Paths(ctx, s.Matching)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		for i := range path {
			path[i]++
		}
	}
	g, err := describeGraph(ctx, s, countFrom(1), countFrom(1))
	return pathsJSON{len(paths), paths, g.Cover}, err
}

func describeAssignment(ctx context.Context, f formats.Format, a *reduce.Assignment) (any, error) {
	best, err := a.Solve(ctx)
	if err != nil {
		return nil, err
	}
	first := 1
	if f.FromZero {
		first = 0
	}
	object := assignmentJSON{Total: best.Total, Prices: linesJSON[int64]{best.RowPrices, best.ColumnPrices}}
	for row, column := range best.Columns {
		object.Pairs = append(object.Pairs, [2]int{first + row, first + int(column)})
	}
	return object, nil
}

// untiled gives those of some cells that no tile lies on.
func untiled(some []solver.Pos, tiles [][2]solver.Pos) (left []solver.Pos) {
	tiled := make(map[solver.Pos]bool, 2*len(tiles))
	for _, tile := range tiles {
		tiled[tile[0]], tiled[tile[1]] = true, true
	}
	for _, p := range some {
		if !tiled[p] {
			left = append(left, p)
		}
	}
	return left
}

func cellAt(p solver.Pos) cell { return cell{p.Row + 1, p.Col + 1} }

func cells(list []solver.Pos) []cell {
	out := make([]cell, len(list))
	for i, p := range list {
		out[i] = cellAt(p)
	}
	return out
}

func cellPairs(list [][2]solver.Pos) [][2]cell {
	out := make([][2]cell, len(list))
	for i, pair := range list {
		out[i] = [2]cell{cellAt(pair[0]), cellAt(pair[1])}
	}
	return out
}
