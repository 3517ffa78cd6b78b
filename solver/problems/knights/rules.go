package knights

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// rules take cells, such as a1. A Choice's A is its cell's index in reading order.
type rules struct {
	reduction.Reduced
	in      *Instance
	pattern *grid.Pattern
}

// Rules implements problem.Instance.
func (k *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	g, err := k.Reduce(ctx)
	words := problem.Wording{Tables: []string{name}, Size: k.SizeText()}
	if k.Giraffes {
		words.Tables = []string{"giraffes", name}
	}
	return rules{reduction.Reduced{Graph: g, Instance: k, Words: words, Vertex: k.VertexNames(g), Independent: true}, k, k.Pattern()}, err
}

func (r rules) Name(c problem.Choice) string { return r.in.Cell(c.A).String() }

func (r rules) Parse(text string) (a problem.Answer, _ error) {
	cells, err := r.in.ParseFree(text)
	for _, cell := range cells {
		a = append(a, problem.Choice{A: cell})
	}
	return a.Distinct(), err
}

func (r rules) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	return r.in.CellChoices(func(cell int32) problem.Choice { return problem.Choice{A: cell} })
}

// attacked lists the free cells that a piece on a cell attacks.
func (k *Instance) attacked(cell int32) (cells []int32) {
	from := k.Cell(cell)
	for _, leap := range k.Leaps() {
		if to := (grid.Pos{Row: from.Row + leap.Row, Col: from.Col + leap.Col}); k.Free(to) {
			cells = append(cells, k.Index(to))
		}
	}
	return cells
}

func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	taken := make([]bool, len(r.in.Blocked))
	for _, c := range a {
		for _, cell := range r.in.attacked(c.A) {
			if other := (problem.Choice{A: cell}); taken[cell] {
				return int64(len(a)), &problem.Fault{Text: message.New("knights.attack", r.Name(other), r.Name(c)), At: problem.Answer{other, c}}
			}
		}
		taken[c.A] = true
	}
	return int64(len(a)), nil
}

func (r rules) vertices(a problem.Answer) (v reduction.Vertices) {
	for _, c := range a {
		if i, isLeft := slices.BinarySearch(r.LeftCells, c.A); isLeft {
			v.Left = append(v.Left, int32(i))
		} else {
			i, _ = slices.BinarySearch(r.RightCells, c.A)
			v.Right = append(v.Right, int32(i))
		}
	}
	return v
}

func (r rules) Scene(v problem.View) scene.Scene {
	m := reduction.Marks{Pieces: r.vertices(v.Answer), Whole: v.Best, Ring: r.vertices(v.Change.Add), RingMeans: message.New("knights.ring_add")}
	if v.Fault != nil {
		ends := r.vertices(v.Fault.At)
		m.Wrong = []matching.Edge{{Left: ends.Left[0], Right: ends.Right[0]}}
	}
	return r.in.Scene(r.Graph, m)
}

// Complete blocks the cells that the fixed pieces attack.
func (r rules) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	rest := *r.in
	rest.Blocked = slices.Clone(rest.Blocked)
	for _, c := range fixed {
		for _, cell := range r.in.attacked(c.A) {
			rest.Blocked[cell] = true
		}
	}
	s, err := rest.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return s.Answer(ctx)
}

func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	return ok && o.in.Giraffes == r.in.Giraffes && r.pattern.Resembles(o.pattern)
}
