package costflow

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// mostPaths bounds Steps, since even a small network can take exponentially many.
const mostPaths = 50

// The lines of the pseudocode at which steps end.
const lineAmount, lineFind, lineNoPath, lineSend = 1, 2, 3, 5

func (r rules) Pages() []problem.Page {
	steps := problem.Page{Name: problem.StepsPage, Title: message.New("page.steps")}
	if _, fits := r.watch(); !fits {
		steps.Unfit = message.New("network.unfit", steps.Title, r.Wording().Size)
	}
	return []problem.Page{steps, {Name: problem.ProofPage, Title: message.New("page.proof")}}
}

func (r rules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (problem.Explanation, error) {
	s, err := r.shown(ctx)
	if err != nil {
		return problem.Explanation{}, err
	}
	if run, fits := r.watch(); fits && page == problem.StepsPage {
		return run.explain(step), nil
	}
	if cost, fault := r.Check(attempt); fault == nil && cost == s.cost {
		s.flow = r.FlowOf(attempt)
	}
	return r.proof(ctx, s)
}

// shown is the one cheapest flow that all replies show: where Steps ends, if there are steps.
func (r rules) shown(ctx context.Context) (solution, error) {
	s, err := solve(ctx, r.Network, r.Amount)
	if run, fits := r.watch(); err == nil && fits {
		s.flow = slices.Clone(run.flows[len(run.flows)-1])
	}
	return s, err
}

// proof writes on each arc its cost under the prices.
func (r rules) proof(ctx context.Context, s solution) (e problem.Explanation, _ error) {
	prices, err := costed(r.Network).Prices(ctx, s.flow)
	if err != nil {
		return e, err
	}
	m := r.MarksOf(s.flow)
	m.LabelKey = scene.Entries(message.New("network.key_label"), message.New("costflow.key_reduced"))
	m.Label = func(arc int) string {
		return fmt.Sprintf("%d/%d (%d)", s.flow[arc], r.Arcs[arc].Capacity, r.reducedCost(prices, arc))
	}
	listed := problem.Listed(len(prices), func(v int) string { return fmt.Sprint("p(", r.Vertex(int32(v)), ")=", prices[v]) })
	if e.Text = message.New("costflow.proof", listed, r.goal, s.cost); r.hasCut() {
		side := r.Reached(s.flow)
		for _, v := range side {
			m.Vertices[v] |= scene.Covered
		}
		e.Text = e.Text.Line("costflow.proof_cut", r.Listed(side), r.goal)
	}
	e.Scene = r.Draw(m)
	return e, nil
}

// run is the textbook algorithm's paths, and the flow before each and after the last.
type run struct {
	rules
	paths []flow.CostedPath
	flows []flow.Flow
}

func (r rules) watch() (_ run, fits bool) {
	w, n := run{rules: r, flows: []flow.Flow{make(flow.Flow, len(r.Arcs))}}, costed(r.Network)
	if !r.Legible() {
		return w, false
	} else if _, err := n.Prices(context.Background(), w.flows[0]); err != nil { // an id can hold a negative cycle
		return w, false
	}
	for p := range n.CheapestPaths(r.Amount) {
		f := p.Apply(w.flows[len(w.paths)])
		if _, overflow := n.Cost(f); overflow >= 0 || len(w.paths) == mostPaths {
			return w, false
		}
		w.paths, w.flows = append(w.paths, p), append(w.flows, f)
	}
	return w, true
}

// frame shows the path of that number, from 1, or else the flow after it.
func (w run) frame(number int, searching bool) scene.Scene {
	if !searching {
		return w.Draw(w.MarksOf(w.flows[number]))
	}
	m := w.MarksOf(w.flows[number-1])
	w.MarkPath(m, w.paths[number-1].Moves)
	return w.Draw(m)
}

// explain has two steps for each path, to find it and to send along it, and one to stop.
func (w run) explain(step int) (e problem.Explanation) {
	for _, p := range w.paths {
		e.Steps = append(e.Steps, message.New("costflow.step_find", w.Route(p.Moves)), message.New("costflow.step_send", p.Amount))
	}
	e.Steps = append(e.Steps, message.New("costflow.step_stop"))
	e.Step = min(max(step, 1), len(e.Steps))
	done := e.Step / 2
	cost, _ := costed(w.Network).Cost(w.flows[done])
	sent, line := w.Value(w.flows[done]), lineAmount
	switch e.Scene = w.frame(done, false); {
	case e.Step == len(e.Steps) && w.hasCut():
		e.Text, line = message.New("costflow.no_path", sent, cost), lineNoPath
	case e.Step == len(e.Steps):
		e.Text = message.New("costflow.all_sent", sent, cost)
	case e.Step%2 == 0:
		p := w.paths[done-1]
		e.Text, line = message.New("costflow.sent", p.Amount, w.Route(p.Moves), p.Cost, sent, cost), lineSend
	default:
		p := w.paths[done]
		e.Text, line = message.Sentences(message.New("costflow.found", w.Route(p.Moves), p.Cost), w.takenBack(p)), lineFind
		e.Scene = w.frame(done+1, true)
	}
	e.Text = message.New("costflow.step", e.Step, len(e.Steps), e.Text)
	e.Pseudocode = problem.Pseudocode{Listing: message.New("costflow.pseudocode"), Line: line}
	if len(w.paths) > 0 {
		e.Animation = func() (scene.Animation, error) {
			return scene.Animation{Steps: len(w.paths), Frame: w.frame, Legend: w.legend()}, nil
		}
	}
	return e
}

// legend names the marks of all the frames.
func (w run) legend() message.Message {
	m := w.MarksOf(w.flows[0])
	m.Arcs[0] = scene.Paired | scene.Added | scene.Dropped
	return w.Key(m)
}
