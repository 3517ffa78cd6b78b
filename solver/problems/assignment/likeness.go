package assignment

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/table"
)

func (rules) Components() problem.Components { return nil }

// Resembles tells a table with up to a tenth of its costs changed, or the same one shuffled, shifted, scaled or negated.
func (r rules) Resembles(other problem.Rules) bool {
	o, ok := other.(rules)
	if !ok || o.in.Size != r.in.Size {
		return false
	}
	differ := 0
	for i, cost := range r.in.Costs {
		if cost != o.in.Costs[i] {
			differ++
		}
	}
	n := r.in.Size
	own, others := shapeOfCosts(n, normalized(n, r.in.Costs), 1), normalized(n, o.in.Costs)
	return differ <= (n*n+4)/10 || own == shapeOfCosts(n, others, 1) || own == shapeOfCosts(n, others, -1)
}

// normalized gives the same costs however they were scaled, or shifted by row or by column.
// That would make all tables of side 2 alike, so those are shifted only as a whole.
func normalized(n int, costs []int64) []int64 {
	rows, cols, total := make([]int64, n), make([]int64, n), int64(0)
	for i, cost := range costs {
		rows[i/n], cols[i%n], total = rows[i/n]+cost, cols[i%n]+cost, total+cost
	}
	out, divisor := make([]int64, len(costs)), int64(0)
	for i, cost := range costs {
		if out[i] = int64(n*n)*cost - total; n > 2 {
			out[i] += 2*total - int64(n)*(rows[i/n]+cols[i%n])
		}
		for rest := max(out[i], -out[i]); rest != 0; {
			divisor, rest = rest, divisor%rest
		}
	}
	for i := range out {
		out[i] /= max(divisor, 1)
	}
	return out
}

// shapeOfCosts is a hash that stays the same when rows or columns are shuffled, or swap roles.
func shapeOfCosts(n int, costs []int64, sign int64) (shape uint64) {
	rows, cols := make([]uint64, n), make([]uint64, n)
	for i, cost := range costs {
		rows[i/n] += matching.Mix(uint64(sign * cost))
		cols[i%n] += matching.Mix(uint64(sign * cost))
	}
	for i, cost := range costs {
		shape += matching.Mix(uint64(sign*cost) + matching.Mix(rows[i/n]) + matching.Mix(cols[i%n]))
	}
	return shape
}

// ofTable takes a square table that has nearly all its costs. One that is missing counts as 0.
func ofTable(t *table.Table) problem.Instance {
	n := len(t.People)
	if !t.Weighted() || t.Buddies || len(t.Options) != n || 2*len(t.Pairs) < n*n {
		return nil
	}
	a := &Instance{Size: n, Costs: make([]int64, n*n), Greatest: t.Most}
	for _, p := range t.Pairs {
		a.Costs[int(p.Person)*n+int(p.Option)] = p.Cost
	}
	return a
}
