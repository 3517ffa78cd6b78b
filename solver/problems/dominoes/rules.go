package dominoes

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// rules take pairs of cells, such as a1-b1.
type rules struct {
	reduction.Pairs
	in      *Instance
	pattern *grid.Pattern
}

// Rules implements problem.Instance.
func (d *Instance) Rules(ctx context.Context) (problem.Rules, error) {
	g, err := d.Reduce(ctx)
	words := problem.Wording{Tables: []string{name}, Size: d.SizeText(), Remark: d.remark}
	if d.Overlap {
		words.Tables = []string{"antennas", name}
	}
	return rules{reduction.Pairs{Reduced: reduction.Reduced{Graph: g, Instance: d, Words: words, Vertex: d.VertexNames(g)}}, d, d.Pattern()}, err
}

func (d *Instance) remark(best problem.Answer) message.Message {
	switch left := d.FreeCells() - 2*len(best); {
	case left == 0:
		return message.New("dominoes.tiled")
	case d.Overlap:
		return message.New("antennas.singles", left)
	default:
		return message.New("dominoes.not_tiled", left)
	}
}

// cells gives a domino's two, in reading order.
func (r rules) cells(c problem.Choice) (first, second int32) {
	return min(r.LeftCells[c.A], r.RightCells[c.B]), max(r.LeftCells[c.A], r.RightCells[c.B])
}

func (r rules) Name(c problem.Choice) string {
	first, second := r.cells(c)
	return r.in.Cell(first).String() + "-" + r.in.Cell(second).String()
}

func (r rules) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	all := reduction.AnswerOf(r.Edges())
	slices.SortFunc(all, func(p, q problem.Choice) int {
		p1, p2 := r.cells(p)
		q1, q2 := r.cells(q)
		return cmp.Or(cmp.Compare(p1, q1), cmp.Compare(p2, q2))
	})
	return reduction.Grouped(all, func(c problem.Choice) int { first, _ := r.cells(c); return r.in.Cell(first).Row }), nil
}

func (r rules) Parse(text string) (a problem.Answer, _ error) {
	cells, err := r.in.ParseFree(strings.ReplaceAll(text, "-", " "))
	if len(cells)%2 == 1 {
		return nil, problem.WriteItLike(message.New("problem.odd", r.in.Cell(cells[len(cells)-1])), message.New("dominoes.like"))
	}
	for ends := range slices.Chunk(cells, 2) {
		black, white := ends[0], ends[1]
		if _, isBlack := slices.BinarySearch(r.LeftCells, black); !isBlack {
			black, white = white, black
		}
		left, isLeft := slices.BinarySearch(r.LeftCells, black)
		right, isRight := slices.BinarySearch(r.RightCells, white)
		c := problem.Choice{A: int32(left), B: int32(right)}
		if !isLeft || !isRight || !r.Has(c) {
			return nil, message.New("dominoes.not_neighbours", r.in.Cell(ends[0]), r.in.Cell(ends[1]))
		}
		a = append(a, c)
	}
	return a.Distinct(), err
}

// Check refuses an overlap even where the problem allows one, since a domino that
// overlaps saves nothing over one that sticks out.
func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	two, onLeft := reduction.Sharing(a)
	if two == nil {
		return r.Value(a), nil
	}
	shared := r.Vertex(false, two[0].B)
	if onLeft {
		shared = r.Vertex(true, two[0].A)
	}
	text := message.New("dominoes.overlap", r.Name(two[0]), r.Name(two[1]), shared)
	if r.in.Overlap {
		text = text.And("antennas.overlap_saves_nothing")
	}
	return r.Value(a), &problem.Fault{Text: text, At: two}
}

func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	return ok && o.in.Overlap == r.in.Overlap && r.pattern.Resembles(o.pattern)
}
