package assignment

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return search(Instance{}).Find(level, size, seed)
}

// search finds graded tables with the same goal as like's. A size's rows are the table's side.
func search(like Instance) graded.Search[*Instance] {
	return graded.Search[*Instance]{
		Salt:   4,
		Sizes:  [...]problem.Size{{Rows: 3, Cols: 3}, {Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}},
		Grade:  difficulty,
		Effort: graded.EffortOf[*Instance],
		Draw: func(random seeded.Stream, level problem.Level, size problem.Size) *Instance {
			dearest := [...]int{problem.Easy: 9, problem.Medium: 30, problem.Hard: 99, problem.Expert: 99}[level]
			return like.filled(size.Rows, func(_, _ int) int { return 1 + random.Below(dearest) })
		},
	}
}

// filled gives another table with the same goal and numbering.
func (a *Instance) filled(size int, cost func(row, col int) int) *Instance {
	costs := make([]int64, size*size)
	for i := range costs {
		costs[i] = int64(cost(i/size, i%size))
	}
	return &Instance{Size: size, Costs: costs, Greatest: a.Greatest, FromZero: a.FromZero}
}

func difficulty(a *Instance) graded.Difficulty {
	best := graded.Must(a.Assign(context.Background()))
	columns, total := greedyByRow(a)
	d := graded.Difficulty{Choices: len(a.Costs), BeatsGreedy: total != best.Total && totalByCell(a) != best.Total}
	for row, column := range columns {
		if column != best.Columns[row] {
			d.Moves++
		}
	}
	return d
}

// greedy is the better of the two greedy answers.
func (r rules) greedy() problem.Answer {
	columns, total := greedyByRow(r.in)
	if others, byCell := greedyByCell(r.in); prefer(r.in, byCell, total) < 0 {
		columns = others
	}
	return answerOf(columns)
}

// Effort implements problem.Measurable. No move is forced, since a row can take any column.
func (r rules) Effort() problem.Effort {
	return graded.Mending(problem.Effort{Choices: len(r.in.Costs)}, r, r.greedy(), graded.Must(r.in.Assign(context.Background())).Total)
}

// greedyStart is greedy's answer, unless that is a best one.
func greedyStart(ctx context.Context, in problem.Instance, _ int) (problem.Answer, error) {
	r := rules{in.(*Instance)}
	best, err := r.in.Assign(ctx)
	if err != nil || r.total(r.greedy()) == best.Total {
		return nil, err
	}
	return r.greedy(), nil
}
