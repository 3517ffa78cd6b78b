package course

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/problems/assignment"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// graph is an example of a problem that a maximum matching settles.
type graph struct {
	*example
	in reduction.Instance
	reduce.Solution
	edges, pairs, greedy []matching.Edge
	cover                reduction.Vertices
}

func newGraph(ctx context.Context, name string, level problem.Level, seed int64) (*graph, error) {
	in, err := generate.Instance(name, level, 0, 0, seed)
	if err != nil {
		return nil, err
	}
	g := &graph{in: in.(reduction.Instance)}
	if g.Solution, err = reduction.Solve(ctx, g.in); err != nil {
		return nil, err
	}
	cover, err := g.Cover(ctx)
	if err != nil {
		return nil, err
	}
	g.pairs = slices.Collect(g.Pairs())
	for _, pair := range g.pairs {
		if cover.HasLeft(pair.Left) {
			g.cover.Left = append(g.cover.Left, pair.Left)
		} else {
			g.cover.Right = append(g.cover.Right, pair.Right)
		}
	}
	lefts, rights := g.Size()
	for left := range int32(lefts) {
		for _, right := range g.Neighbours(left) {
			edge := matching.Edge{Left: left, Right: right}
			g.edges = append(g.edges, edge)
			if !slices.ContainsFunc(g.greedy, func(e matching.Edge) bool { return e.Left == left || e.Right == right }) {
				g.greedy = append(g.greedy, edge)
			}
		}
	}
	g.example = &example{problem: problems.Name(name).Problem(), puzzle: play.Bare(in.(problem.Instance)), lineUps: map[string][]choice{},
		facts: map[string]any{"lefts": lefts, "rights": rights, "vertices": lefts + rights, "pairs": len(g.pairs), "best": g.in.Answer(len(g.pairs)),
			"greedy": len(g.greedy), "greedy_answer": g.in.Answer(len(g.greedy))},
		views: map[string]problem.Figure{"": g.view(reduction.Marks{}), "best": g.view(reduction.Marks{Pairs: g.pairs}),
			"greedy": g.view(reduction.Marks{Pairs: g.greedy}), "cover": g.view(reduction.Marks{Cover: g.cover})}}
	return g, nil
}

func (g *graph) view(m reduction.Marks) problem.Figure {
	return problem.Figure{Scene: g.in.Scene(g.Graph, m)}
}

// withReduction adds the view of the problem beside its bipartite graph.
func (g *graph) withReduction() (*example, error) {
	g.views["graph"] = g.view(reduction.Marks{WithGraph: true})
	return g.example, nil
}

func vertexName(v int32) int32        { return v + 1 }
func edgeName(e matching.Edge) string { return fmt.Sprint(e.Left+1, "-", e.Right+1) }

// crowd is a graph in which some left vertices, but not all, have too few neighbours.
func crowd(ctx context.Context, seed int64) (*example, error) {
	g, err := newGraph(ctx, "graph", problem.Medium, seed)
	if err != nil {
		return nil, err
	}
	set, neighbours, err := g.HallSet(ctx)
	if err != nil {
		return nil, err
	}
	if lefts, _ := g.Size(); len(neighbours) < 2 || len(set) == lefts {
		return nil, errUnsuitable
	}
	g.facts["crowd"], g.facts["neighbours"], g.facts["left_out"] = len(set), len(neighbours), len(set)-len(neighbours)
	g.facts["crowd_names"], g.facts["neighbour_names"] = list(mapped(set, vertexName)), list(mapped(neighbours, vertexName))
	g.views["crowd"] = g.view(reduction.Marks{Ring: reduction.Vertices{Left: set}})
	g.views["hall"] = g.view(reduction.Marks{Ring: reduction.Vertices{Left: set, Right: neighbours}})
	return g.example, nil
}

// classes is a graph with edges of all three classes, on which greedy leaves an augmenting path.
func classes(ctx context.Context, seed int64) (*example, error) {
	g, err := newGraph(ctx, "graph", problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	class, err := g.Classes(ctx)
	if err != nil {
		return nil, err
	}
	greedy, err := matching.FromPairs(g.Graph.Graph, g.greedy)
	if err != nil {
		return nil, err
	}
	path, err := greedy.AugmentingPath(ctx)
	if err != nil {
		return nil, err
	}
	_, unpaired := split(g.edges, func(e matching.Edge) bool { return slices.Contains(g.pairs, e) })
	always, movable := split(g.pairs, func(e matching.Edge) bool { return class.Of(e) == matching.Always })
	never, usable := split(unpaired, func(e matching.Edge) bool { return class.Of(e) == matching.Never })
	if len(always) == 0 || len(never) == 0 || len(movable) < 2 || len(usable) < 2 || path.Len() == 0 {
		return nil, errUnsuitable
	}
	scene := reduction.Marks{Pairs: g.greedy}
	for i := range path.Len() {
		move := path.At(i)
		if scene.Added = append(scene.Added, move.Add); move.Pushes != matching.None {
			scene.Dropped = append(scene.Dropped, matching.Edge{Left: move.Pushes, Right: move.Add.Right})
		}
	}
	g.facts["path_length"] = len(scene.Added) + len(scene.Dropped)
	g.facts["added"], g.facts["dropped"] = list(mapped(scene.Added, edgeName)), list(mapped(scene.Dropped, edgeName))
	g.views["path"], g.views["classes"] = g.view(scene), g.view(reduction.Marks{Class: class.Of})
	g.lineUps["always"], g.lineUps["never"] = lineUp(edgeName(always[0]), mapped(movable, edgeName)), lineUp(edgeName(never[0]), mapped(usable, edgeName))
	return g.example, nil
}

// nameCover names the cover by its cells.
func (g *graph) nameCover(ctx context.Context, f reduce.Field) error {
	cover, _, err := f.Split(ctx, g.Solution)
	g.facts["cover_names"] = list(cover)
	return err
}

// dominoes is a field that takes fewer dominoes than it has cells of either colour.
func dominoes(ctx context.Context, seed int64) (*example, error) {
	g, err := newGraph(ctx, "dominoes", problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	if len(g.pairs) == min(g.Size()) {
		return nil, errUnsuitable
	}
	if err := g.nameCover(ctx, g.in.(*reduce.Dominoes).Field); err != nil {
		return nil, err
	}
	return g.withReduction()
}

// knights is a field where filling one colour is not the best.
func knights(ctx context.Context, seed int64) (*example, error) {
	g, err := newGraph(ctx, "knights", problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	if len(g.pairs) == min(g.Size()) {
		return nil, errUnsuitable
	}
	field, attack := g.in.(*reduce.Knights).Field, g.pairs[len(g.pairs)/2]
	var spared []board.Pos
	for right, cell := range g.RightCells {
		if !slices.Contains(g.Neighbours(attack.Left), int32(right)) {
			spared = append(spared, field.Cell(cell))
		}
	}
	if len(spared) < 2 {
		return nil, errUnsuitable
	}
	g.facts["piece"], g.lineUps["attacked"] = field.Cell(g.LeftCells[attack.Left]), lineUp(field.Cell(g.RightCells[attack.Right]), spared)
	g.views["piece"] = g.view(reduction.Marks{Pieces: reduction.Vertices{Left: []int32{attack.Left}}})
	return g.example, g.nameCover(ctx, field)
}

func paths(ctx context.Context, seed int64) (*example, error) {
	g, err := newGraph(ctx, "paths", problem.Easy, seed)
	if err != nil {
		return nil, err
	}
	g.facts["from"], g.facts["to"] = vertexName(g.edges[0].Left), vertexName(g.edges[0].Right)
	// The lesson's words spell out these two small graphs.
	for name, small := range map[string]*reduce.Paths{
		"chain": {Vertices: 3, Arcs: []matching.Edge{{Left: 0, Right: 1}, {Left: 1, Right: 2}}},
		"cross": {Vertices: 5, Arcs: []matching.Edge{{Left: 0, Right: 2}, {Left: 1, Right: 2}, {Left: 2, Right: 3}, {Left: 2, Right: 4}}},
	} {
		reduced, err := small.Reduce(ctx)
		if err != nil {
			return nil, err
		}
		g.views[name] = problem.Figure{Scene: small.Scene(reduced, reduction.Marks{})}
	}
	return g.withReduction()
}

// costs is an assignment on which greedy pays too much, with prices that are not all on one side.
func costs(ctx context.Context, seed int64) (*example, error) {
	const size = 4
	in, err := generate.Instance("assignment", problem.Easy, size, size, seed)
	if err != nil {
		return nil, err
	}
	table := in.(*reduce.Assignment)
	best, err := table.Assign(ctx)
	if err != nil {
		return nil, err
	}
	cost := func(e matching.Edge) int64 { return table.Costs[e.Left*size+e.Right] }
	cell := func(e matching.Edge) board.Pos { return board.Pos{Row: int(e.Left), Col: int(e.Right)} }
	var greedy, chosen, slack []matching.Edge
	var total int64
	for row := range int32(size) {
		cheapest := matching.Edge{Right: matching.None}
		for column := range int32(size) {
			e := matching.Edge{Left: row, Right: column}
			taken := slices.ContainsFunc(greedy, func(g matching.Edge) bool { return g.Right == column })
			if !taken && (cheapest.Right == matching.None || cost(e) < cost(cheapest)) {
				cheapest = e
			}
			if cost(e) > best.RowPrices[row]+best.ColumnPrices[column] {
				slack = append(slack, e)
			}
		}
		greedy, chosen, total = append(greedy, cheapest), append(chosen, matching.Edge{Left: row, Right: best.Columns[row]}), total+cost(cheapest)
	}
	if total == best.Total || len(slack) < 2 || slices.Min(best.ColumnPrices) == slices.Max(best.ColumnPrices) {
		return nil, errUnsuitable
	}
	// The dearest tight cell stands beside the cheapest others, so that the cost alone does not tell.
	byCost := func(a, b matching.Edge) int { return int(cost(a) - cost(b)) }
	slices.SortStableFunc(slack, byCost)
	view := func(pairs []matching.Edge, rows, columns []int64) problem.Figure {
		return problem.Figure{Scene: table.Scene(assignment.Marks{Pairs: pairs, RowPrices: rows, ColumnPrices: columns})}
	}
	return &example{problem: assignment.Problem, puzzle: play.Bare(in.(problem.Instance)),
		facts: map[string]any{"best": int(best.Total), "greedy": int(total), "greedy_cells": list(mapped(greedy, cell)),
			"row_prices": list(best.RowPrices), "column_prices": list(best.ColumnPrices)},
		views: map[string]problem.Figure{"": view(nil, nil, nil), "greedy": view(greedy, nil, nil),
			"prices": view(nil, best.RowPrices, best.ColumnPrices), "proof": view(chosen, best.RowPrices, best.ColumnPrices)},
		lineUps: map[string][]choice{"tight": lineUp(cell(slices.MaxFunc(chosen, byCost)), mapped(slack, cell))}}, nil
}
