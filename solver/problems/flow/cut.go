package flow

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// cutRules take arcs that together part the source from the sink. A choice's A is its arc.
type cutRules struct{ flows rules }

// Dual implements problem.Dual.
func (r rules) Dual() problem.Rules { return cutRules{r} }

func (r cutRules) Wording() problem.Wording {
	w := r.flows.Wording()
	w.Tables = []string{"cut"}
	return w
}

func (r cutRules) Name(c problem.Choice) string { return r.flows.Arc(int(c.A)) }

// Parse reads arcs, as 1-2 3-4, or the source's side in braces, as {1, 3}.
func (r cutRules) Parse(text string) (a problem.Answer, _ error) {
	like, find := message.New("cut.like"), r.flows.Finder()
	if inside, isSide := strings.CutPrefix(strings.TrimSpace(width.Fold.String(text)), "{"); isSide {
		side := []int32{r.flows.Source}
		for _, word := range network.Words(strings.TrimSuffix(inside, "}")) {
			v, err := find(word)
			if err != nil {
				return nil, problem.WriteItLike(message.Of(err), like)
			}
			if v == r.flows.Sink {
				return nil, message.New("cut.has_sink", r.flows.Vertex(v))
			}
			side = append(side, v)
		}
		return r.leaving(r.flows.Network, side), nil
	}
	for _, word := range network.Words(text) { // one word each, so that no amount is taken for a vertex
		arc, _, err := r.flows.TakeArc([]string{word}, find)
		if err != nil {
			return nil, problem.WriteItLike(message.Of(err), like)
		}
		a = append(a, problem.Choice{A: int32(arc)})
	}
	return a.Distinct(), nil
}

// Recognizes implements problem.Recognizer. A cut has braces, or arcs with no amount.
func (cutRules) Recognizes(text string) bool {
	return strings.ContainsAny(text, "{｛") ||
		!slices.ContainsFunc(network.Words(text), func(word string) bool { return strings.Index(word, "-") < 1 })
}

func (cutRules) leaving(n network.Network, side []int32) (a problem.Answer) {
	for _, arc := range n.Leaving(side) {
		a = append(a, problem.Choice{A: int32(arc)})
	}
	return a
}

func (r cutRules) Check(a problem.Answer) (capacity int64, _ *problem.Fault) {
	for _, c := range a {
		capacity += r.flows.Arcs[c.A].Capacity
	}
	path := without(r.flows.Network, a).Augment(nil).Path
	if path == nil {
		return capacity, nil
	}
	fault := &problem.Fault{Text: message.New("cut.open", r.flows.Route(path)), Unfinished: true}
	for _, move := range path {
		fault.At = append(fault.At, problem.Choice{A: int32(move.Arc)})
	}
	return capacity, fault
}

func (r cutRules) Scene(v problem.View) scene.Scene {
	m := r.flows.MarksOf(nil)
	for _, c := range v.Answer {
		m.Arcs[c.A] = scene.Always
	}
	if v.Fault != nil {
		for _, c := range v.Fault.At {
			m.Arcs[c.A] = scene.Wrong
		}
	}
	m.Meanings = scene.Meanings{scene.Always: message.New("network.key_cut_arc"), scene.Wrong: message.New("cut.key_open")}
	return r.flows.Draw(m)
}

// Choices implements problem.Playable.
func (r cutRules) Choices(problem.Answer) ([]problem.Answer, [][]string) {
	all := make(problem.Answer, len(r.flows.Arcs))
	for arc := range all {
		all[arc].A = int32(arc)
	}
	return []problem.Answer{all}, nil
}

// Complete implements problem.Playable.
func (r cutRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	n := without(r.flows.Network, fixed)
	f, err := n.Max(ctx)
	if err != nil {
		return nil, err
	}
	return slices.Concat(fixed, r.leaving(n, n.Reached(f))), nil
}

// Grade implements problem.Grader.
func (r cutRules) Grade(a problem.Answer, best int64) problem.Grade {
	capacity, fault := r.Check(a)
	if fault != nil {
		return problem.Nothing
	}
	return problem.GradeOfShare(int(capacity-best), best, capacity)
}

// Pages implements problem.Explainer.
func (r cutRules) Pages() []problem.Page { return r.flows.Pages() }

// Explain starts from no flow, since a cut suggests none.
func (r cutRules) Explain(ctx context.Context, _ problem.Answer, page string, step int) (problem.Explanation, error) {
	return r.flows.Explain(ctx, nil, page, step)
}
