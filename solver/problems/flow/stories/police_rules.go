package stories

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// policeRules take the streets to close, such as 1-4. Streets with the same ends are closed together.
type policeRules struct{ mapRules }

// street has its lower end first.
func street(a, b int32) problem.Choice { return problem.Choice{A: min(a, b), B: max(a, b)} }

func (r policeRules) Parse(text string) (a problem.Answer, _ error) {
	chains, err := r.parseChains(text)
	if err != nil {
		return nil, err
	}
	for _, ends := range chains {
		if len(ends)%2 == 1 {
			return nil, problem.WriteItLike(message.New("problem.odd", ends[len(ends)-1]), message.New("police.like"))
		}
		for two := range slices.Chunk(ends, 2) {
			c, err := r.edge(two[0], two[1])
			if err != nil {
				return nil, err
			}
			a = append(a, street(c.A, c.B))
		}
	}
	return a.Distinct(), nil
}

// without gives the network of the streets that stay open.
func (r policeRules) without(closed problem.Answer) flow.Network {
	open := r.net
	open.Arcs = slices.Clone(open.Arcs)
	for _, c := range closed {
		open.Arcs[r.arcOf(c)].Capacity, open.Arcs[r.arcOf(problem.Choice{A: c.B, B: c.A})].Capacity = 0, 0
	}
	return open
}

func (r policeRules) Check(a problem.Answer) (closed int64, _ *problem.Fault) {
	for _, c := range a {
		closed += r.net.Arcs[r.arcOf(c)].Capacity
	}
	route := shortestRoute(r.without(a))
	if route == nil {
		return closed, nil
	}
	fault := &problem.Fault{Text: message.New("police.open", message.Clip(spell(route), longestRoute)), Unfinished: true}
	for i, to := range route[1:] {
		fault.At = append(fault.At, street(route[i], to))
	}
	return closed, fault
}

func (r policeRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	best, err := maximise(ctx, r.without(fixed))
	if err != nil {
		return nil, err
	}
	return slices.Concat(fixed, slices.Compact(mapSolution{best, true}.cut())), nil
}

// Grade implements problem.Grader, since here fewer choices are better.
func (r policeRules) Grade(a problem.Answer, best int64) problem.Grade {
	closed, fault := r.Check(a)
	if fault != nil {
		return problem.Nothing
	}
	return problem.GradeOfShare(int(closed-best), best, closed)
}

// Scene shows how far the robber gets, once he is stopped.
func (r policeRules) Scene(v problem.View) scene.Scene {
	var reached []int32
	if open := r.without(v.Answer); (v.Best || len(v.Answer) > 0) && shortestRoute(open) == nil {
		reached = open.Reached(make(flow.Flow, len(open.Arcs)))
	}
	return r.draw(v, reached, nil)
}

// Improve reopens a street that need not be closed. If there is none, it gives the smallest cut that keeps the most of the answer.
func (r policeRules) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	open := r.without(a)
	reached := open.Reached(make(flow.Flow, len(open.Arcs)))
	isReached := func(v int32) bool { _, found := slices.BinarySearch(reached, v); return found }
	if needless := slices.DeleteFunc(slices.Clone(a), func(c problem.Choice) bool { return isReached(c.A) != isReached(c.B) }); len(needless) > 0 {
		return problem.Change{Drop: needless, Text: message.New("police.reopen", problem.Told(r, needless))}, nil
	}
	// Each closed street is a little cheaper to cut, but all of them together save less than one street.
	weighted := r.net
	weighted.Arcs = slices.Clone(weighted.Arcs)
	for i, arc := range weighted.Arcs {
		if weighted.Arcs[i].Capacity *= int64(len(a) + 1); open.Arcs[i].Capacity < arc.Capacity {
			weighted.Arcs[i].Capacity--
		}
	}
	best, err := maximise(ctx, weighted)
	if err != nil {
		return problem.Change{}, err
	}
	var cut problem.Answer
	for _, arc := range weighted.Leaving(weighted.Reached(best.amounts)) {
		cut = append(cut, street(weighted.Arcs[arc].From, weighted.Arcs[arc].To))
	}
	change := changeBetween(a, cut)
	if len(change.Add) == 0 {
		change.Text = message.New("police.reopen", problem.Told(r, change.Drop))
	}
	return change, nil
}
