package dominoes

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// rules take pairs of cells, such as a1-b1.
type rules struct {
	reduction.FieldPairs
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
	pairs := reduction.Pairs{Reduced: reduction.Reduced{Graph: g, Instance: d, Words: words, Vertex: d.VertexNames(g)}}
	return rules{reduction.FieldPairs{Pairs: pairs, Field: d.Field}, d, d.Pattern()}, err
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

// Check refuses an overlap even where the problem allows one, since a domino that
// overlaps saves nothing over one that sticks out.
func (r rules) Check(a problem.Answer) (int64, *problem.Fault) {
	two, shared := r.SharedCell(a)
	if two == nil {
		return r.Value(a), nil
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
