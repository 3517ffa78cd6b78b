package network

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Greatest gives the flow that all replies show, grown from a start that may be nil.
// Where there is a page of steps, it is the one at which they end.
func (n Network) Greatest(ctx context.Context, start flow.Flow) (flow.Flow, error) {
	if !n.Legible() {
		return n.Grow(ctx, start)
	}
	steps := slices.Collect(n.Network.Steps(start))
	return steps[len(steps)-1].After, ctx.Err()
}

// StepsPage is unfit for a network with no picture. The size is that of a problem.Wording.
func (n Network) StepsPage(size message.Message) problem.Page {
	page := problem.Page{Name: problem.StepsPage, Title: message.New("page.steps")}
	if !n.Legible() {
		page.Unfit = message.New("network.unfit", page.Title, size)
	}
	return page
}

// The lines of the pseudocode at which a step can end.
const (
	stopLine    = 4
	forwardLine = 6
	reverseLine = 7
)

// Steps shows one search in the residual graph, of those that grow a start, which may be nil.
func (n Network) Steps(start flow.Flow, wanted int) (out problem.Explanation) {
	steps := slices.Collect(n.Network.Steps(start))
	flows := []flow.Flow{start} // before each step, and after the last
	if start == nil {
		flows[0] = make(flow.Flow, len(n.Arcs))
	}
	for _, step := range steps {
		name := message.New("network.no_path")
		if step.Path != nil {
			name = n.Route(step.Path)
		}
		flows, out.Steps = append(flows, step.After), append(out.Steps, name)
	}
	out.Step = min(max(wanted, 1), len(steps))
	step, before := steps[out.Step-1], flows[out.Step-1]
	out.Text = message.New("network.step", out.Step, len(steps), out.Steps[out.Step-1])
	if out.Step == 1 {
		out.Text = out.Text.Line("network.steps_rule")
	}
	out.Pseudocode = problem.Pseudocode{Listing: message.New("network.pseudocode"), Line: forwardLine}
	if step.Path == nil {
		out.Text, out.Pseudocode.Line = out.Text.Line("network.step_last", n.Listed(n.Reached(before)), n.Value(before)), stopLine
	} else {
		out.Text = message.Lines(out.Text, message.Sentences(message.New("network.step_path", step.Amount), n.TakenBack(step))).
			Line("network.so_far", n.Value(step.After), problem.Listed(len(AnswerOf(step.After)), func(i int) string { return n.Name(AnswerOf(step.After)[i]) }))
	}
	if slices.ContainsFunc(step.Path, func(m flow.Move) bool { return m.Back }) {
		out.Pseudocode.Line = reverseLine
	}
	out.Scene = n.residual(before, &step)
	out.Animation = func() (scene.Animation, error) { return n.animation(steps, flows), nil }
	return out
}

func (n Network) animation(steps []flow.Step, flows []flow.Flow) scene.Animation {
	frame := func(step int, searching bool) scene.Scene {
		switch {
		case searching:
			return n.residual(flows[step-1], &steps[step-1])
		case step == len(steps):
			return n.Draw(n.MarkCut(flows[step]))
		}
		return n.residual(flows[step], nil)
	}
	legend := message.Lines(residualKey(scene.Added|scene.Dropped|scene.Sometimes|scene.Covered), message.New("network.key_end"))
	return scene.Animation{Steps: len(steps), Frame: frame, Legend: legend}
}

// Route names a path by its vertices, as 1-3-2-4.
func (n Network) Route(path []flow.Move) message.Message {
	const mostNamed = 30
	var names []string
	for i, m := range path {
		from, to := n.Arcs[m.Arc].From, n.Arcs[m.Arc].To
		if m.Back {
			from, to = to, from
		}
		if i == 0 {
			names = append(names, n.Vertex(from))
		}
		names = append(names, n.Vertex(to))
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-2], "…", names[len(names)-1])
	}
	return message.Join(strings.Join(names, "-"))
}

// TakenBack says which arcs a step goes against, or nothing.
func (n Network) TakenBack(step flow.Step) message.Message {
	back := slices.DeleteFunc(slices.Clone(step.Path), func(m flow.Move) bool { return !m.Back })
	if len(back) == 0 {
		return message.Message{}
	}
	return message.New("network.taken_back", problem.Listed(len(back), func(i int) string { return n.Arc(back[i].Arc) }), step.Amount)
}

// MarkPath marks the arcs on which a path sends more, and less.
func (Network) MarkPath(m Marks, path []flow.Move) {
	for _, move := range path {
		if move.Back {
			m.Arcs[move.Arc] |= scene.Dropped
		} else {
			m.Arcs[move.Arc] |= scene.Added
		}
	}
}

// Listed names the first of some vertices.
func (n Network) Listed(vertices []int32) message.Message {
	return problem.Listed(len(vertices), func(i int) string { return n.Vertex(vertices[i]) })
}

// MarkCut shows a greatest flow, and the source's side of its cut.
func (n Network) MarkCut(f flow.Flow) Marks {
	m := n.MarksOf(f)
	for _, v := range n.Reached(f) {
		m.Vertices[v] |= scene.Covered
	}
	return m
}

// Proof shows the cut that a greatest flow fills.
func (n Network) Proof(f flow.Flow) problem.Figure {
	side, m := n.Reached(f), n.MarkCut(f)
	cut := n.Leaving(side)
	for _, arc := range cut {
		m.Arcs[arc] = scene.Always
	}
	m.Meanings[scene.Always] = message.New("network.key_cut_arc")
	arcs := problem.Listed(len(cut), func(i int) string { return n.Arc(cut[i]) + " (" + strconv.FormatInt(f[cut[i]], 10) + ")" })
	return problem.Figure{Text: message.New("network.proof", n.Listed(side), arcs, n.Value(f)), Scene: n.Draw(m)}
}
