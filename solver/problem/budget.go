package problem

import (
	"errors"
)

// MaxCharge is the most that one case takes of a Budget, so that one of this much has room for any.
const MaxCharge = 4_000_000

// ErrOverBudget ends the input at the first case that its Budget has no room for.
var ErrOverBudget = errors.New("the cases are too large together")

// Budget is how many more cells, vertices and edges may be read. Limits bounds each case,
// but a header of a few bytes can stand for a large one, and be repeated. Nil has no limit.
type Budget int

// ElementCounter is an Instance whose Weight is not the count of its cells, vertices and edges.
type ElementCounter interface{ Elements() int }

// Check gives ErrOverBudget if there is no room for so many.
func (b *Budget) Check(elements int) error {
	if b != nil && min(elements, MaxCharge) > int(*b) {
		return ErrOverBudget
	}
	return nil
}

// Spend takes one case out of the budget, or gives ErrOverBudget.
func (b *Budget) Spend(in Instance) error {
	if b == nil {
		return nil
	}
	elements := in.Weight()
	if counter, ok := in.(ElementCounter); ok {
		elements = counter.Elements()
	}
	if err := b.Check(elements); err != nil {
		return err
	}
	*b -= Budget(min(elements, MaxCharge))
	return nil
}
