package assignment

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/problem"
)

// Improve gives the exchange between two rows that gains the most. If none gains, it
// gives the shortest cycle of rows that gains on the way to a best answer.
func (r rules) Improve(ctx context.Context, a problem.Answer) (change problem.Change, _ error) {
	var most int64
	consider := func(add, drop problem.Answer) {
		gain := r.total(drop) - r.total(add)
		if r.in.Greatest {
			gain = -gain
		}
		if gain > 0 && (change.Add == nil || len(add) < len(change.Add) || len(add) == len(change.Add) && gain > most) {
			change, most = problem.Change{Add: add, Drop: drop}, gain
		}
	}
	holder := map[int32]problem.Choice{}
	for i, p := range a {
		holder[p.B] = p
		for _, q := range a[:i] {
			consider(problem.Answer{{A: q.A, B: p.B}, {A: p.A, B: q.B}}, problem.Answer{q, p})
		}
	}
	best, err := r.Complete(ctx, nil)
	if err != nil {
		return change, err
	}
	for _, start := range a {
		add, drop := problem.Answer{best[start.A]}, problem.Answer{start}
		for p := holder[add[0].B]; p != start; p = holder[best[p.A].B] {
			add, drop = append(add, best[p.A]), append(drop, p)
		}
		consider(add, drop)
	}
	return change, nil
}

// Grade takes an answer as one off if a single exchange makes it a best one. Its share
// is that of the smaller total in the larger, for costs of either sign.
func (r rules) Grade(a problem.Answer, best int64) problem.Grade {
	if len(a) < r.in.Size {
		return problem.Nothing
	}
	if change, err := r.Improve(context.Background(), a); err == nil && len(change.Add) == 2 && r.total(change.Apply(a)) == best {
		return problem.Near
	}
	total := r.total(a)
	larger := max(total, -total, best, -best)
	return problem.GradeOfShare(2, larger-max(total-best, best-total), larger)
}
