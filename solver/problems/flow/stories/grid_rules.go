package stories

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// gridRules take cells, such as a1 c2.
type gridRules struct {
	cells
	in *Grid
}

// Rules implements problem.Instance.
func (g *Grid) Rules(context.Context) (problem.Rules, error) {
	return gridRules{cells{g.Rows, g.Cols}, g}, nil
}

func (r gridRules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{"gridsum"}, Size: message.New("gridsum.size", r.rows, r.cols)}
}

func (r gridRules) Check(a problem.Answer) (total int64, fault *problem.Fault) {
	taken := make([]bool, len(r.in.Numbers))
	for _, c := range a {
		cell := r.in.cell(c)
		taken[cell], total = true, total+r.in.Numbers[cell]
		for next := range r.in.neighbours(cell) {
			if other := r.in.choice(next); taken[next] && fault == nil {
				fault = &problem.Fault{Text: message.New("gridsum.neighbours", r.Name(other), r.Name(c)), At: problem.Answer{other, c}}
			}
		}
	}
	return total, fault
}

// Complete solves the grid with nothing left in the fixed cells and their neighbours.
func (r gridRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	rest := Grid{r.rows, r.cols, slices.Clone(r.in.Numbers)}
	for _, c := range fixed {
		rest.Numbers[rest.cell(c)] = 0
		for next := range rest.neighbours(rest.cell(c)) {
			rest.Numbers[next] = 0
		}
	}
	s, err := rest.solve(ctx)
	if err != nil {
		return nil, err
	}
	return slices.Concat(fixed, s.taken()), nil
}

// Grade implements problem.Grader, since it is the sum that counts and not the cells.
func (r gridRules) Grade(a problem.Answer, best int64) problem.Grade {
	total, _ := r.Check(a)
	return gradeOf(total, best)
}

func (r gridRules) Scene(v problem.View) scene.Scene {
	return r.draw(&scene.Table{Numbers: r.in.Numbers}, v, r.Wording())
}

// Improve compares the answer with a best one. The cells in which they differ fall into groups that
// touch no other, so each can be exchanged by itself. It gives the smallest that gains.
func (r gridRules) Improve(ctx context.Context, a problem.Answer) (smallest problem.Change, _ error) {
	best, err := r.Complete(ctx, nil)
	if err != nil {
		return smallest, err
	}
	all, sign := changeBetween(a, best), make([]int64, len(r.in.Numbers))
	for _, c := range all.Add {
		sign[r.in.cell(c)] = 1
	}
	for _, c := range all.Drop {
		sign[r.in.cell(c)] = -1
	}
	seen := make([]bool, len(sign))
	for _, first := range all.Add {
		var change problem.Change
		var gain int64
		for group := []int{r.in.cell(first)}; len(group) > 0; group = group[1:] {
			cell := group[0]
			if seen[cell] || sign[cell] == 0 {
				continue
			}
			if seen[cell], gain = true, gain+sign[cell]*r.in.Numbers[cell]; sign[cell] > 0 {
				change.Add = append(change.Add, r.in.choice(cell))
			} else {
				change.Drop = append(change.Drop, r.in.choice(cell))
			}
			group = slices.AppendSeq(group, r.in.neighbours(cell))
		}
		if gain > 0 && (smallest.Add == nil || len(change.Add)+len(change.Drop) < len(smallest.Add)+len(smallest.Drop)) {
			smallest = change
		}
	}
	return smallest, nil
}
