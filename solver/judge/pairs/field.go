package pairs

import (
	"github.com/bombgrid/bombgrid/solver/matching"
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

// OfField lists a field's blocked cells: as its input did, or else in reading order.
func OfField(f reduction.Field) List { return List{f.Rows, f.Cols, f.BlockedCells()} }

// Field blocks the listed cells.
func (l List) Field() reduction.Field { return reduction.NewField(l.Rows, l.Cols, l.Pairs) }

// Holes blocks from a tenth to four tenths of a field.
func (s Source) Holes(rows, cols int) List {
	return s.Scattered(rows, cols, rows*cols*(1+s.Below(4))/10)
}

// LargeFields are as large as the judge allows, and ever less blocked.
func (s Source) LargeFields() (lists []List) {
	for _, percent := range [...]int{90, 40, 20, 5} {
		lists = append(lists, s.Scattered(s.Rows, s.Cols, s.Rows*s.Cols*percent/100))
	}
	return lists
}

// OpenFields have the most edges, and then searches that must fail, with a cell to spare on either colour.
func (s Source) OpenFields() []List {
	rows, cols := s.Rows, s.Cols
	return []List{{Rows: rows, Cols: cols}, {Rows: rows - 1, Cols: cols - 1}, {rows, cols, []matching.Edge{Pair(0, cols-1), Pair(rows-1, 0)}}}
}
