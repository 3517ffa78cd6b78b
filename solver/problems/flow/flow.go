// Package flow is the problem of the greatest flow from a source to a sink.
package flow

import (
	"context"
	"io"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Instance is a network as it was written, perhaps with loops and parallel arcs.
type Instance struct{ network.Network }

// Solve implements problem.Instance.
func (in *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	n := in.Simplified()
	f, err := n.Greatest(ctx, nil)
	return solution{n, f}, err
}

type solution struct {
	network network.Network
	flow    flow.Flow
}

func (s solution) Value() int64 { return s.network.Value(s.flow) }

func (s solution) Answer(context.Context) (problem.Answer, error) {
	return network.AnswerOf(s.flow), nil
}

func (s solution) WriteJSON(_ context.Context, w io.Writer) error {
	var cut []int64
	for _, v := range s.network.Reached(s.flow) {
		cut = append(cut, s.network.Number(v))
	}
	return problem.WriteJSON(w, struct {
		Flow int64      `json:"flow"`
		Arcs [][3]int64 `json:"arcs"`
		Cut  []int64    `json:"cut"`
	}{s.Value(), s.network.Triples(s.flow), cut})
}
