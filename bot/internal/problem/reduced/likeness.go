package reduced

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Resembles tells a round's puzzle when it is turned, or changed in up to a tenth of its cells or edges.
func (p *puzzle) Resembles(other problem.Puzzle) bool {
	q, ok := other.(*puzzle)
	if !ok || q.weight > 100*p.weight {
		return false
	}
	if a, ok := p.in.(*reduce.Assignment); ok {
		b, ok := q.in.(*reduce.Assignment)
		return ok && a.Size == b.Size && sameCosts(a.Size, a.Costs, b.Costs)
	}
	if p.variant != q.variant {
		return false
	}
	if a, b := fieldOf(p.in), fieldOf(q.in); a != nil && b != nil {
		return a.Resembles(b)
	}
	return len(p.Components()) > 0 && len(q.Components()) > 0 && fewDiffer(allEdges(p.reduction.Graph), allEdges(q.reduction.Graph))
}

func (i *instance) Components() problem.Components {
	i.reduced.Do(func() {
		if _, err := i.rules(context.Background()); err == nil && i.reduction != nil {
			i.components = i.reduction.Components()
		}
	})
	return i.components
}

func fieldOf(in reduce.Instance) problem.Puzzle {
	var field reduce.Field
	switch in := in.(type) {
	case *reduce.Dominoes:
		field = in.Field
	case *reduce.Knights:
		field = in.Field
	}
	if board, err := boardOf(field); err == nil {
		return bombs.New(board)
	}
	return nil
}

func sameCosts(n int, a, b []int64) bool {
	differ := 0
	for i := range a {
		differ += choose(a[i] == b[i], 0, 1)
	}
	a, b = normalized(n, a), normalized(n, b)
	return differ <= (len(a)+4)/10 || shapeOfCosts(n, a, 1) == shapeOfCosts(n, b, 1) || shapeOfCosts(n, a, 1) == shapeOfCosts(n, b, -1)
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

// fewDiffer counts a moved edge as one change.
func fewDiffer(a, b []matching.Edge) bool {
	inA, shared := map[matching.Edge]bool{}, 0
	for _, e := range a {
		inA[e] = true
	}
	for _, e := range b {
		shared += choose(inA[e], 1, 0)
	}
	return max(len(a), len(b))-shared <= (len(a)+4)/10
}
