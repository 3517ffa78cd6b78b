package knights

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/judge"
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
		Salt:   2,
		Sizes:  [...]problem.Size{{Rows: 4, Cols: 5}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}, {Rows: 7, Cols: 7}},
		Grade:  difficulty,
		Effort: graded.EffortOf[*Instance],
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

// Effort implements problem.Measurable. A move is forced on a cell that attacks one usable cell at most.
func (r rules) Effort() problem.Effort {
	var a problem.Answer
	unusable := slices.Clone(r.in.Blocked)
	placeEach := func(mostAttacked int) {
		for cell := range int32(len(unusable)) {
			if unusable[cell] {
				continue
			}
			attacked := slices.DeleteFunc(r.in.attacked(cell), func(other int32) bool { return unusable[other] })
			if len(attacked) <= mostAttacked {
				a = append(a, problem.Choice{A: cell})
				for _, taken := range append(attacked, cell) {
					unusable[taken] = true
				}
			}
		}
	}
	for before := -1; before < len(a); {
		before = len(a)
		placeEach(1)
	}
	e := problem.Effort{Choices: r.in.FreeCells(), Forced: !slices.Contains(unusable, false)}
	placeEach(len(unusable))
	return graded.Mending(e, r, a, judge.Best(r.in))
}
