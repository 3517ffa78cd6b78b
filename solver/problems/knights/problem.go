package knights

import (
	"context"
	"embed"
	"io"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "knights"

// Problem is the most knights at peace.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Formats: formats, Examples: examples,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve}, {Name: problem.Cover}, problem.Coding(name, devicesFormat, random, 50)}}

// ID implements problem.Instance.
func (k *Instance) ID() string {
	var b idcode.Bits
	b.PutFlag(k.Giraffes)
	reduction.PutField(&b, k.Field)
	return b.ID(name)
}

func parseID(id string, l problem.Limits) (problem.Instance, error) {
	k, err := problem.ParseID(id, name, func(b *idcode.Bits) *Instance { return &Instance{Giraffes: b.Flag(), Field: reduction.ReadField(b)} })
	if err != nil {
		return nil, err
	}
	return k, l.CheckField(k.Rows, k.Cols)
}

// Solve implements problem.Instance.
func (k *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	s, err := reduction.Solve(ctx, k)
	return solution{s, k}, err
}

type solution struct {
	reduction.Solution
	of *Instance
}

func (s solution) Answer(ctx context.Context) (a problem.Answer, _ error) {
	_, cells, err := s.of.Split(ctx, s.Solution)
	for _, p := range cells {
		a = append(a, problem.Choice{A: s.of.Index(p)})
	}
	return a, err
}

func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	_, knights, err := s.of.Split(ctx, s.Solution)
	if err != nil {
		return err
	}
	return problem.WriteJSON(w, struct {
		Count   int                     `json:"count"`
		Knights []reduction.CellJSON    `json:"knights"`
		Attacks [][2]reduction.CellJSON `json:"attacks"`
	}{len(knights), reduction.CellsJSON(knights), s.of.PairsJSON(s.Solution)})
}
