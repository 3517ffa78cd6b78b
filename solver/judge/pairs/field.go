package pairs

import (
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// RandomField blocks about the given percentage of its cells.
func RandomField(random seeded.Stream, rows, cols, percent int) reduction.Field {
	f := reduction.Field{Rows: rows, Cols: cols, Blocked: make([]bool, rows*cols)}
	for i := range f.Blocked {
		f.Blocked[i] = random.Below(100) < percent
	}
	return f
}
