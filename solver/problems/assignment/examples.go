package assignment

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{"prices": pricesExample, "hungarian": hungarianExample}

// pricesExample is an assignment on which greedy pays too much, with prices that are not all on one side.
func pricesExample(ctx context.Context, seed int64) (*problem.Example, error) {
	const size = 4
	in, err := random(problem.Easy, problem.Size{Rows: size, Cols: size}, seed)
	if err != nil {
		return nil, err
	}
	table := in.(*Instance)
	best, err := table.Assign(ctx)
	if err != nil {
		return nil, err
	}
	cost := func(e matching.Edge) int64 { return table.Costs[e.Left*size+e.Right] }
	cell := func(e matching.Edge) grid.Pos { return grid.Pos{Row: int(e.Left), Col: int(e.Right)} }
	cells := func(edges []matching.Edge) (list []grid.Pos) {
		for _, e := range edges {
			list = append(list, cell(e))
		}
		return list
	}
	greedyColumns, total := greedyByRow(table)
	var greedy, chosen, slack, tight []matching.Edge
	for row := range int32(size) {
		greedy = append(greedy, matching.Edge{Left: row, Right: greedyColumns[row]})
		chosen = append(chosen, matching.Edge{Left: row, Right: best.Columns[row]})
		for column := range int32(size) {
			e := matching.Edge{Left: row, Right: column}
			if cost(e) > best.RowPrices[row]+best.ColumnPrices[column] {
				slack = append(slack, e)
			} else {
				tight = append(tight, e)
			}
		}
	}
	if total == best.Total || len(slack) < 2 || slices.Min(best.ColumnPrices) == slices.Max(best.ColumnPrices) {
		return nil, problem.ErrUnsuitable
	}
	// The dearest tight cell stands beside the cheapest others, so that the cost alone does not tell.
	byCost := func(a, b matching.Edge) int { return int(cost(a) - cost(b)) }
	slices.SortStableFunc(slack, byCost)
	view := func(pairs []matching.Edge, rows, columns []int64) problem.Figure {
		return problem.Figure{Scene: table.Scene(Marks{Pairs: pairs, RowPrices: rows, ColumnPrices: columns})}
	}
	return &problem.Example{Instance: in,
		Facts: map[string]any{"greedy": int(total), "greedy_cells": problem.ListFact(cells(greedy)),
			"row_prices": problem.ListFact(best.RowPrices), "column_prices": problem.ListFact(best.ColumnPrices)},
		Views: map[string]problem.Figure{"": view(nil, nil, nil), "greedy": view(greedy, nil, nil),
			"prices": view(nil, best.RowPrices, best.ColumnPrices), "proof": view(chosen, best.RowPrices, best.ColumnPrices)},
		Questions: map[string][]problem.Option{"tight": problem.Options(cell(slices.MaxFunc(chosen, byCost)), cells(slack))},
		Exercises: map[string]*problem.Exercise{"tight": table.askCells(tight)}}, nil
}

// askCells asks for some of the table's cells.
func (a *Instance) askCells(answer []matching.Edge) *problem.Exercise {
	x := &problem.Exercise{Picks: make([][]string, a.Size)}
	for i := range a.Costs {
		at := grid.Pos{Row: i / a.Size, Col: i % a.Size}
		if x.Picks[at.Row] = append(x.Picks[at.Row], at.String()); slices.Contains(answer, matching.Edge{Left: int32(at.Row), Right: int32(at.Col)}) {
			x.Answer = append(x.Answer, at.String())
		}
	}
	x.Layout = x.Picks
	return x
}
