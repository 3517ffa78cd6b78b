package reduction

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// steps shows one left vertex's turn.
func (e explanation) steps(wanted int) (out problem.Explanation) {
	lefts, _ := e.Size()
	if lefts == 0 {
		out.Text = message.New("reduction.no_steps")
		return out
	}
	for v := range int32(lefts) {
		out.Steps = append(out.Steps, message.Join(e.Vertex(true, v)))
	}
	before := marksOf(e.start)
	var step matching.Step
	for step = range e.start.Steps() {
		if out.Step++; out.Step >= min(wanted, lefts) {
			break
		}
		before = marksOf(step.After)
	}
	text := message.New("reduction.step", out.Step, lefts, e.Vertex(true, step.Left))
	if out.Step == 1 {
		text = text.Line("reduction.steps_rule")
	}
	if text = message.Lines(text, e.stepText(step)); out.Step < lefts {
		text = text.Line("reduction.so_far", step.After.Count())
	} else {
		text = text.Line("reduction.steps_done", e.end.Count(), e.best())
	}
	out.Figure, out.Animation = e.figure(text, searching(before, step)), e.animation
	out.Pseudocode = problem.Pseudocode{Listing: message.New("reduction.pseudocode"), Line: KuhnLine(step.Held, len(step.Moves))}
	return out
}

// KuhnLine gives the line of the pseudocode at which a turn ends, after so many moves.
// Every problem's wording of Kuhn's algorithm has the same lines.
func KuhnLine(held bool, moves int) int {
	const skipped, foundFree, mateMoved, failed = 2, 10, 12, 13
	switch {
	case held:
		return skipped
	case moves == 0:
		return failed
	case moves == 1:
		return foundFree
	}
	return mateMoved
}

func (e explanation) stepText(step matching.Step) message.Message {
	name := e.Vertex(true, step.Left)
	switch {
	case step.Held:
		return message.New("reduction.step_held", name)
	case len(step.Tried) == 0:
		return message.New("reduction.step_alone", name)
	case len(step.Moves) == 0:
		return message.New("reduction.step_stuck", e.edges(step.Tried), name)
	case len(step.Moves) == 1:
		return message.New("reduction.step_free", e.edges(step.Tried), e.edge(step.Moves[0].Add))
	}
	added, dropped := Changes(step.Moves)
	const told = 6
	var pushes []message.Message
	for i, out := range dropped[:min(len(dropped), told)] {
		pushes = append(pushes, message.New("reduction.push", e.edge(added[i]), e.edge(out)))
	}
	if len(dropped) > told {
		pushes = append(pushes, message.New("reduction.more_pushes", len(dropped)-told))
	}
	return message.New("reduction.step_path", message.Sentences(pushes...), e.edge(added[len(added)-1]), e.edges(step.Tried))
}

// searching adds a step's search to the marks before it.
func searching(m Marks, step matching.Step) Marks {
	m.Ring.Left, m.RingMeans, m.Tried = []int32{step.Left}, message.New("reduction.ring_turn"), step.Tried
	m.Added, m.Dropped = Changes(step.Moves)
	return m
}

func (e explanation) animation() (scene.Animation, error) {
	after, during := []Marks{marksOf(e.start)}, []Marks{{}}
	all := marksOf(e.end) // for the legend, with every mark that some step has
	for step := range e.start.Steps() {
		m := searching(after[len(after)-1], step)
		after, during = append(after, marksOf(step.After)), append(during, m)
		all.Ring, all.RingMeans, all.Tried = m.Ring, m.RingMeans, append(all.Tried, m.Tried...)
		all.Added, all.Dropped = append(all.Added, m.Added...), append(all.Dropped, m.Dropped...)
	}
	frame := func(step int, searching bool) scene.Scene {
		if searching {
			return e.figure(message.Message{}, during[step]).Scene
		}
		return e.figure(message.Message{}, after[step]).Scene
	}
	return scene.Animation{Steps: len(after) - 1, Frame: frame, Legend: e.figure(message.Message{}, all).Scene.Key}, nil
}
