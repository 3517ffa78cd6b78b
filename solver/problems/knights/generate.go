package knights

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

// search finds graded fields for the same piece as like's.
func search(like Instance) graded.Search[*Instance] {
	return graded.Search[*Instance]{
		Salt:  2,
		Sizes: [...]problem.Size{{Rows: 4, Cols: 5}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}},
		Grade: difficulty,
		Draw: func(random seeded.Stream, _ problem.Level, size problem.Size) *Instance {
			return &Instance{Field: pairs.RandomField(random, size.Rows, size.Cols, 30), Giraffes: like.Giraffes}
		},
	}
}

func difficulty(k *Instance) graded.Difficulty {
	d, matched := pairs.Grade(pairs.GraphOf(k))
	d.Choices, d.BeatsGreedy = max(k.FreeCells(), 1), greedyCount(k) < k.Answer(matched)
	return d
}

// greedyCount puts a knight wherever it can, in reading order.
func greedyCount(k *Instance) (count int) {
	attacked, leaps := slices.Clone(k.Blocked), k.Leaps()
	for i := range attacked {
		if attacked[i] {
			continue
		}
		count++
		from := k.Cell(int32(i))
		for _, leap := range leaps {
			if to := (grid.Pos{Row: from.Row + leap.Row, Col: from.Col + leap.Col}); k.Free(to) {
				attacked[k.Index(to)] = true
			}
		}
	}
	return count
}
