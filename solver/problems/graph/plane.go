package graph

import (
	"bufio"
	"context"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// Plane is a graph that is given as two sets of points, whose places say which are joined.
// A short text can stand for very many edges, so they are made only when they are needed.
type Plane struct {
	story          story
	left, right    []point
	seconds, speed int // of the gophers
}

// point is in tenths for gophers and holes, and otherwise in whole numbers.
type point struct{ x, y int64 }

func (p *Plane) joins(a, b point) bool {
	if p.story == gophers {
		return a.squaredDistance(b) <= p.reach()*p.reach()
	}
	return a.x < b.x && a.y < b.y
}

// graph tries every pair of points.
func (p *Plane) graph(joins func(a, b point) bool) *Instance {
	g := &Instance{Left: Side{Size: len(p.left), First: 1}, Right: Side{Size: len(p.right), First: 1}, story: p.story}
	for i, a := range p.left {
		for j, b := range p.right {
			if joins(a, b) {
				g.Edges = append(g.Edges, matching.Edge{Left: int32(i), Right: int32(j)})
			}
		}
	}
	return g
}

// Reduce implements reduction.Reducible.
func (p *Plane) Reduce(ctx context.Context) (*reduction.Graph, error) {
	return p.graph(p.joins).Reduce(ctx)
}

// Answer implements reduction.Reducible.
func (p *Plane) Answer(pairs int) int { return p.story.answer(len(p.left), pairs) }

// Solve implements problem.Instance.
func (p *Plane) Solve(ctx context.Context) (problem.Solution, error) {
	return p.graph(p.joins).Solve(ctx)
}

// Rules implements problem.Instance.
func (p *Plane) Rules(ctx context.Context) (problem.Rules, error) {
	return p.graph(p.joins).Rules(ctx)
}

// mostEdges is what the limits and the budget go by, since every pair is tried.
func (p *Plane) mostEdges() int { return len(p.left) * len(p.right) }

// Weight implements problem.Instance. It is that of the largest graph on so many points.
func (p *Plane) Weight() int { return len(p.left) + len(p.right) + 4*p.mostEdges() }

// Elements implements problem.ElementCounter.
func (p *Plane) Elements() int { return len(p.left) + len(p.right) + p.mostEdges() }

func (p *Plane) within(l problem.Limits) error {
	return l.CheckGraph(max(len(p.left), len(p.right)), p.mostEdges())
}

// tells is codec.Input.Adopt for the format of that story.
func (s story) tells(p *Plane) (*Plane, bool) { return p, p.story == s }

// add takes the points as an input lists them: so many left ones, and then the right ones.
func (p *Plane) add(at point, lefts int) {
	if len(p.left) < lefts {
		p.left = append(p.left, at)
	} else {
		p.right = append(p.right, at)
	}
}

func (p *Plane) writePoints(w *bufio.Writer, write func(*bufio.Writer, point)) {
	for _, side := range [...][]point{p.left, p.right} {
		for _, at := range side {
			write(w, at)
		}
	}
}
