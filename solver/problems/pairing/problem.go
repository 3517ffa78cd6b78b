package pairing

import (
	"context"
	"embed"
	"io"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

//go:embed *.toml
var messages embed.FS

func init() { message.Register(messages) }

const name = "pairing"

// Problem is the most pairs in any graph.
var Problem = &problem.Problem{Name: name, ParseID: parseID, Random: random, Examples: examples, Formats: formats, OfTable: ofTable,
	Kinds: []problem.Kind{{Name: problem.Place}, {Name: problem.Improve}, {Name: problem.Cover}, problem.Coding(name, blossomFormat, random, 50)}}

// Weight implements problem.Instance.
func (g *Instance) Weight() int { return g.Vertices + 4*len(g.Edges) }

// Solve implements problem.Instance.
func (g *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	m, err := g.maximum(ctx, nil)
	return solution{m, g}, err
}

type solution struct {
	*blossom.Matching
	of *Instance
}

func (s solution) Value() int64 { return int64(len(s.Pairs())) }

func (s solution) Answer(context.Context) (problem.Answer, error) { return answerOf(s.Pairs()), nil }

func (s solution) WriteJSON(_ context.Context, w io.Writer) error {
	pairs, numbers := [][2]int{}, []int{}
	for _, e := range s.Pairs() {
		pairs = append(pairs, [2]int{s.of.number(e.U), s.of.number(e.V)})
	}
	barrier, _ := s.Barrier()
	for _, v := range barrier {
		numbers = append(numbers, s.of.number(v))
	}
	return problem.WriteJSON(w, struct {
		Count   int      `json:"count"`
		Pairs   [][2]int `json:"pairs"`
		Barrier []int    `json:"barrier"`
	}{len(pairs), pairs, numbers})
}
