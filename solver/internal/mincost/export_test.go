package mincost

import (
	"context"
	"math"
)

// Ways gives each way to a cheapest flow, since a small network would only ever take the first.
func (n Network[A]) Ways(ctx context.Context, amount int64) map[string]func() ([]int64, error) {
	return map[string]func() ([]int64, error){
		"simplex":        func() ([]int64, error) { return n.bySimplex(ctx, amount, math.MaxInt) },
		"a few phases":   func() ([]int64, error) { return n.byScaling(ctx, amount, math.MaxInt) },
		"all the phases": func() ([]int64, error) { return n.byScaling(ctx, amount, 0) },
	}
}
