package assignment

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// hungarianExample is a table on which a tree of three rows gets stuck, and one change of prices leads to a free column.
func hungarianExample(ctx context.Context, seed int64) (*problem.Example, error) {
	const size = 5
	random := seeded.New(seed)
	a := new(Instance).filled(size, func(_, _ int) int { return 1 + random.Below(9) })
	r, err := a.Rules(ctx)
	if err != nil {
		return nil, err
	}
	var steps []step
	matching.Hungarian(size, a.Costs, func(stage matching.Stage, h *matching.HungarianState) {
		steps = append(steps, r.(rules).step(stage, h))
	})
	at := slices.IndexFunc(steps, func(s step) bool { return s.stage == matching.Stuck && len(s.during.TreeRows) == 3 })
	if at < 0 || steps[at-1].stage != matching.Augmented || steps[at+2].stage != matching.Augmented || len(steps[at+2].during.Dropped) == 0 {
		return nil, problem.ErrUnsuitable
	}
	start, stuck, repriced, augmented := steps[0].after, steps[at].during, steps[at+1].during, steps[at+2]
	root := stuck.TreeRows[0]
	view := func(m Marks) problem.Figure { return problem.Figure{Scene: a.Scene(m)} }
	var lines, tree []string
	for i := range size {
		lines = slices.Insert(append(lines, grid.ColumnName(i)), i, fmt.Sprint(i+1))
	}
	for _, row := range stuck.TreeRows {
		tree = append(tree, fmt.Sprint(row+1))
	}
	for _, e := range stuck.Tree {
		tree = append(tree, grid.ColumnName(int(e.Right)))
	}
	path := a.askCells(augmented.after.Pairs)
	path.Fault = func(picks []string) message.Message { return r.(rules).augmentedFault(repriced, picks) }
	return &problem.Example{Instance: a,
		Facts: map[string]any{"root": int(root) + 1, "slack": int(repriced.RowPrices[root] - stuck.RowPrices[root])},
		Views: map[string]problem.Figure{"priced": view(start), "before": view(steps[at-1].after), "stuck": view(stuck),
			"repriced": view(repriced), "augmented": view(augmented.during)},
		Exercises: map[string]*problem.Exercise{"cheapest": a.askCells(start.Tight), "tree": problem.Exactly(tree, lines),
			"tight": a.askCells(slices.Concat(repriced.Tight, repriced.Pairs)), "chosen": path}}, nil
}

// augmentedFault takes any tight cells that give the tree's root, and each row before it, a column of its own.
func (r rules) augmentedFault(m Marks, picks []string) message.Message {
	var chosen problem.Answer
	tight := reduction.AnswerOf(slices.Concat(m.Tight, m.Pairs))
	for _, pick := range picks {
		i := slices.Index(problem.Names(r, tight), pick)
		if i < 0 {
			return message.New("assignment.exercise_slack", pick)
		}
		chosen = append(chosen, tight[i])
	}
	if _, fault := r.Check(chosen); fault != nil && !fault.Unfinished {
		return fault.Text
	}
	if rows := m.TreeRows[0] + 1; len(chosen) != int(rows) || slices.ContainsFunc(chosen, func(c problem.Choice) bool { return c.A >= rows }) {
		return message.New("assignment.exercise_rows", rows)
	}
	return message.Message{}
}
