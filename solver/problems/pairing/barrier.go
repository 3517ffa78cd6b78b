package pairing

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// barrierRules take a Tutte–Berge set. A Choice is vertex A, and the value is the most pairs that the set allows.
type barrierRules struct{ pairs rules }

// Proof implements problem.Provable.
func (r rules) Proof() problem.Rules { return barrierRules{r} }

func (r barrierRules) Wording() problem.Wording {
	return problem.Wording{Tables: []string{"barrier"}, Size: r.pairs.Wording().Size}
}

func (r barrierRules) Name(c problem.Choice) string { return r.pairs.label(c.A) }

func (r barrierRules) Parse(text string) (a problem.Answer, _ error) {
	numbers, err := problem.ParseNumbers(text, message.New("barrier.like"))
	for _, number := range numbers {
		v := number - int32(r.pairs.in.First)
		if v < 0 || int(v) >= r.pairs.in.Vertices {
			return nil, message.New("barrier.no_vertex", number)
		}
		a = append(a, problem.Choice{A: v})
	}
	return a.Distinct(), err
}

// without leaves the vertices of an answer no edges.
func (r barrierRules) without(a problem.Answer) *Instance {
	g := r.pairs.in
	return g.with(g.Vertices, slices.DeleteFunc(slices.Clone(g.Edges), func(e matching.Edge) bool {
		return slices.Contains(a, problem.Choice{A: e.Left}) || slices.Contains(a, problem.Choice{A: e.Right})
	}))
}

// oddParts are the connected parts of odd size that are left without an answer's vertices.
func (r barrierRules) oddParts(a problem.Answer) (parts [][]int32) {
	neighbours := r.without(a).neighbours()
	seen := make([]bool, len(neighbours))
	for _, c := range a {
		seen[c.A] = true
	}
	for root := range int32(len(seen)) {
		if seen[root] {
			continue
		}
		part := []int32{root}
		seen[root] = true
		for i := 0; i < len(part); i++ {
			for _, v := range neighbours[part[i]] {
				if !seen[v] {
					seen[v], part = true, append(part, v)
				}
			}
		}
		if len(part)%2 == 1 {
			parts = append(parts, part)
		}
	}
	return parts
}

func (r barrierRules) Check(a problem.Answer) (int64, *problem.Fault) {
	return int64(r.pairs.in.Vertices+len(a)-len(r.oddParts(a))) / 2, nil
}

// Grade gives nothing for a set that proves no more than the empty one.
func (r barrierRules) Grade(a problem.Answer, best int64) problem.Grade {
	bound, _ := r.Check(a)
	if plain, _ := r.Check(nil); bound >= plain {
		return problem.Nothing
	}
	return problem.GradeOf(int(bound - best))
}

func (r barrierRules) Scene(v problem.View) scene.Scene {
	if len(v.Answer) == 0 {
		return r.pairs.Scene(v)
	}
	m := marksOf(nil)
	for _, c := range v.Answer {
		m.vertices[c.A] = scene.Covered
	}
	m.colourParts(r.oddParts(v.Answer))
	s := r.pairs.scene(m)
	s.Legend = message.New("pairing.legend_parts")
	return s
}

func (r barrierRules) Choices(problem.Answer) ([]problem.Answer, [][]string) {
	all := make(problem.Answer, r.pairs.in.Vertices)
	for v := range all {
		all[v].A = int32(v)
	}
	return []problem.Answer{all}, nil
}

// Complete adds the barrier of the graph that is left.
func (r barrierRules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	m, err := r.without(fixed).maximum(ctx, nil)
	if err != nil {
		return nil, err
	}
	a := slices.Clone(fixed)
	barrier, _ := m.Barrier()
	for _, v := range barrier {
		a = append(a, problem.Choice{A: v})
	}
	return a, nil
}
