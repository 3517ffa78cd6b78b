package assignment

import (
	"context"
	"fmt"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

func (r rules) Pages() []problem.Page {
	steps := problem.Page{Name: problem.StepsPage, Title: message.New("page.steps")}
	if !r.in.hasSteps() {
		steps.Unfit = message.New("reduction.unfit", steps.Title, r.Wording().Size)
	}
	return []problem.Page{{Name: reduction.Page, Title: message.New("page.reduction")}, steps, {Name: problem.ProofPage, Title: message.New("page.proof")}}
}

func (r rules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (e problem.Explanation, _ error) {
	if page == problem.StepsPage {
		return r.steps(step), nil
	}
	best, err := r.in.shown(ctx)
	if err != nil {
		return e, err
	}
	w, shown := r.Wording(), answerOf(best.Columns)
	if len(attempt) == r.in.Size && r.total(attempt) == best.Total { // the same prices prove every best answer
		shown = attempt
	}
	marks, total := Marks{Pairs: reduction.EdgesOf(shown)}, w.Quantity(best.Total)
	if e.Text = message.Lines(w.Say("reduction"), w.Say("solution", total, problem.Told(r, shown))); page == problem.ProofPage {
		prices := func(list []int64) message.Message {
			return problem.Listed(len(list), func(i int) string { return fmt.Sprint(list[i]) })
		}
		marks.RowPrices, marks.ColumnPrices = best.RowPrices, best.ColumnPrices
		e.Text = message.Lines(message.New("assignment.prices", prices(best.RowPrices), prices(best.ColumnPrices)), w.Say("proof", total))
	}
	e.Scene = r.in.Scene(marks)
	return e, nil
}
