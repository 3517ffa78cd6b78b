package knights

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// proofRules take pairs of cells that attack each other. The pieces are what a cover leaves, so here the matching is the proof.
type proofRules struct{ reduction.FieldPairs }

// Proof implements problem.Provable.
func (r rules) Proof() problem.Rules {
	pairs := reduction.Pairs{Reduced: r.Reduced}
	pairs.Words.Tables = []string{"knights_proof"}
	return proofRules{reduction.FieldPairs{Pairs: pairs, Field: r.in.Field}}
}

func (r proofRules) Check(a problem.Answer) (int64, *problem.Fault) {
	two, cell := r.SharedCell(a)
	if two == nil {
		return int64(len(a)), nil
	}
	return int64(len(a)), &problem.Fault{Text: message.New("knights_proof.shared", r.Name(two[0]), r.Name(two[1]), cell), At: two}
}
