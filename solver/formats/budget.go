package formats

import (
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/solver/reduce"
)

// MaxSize is the most that one case is charged, so that a budget of this much has room for any.
const MaxSize = 4_000_000

// ErrOverBudget ends a reading at the first case that its Budget has no room for.
var ErrOverBudget = errors.New("the cases are too large together")

// Budget is how many more cells, vertices and edges may be read. Limits bounds each case,
// but a header of a few bytes can stand for a large one, and be repeated. Nil has no limit.
type Budget int

type budgetKey struct{}

// WithBudget makes all reading under the context draw on b.
func WithBudget(ctx context.Context, b *Budget) context.Context {
	return context.WithValue(ctx, budgetKey{}, b)
}

// BudgetOf gives the context's budget, or nil.
func BudgetOf(ctx context.Context) *Budget {
	b, _ := ctx.Value(budgetKey{}).(*Budget)
	return b
}

// Trial gives a context with a copy of the budget, for a reading whose cases are thrown away.
func Trial(ctx context.Context) context.Context {
	if b := BudgetOf(ctx); b != nil {
		return WithBudget(ctx, new(*b))
	}
	return ctx
}

func (b *Budget) check(size int) error {
	if b != nil && min(size, MaxSize) > int(*b) {
		return ErrOverBudget
	}
	return nil
}

// Spend takes one case's size out of the budget, or gives ErrOverBudget.
func (b *Budget) Spend(size int) error {
	err := b.check(size)
	if b != nil && err == nil {
		*b -= Budget(min(size, MaxSize))
	}
	return err
}

// size counts what a header claims.
func (s sizes) size(problem string) int {
	switch problem {
	case Graph:
		return s.rows + s.cols + s.pairs
	case Paths:
		return 2*s.rows + s.pairs
	}
	return s.rows * s.cols
}

// Size is what a case takes of a Budget.
func Size(in reduce.Instance) int {
	rows, cols, pairs := shape(in)
	size := sizes{rows: rows, cols: cols, pairs: len(pairs)}.size(For(in).Problem)
	if p, ok := in.(*reduce.Paths); ok && p.Overlap {
		// The reduction may join any two vertices that have arcs. Four edges take as much memory as a cell.
		joined := min(rows, len(pairs)+1)
		size += min(joined*joined/2, p.MaxEdges) / 4
	}
	return size
}
