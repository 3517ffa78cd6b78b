// Package flow is the problem of the greatest flow from a source to a sink.
package flow

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Instance is a network as it was written, perhaps with loops and parallel arcs.
type Instance struct{ flow.Network }

// Weight implements problem.Instance.
func (in *Instance) Weight() int { return in.Vertices + 8*len(in.Arcs) }

// simplified has one arc for each pair of ends, in order, so that people can name an arc by its
// ends. Parallel arcs add their capacities.
func (in *Instance) simplified() flow.Network {
	n := in.Network
	n.Arcs = nil
	for _, arc := range slices.SortedFunc(slices.Values(in.Arcs), byEnds) {
		if last := len(n.Arcs) - 1; last >= 0 && byEnds(n.Arcs[last], arc) == 0 {
			n.Arcs[last].Capacity += arc.Capacity
		} else {
			n.Arcs = append(n.Arcs, arc)
		}
	}
	return n
}

func byEnds(a, b flow.Arc) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) }

// Solve implements problem.Instance.
func (in *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	n := in.simplified()
	f, err := n.Max(ctx)
	return solution{n, f}, err
}

type solution struct {
	network flow.Network
	flow    flow.Flow
}

func (s solution) Value() int64 { return s.network.Value(s.flow) }

// Answer has a choice for each arc that carries something: its ends, and the amount.
func (s solution) Answer(context.Context) (a problem.Answer, _ error) {
	for i, arc := range s.network.Arcs {
		if s.flow[i] > 0 {
			a = append(a, problem.Choice{A: arc.From, B: arc.To, Amount: s.flow[i]})
		}
	}
	return a, nil
}

func (s solution) WriteJSON(ctx context.Context, w io.Writer) error {
	answer, err := s.Answer(ctx)
	if err != nil {
		return err
	}
	arcs, cut := make([][3]int64, len(answer)), s.network.Reached(s.flow)
	for i, c := range answer {
		arcs[i] = [3]int64{int64(c.A) + 1, int64(c.B) + 1, c.Amount}
	}
	for i := range cut {
		cut[i]++
	}
	return problem.WriteJSON(w, struct {
		Flow int64      `json:"flow"`
		Arcs [][3]int64 `json:"arcs"`
		Cut  []int32    `json:"cut"`
	}{s.Value(), arcs, cut})
}
