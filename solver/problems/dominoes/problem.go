package dominoes

import (
	"context"
	"embed"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "dominoes"

// Problem is the most dominoes.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Formats: formats, Examples: examples,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve}, {Name: problem.Cover}, problem.Coding(name, dominoesFormat, random, 50)}}

// ID implements problem.Instance.
func (d *Instance) ID() string {
	var b idcode.Bits
	b.PutFlag(d.Overlap)
	reduction.PutField(&b, d.Field)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	d, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance { return &Instance{Overlap: b.Flag(), Field: reduction.ReadField(b)} })
	if err != nil {
		return nil, err
	}
	return d, l.CheckField(d.Rows, d.Cols)
}

// Solve implements problem.Instance.
func (d *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	s, err := reduction.Solve(ctx, d)
	return solution{s, d}, err
}

type solution struct {
	reduction.Solution
	of *Instance
}

func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	type cell = reduction.CellJSON
	cover, others, err := s.of.Split(ctx, s.Solution)
	if err != nil {
		return err
	}
	if !s.of.Overlap {
		return problem.WriteJSON(w, struct {
			Count    int64     `json:"count"`
			Dominoes [][2]cell `json:"dominoes"`
			Cover    []cell    `json:"cover"`
		}{s.Value(), s.of.PairsJSON(s.Solution), reduction.CellsJSON(cover)})
	}
	tiled := make(map[grid.Pos]bool, 2*s.Count())
	for _, tile := range s.of.Pairs(s.Solution) {
		tiled[tile[0]], tiled[tile[1]] = true, true
	}
	singles := slices.DeleteFunc(slices.Clone(others), func(p grid.Pos) bool { return tiled[p] })
	return problem.WriteJSON(w, struct {
		Count    int64     `json:"count"`
		Dominoes [][2]cell `json:"dominoes"`
		Singles  []cell    `json:"singles"`
		Apart    []cell    `json:"apart"`
	}{s.Value(), s.of.PairsJSON(s.Solution), reduction.CellsJSON(singles), reduction.CellsJSON(others)})
}
