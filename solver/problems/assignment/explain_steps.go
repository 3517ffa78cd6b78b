package assignment

import (
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// maxStepsSide is that of the largest table that has a picture.
const maxStepsSide = 12

func (a *Instance) hasSteps() bool { return a.Size <= maxStepsSide }

// stageLines gives the line of the pseudocode at which each stage ends.
var stageLines = [...]int{matching.Priced: 2, matching.Stuck: 7, matching.Repriced: 10, matching.Augmented: 11}

// step is one stage of the Hungarian method.
type step struct {
	stage         matching.Stage
	name, text    message.Message
	during, after Marks
}

func (r rules) steps(wanted int) (out problem.Explanation) {
	var steps []step
	best := r.in.inOwnTerms(matching.Hungarian(r.in.Size, r.in.signed(r.in.Costs), func(stage matching.Stage, h *matching.HungarianState) {
		steps = append(steps, r.step(stage, h))
	}))
	for _, s := range steps {
		out.Steps = append(out.Steps, s.name)
	}
	out.Step = min(max(wanted, 1), len(steps))
	s, w := steps[out.Step-1], r.Wording()
	if out.Text = message.Lines(message.New("reduction.step", out.Step, len(steps), s.name), s.text); out.Step == len(steps) {
		out.Text = out.Text.Line("assignment.steps_done", problem.Told(r, answerOf(best.Columns)), w.Quantity(best.Total))
	}
	out.Scene = r.in.Scene(s.during)
	out.Pseudocode = problem.Pseudocode{Listing: w.Say("pseudocode"), Line: stageLines[s.stage]}
	out.Animation = func() (scene.Animation, error) { return r.animation(steps), nil }
	return out
}

func (r rules) step(stage matching.Stage, h *matching.HungarianState) step {
	s, w := step{stage: stage, after: r.in.marksOf(h)}, r.Wording()
	var bound int64
	for _, price := range slices.Concat(s.after.RowPrices, s.after.ColumnPrices) {
		bound += price
	}
	if s.during = s.after; stage == matching.Priced {
		s.name, s.text = message.New("assignment.name_priced"), w.Say("step_priced", bound)
		return s
	}
	s.during.Tree, s.during.TreeRows = slices.Clone(h.Tree), slices.Clone(h.TreeRows)
	root, nearest := h.TreeRows[0]+1, r.Name(reduction.ChoiceOf(h.Nearest))
	rows := problem.Listed(len(h.TreeRows), func(i int) string { return fmt.Sprint(h.TreeRows[i] + 1) })
	columns := problem.Listed(len(h.Tree), func(i int) string { return grid.ColumnName(int(h.Tree[i].Right)) })
	switch stage {
	case matching.Stuck:
		s.name, s.after = message.New("assignment.name_stuck", root), s.during
		s.text = message.New("assignment.step_stuck", root, rows, columns, nearest, h.Least)
	case matching.Repriced:
		s.name, s.after = message.New("assignment.name_repriced", root, h.Least), s.during
		s.text = w.Say("step_repriced", h.Least, rows, columns, nearest, bound)
	default:
		added, dropped := reduction.Changes(h.Moves)
		s.during.Added, s.during.Dropped = added, dropped
		s.during.Pairs = append(without(s.after.Pairs, added), dropped...)
		s.name, s.text = message.New("assignment.name_augmented", root), message.New("assignment.step_free", root, r.cells(added))
		if len(dropped) > 0 {
			s.text = message.New("assignment.step_path", root, nearest, r.cells(added), r.cells(dropped))
		}
	}
	return s
}

func (r rules) cells(cells []matching.Edge) message.Message {
	return problem.Listed(len(cells), func(i int) string { return r.Name(reduction.ChoiceOf(cells[i])) })
}

// marksOf copies the prices, the chosen cells and the tight ones.
func (a *Instance) marksOf(h *matching.HungarianState) Marks {
	m := Marks{RowPrices: slices.Clone(a.signed(h.RowPrices)), ColumnPrices: slices.Clone(a.signed(h.ColumnPrices))}
	for row := range int32(a.Size) {
		for column := range int32(a.Size) {
			if cell := (matching.Edge{Left: row, Right: column}); h.Columns[row] == column {
				m.Pairs = append(m.Pairs, cell)
			} else if h.Slack(row, column) == 0 {
				m.Tight = append(m.Tight, cell)
			}
		}
	}
	return m
}

// animation numbers its steps as the page does.
func (r rules) animation(steps []step) scene.Animation {
	used := scene.Paired | scene.Tight | scene.Tried | scene.Added | scene.Dropped | scene.Ringed
	return scene.Animation{Steps: len(steps), Legend: key(used, true), Frame: func(n int, searching bool) scene.Scene {
		switch {
		case n == 0:
			return r.in.Scene(Marks{RowPrices: make([]int64, r.in.Size), ColumnPrices: make([]int64, r.in.Size)})
		case searching:
			return r.in.Scene(steps[n-1].during)
		}
		return r.in.Scene(steps[n-1].after)
	}}
}
