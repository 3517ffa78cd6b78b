package dominoes

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return search(Instance{}).Find(level, size, seed)
}

// search finds graded fields that ask the same question as like.
func search(like Instance) graded.Search[*Instance] {
	return graded.Search[*Instance]{
		Salt:   1,
		Sizes:  [...]problem.Size{{Rows: 5, Cols: 5}, {Rows: 5, Cols: 6}, {Rows: 6, Cols: 6}, {Rows: 7, Cols: 7}},
		Grade:  pairs.Difficulty[*Instance],
		Effort: pairs.Effort[*Instance],
		Draw: func(random seeded.Stream, _ problem.Level, size problem.Size) *Instance {
			f := pairs.RandomField(random, size.Rows, size.Cols, 25)
			for i := range f.Blocked { // A cell that no domino fits on is only a distraction.
				f.Blocked[i] = f.Blocked[i] || !slices.ContainsFunc(beside(f.Cell(int32(i))), f.Free)
			}
			return &Instance{Field: f, Overlap: like.Overlap}
		},
	}
}

// beside gives the cells to the right, below, to the left and above.
func beside(p grid.Pos) []grid.Pos {
	return []grid.Pos{{Row: p.Row, Col: p.Col + 1}, {Row: p.Row + 1, Col: p.Col}, {Row: p.Row, Col: p.Col - 1}, {Row: p.Row - 1, Col: p.Col}}
}
