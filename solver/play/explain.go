package play

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Pages lists the pages of the puzzle's explanation. There is at least one that fits, or else an error.
func (p *Puzzle) Pages(ctx context.Context) ([]problem.Page, error) {
	e, err := p.explainer(ctx)
	if err != nil {
		return nil, err
	}
	return e.Pages(), nil
}

// Explain writes one of the pages that fit.
func (p *Puzzle) Explain(ctx context.Context, page string, step int) (problem.Explanation, error) {
	e, err := p.explainer(ctx)
	if err != nil {
		return problem.Explanation{}, err
	}
	return e.Explain(ctx, p.Attempt, page, step)
}

// Animation shows the whole of the Steps page.
func (p *Puzzle) Animation(ctx context.Context) (scene.Animation, error) {
	pages, err := p.Pages(ctx)
	if err != nil {
		return scene.Animation{}, err
	}
	if slices.ContainsFunc(pages, func(page problem.Page) bool { return page.Name == problem.StepsPage && page.Unfit.IsZero() }) {
		if steps, err := p.Explain(ctx, problem.StepsPage, 1); err != nil {
			return scene.Animation{}, err
		} else if steps.Animation != nil {
			return steps.Animation()
		}
	}
	return scene.Animation{}, message.New("problem.no_animation")
}

func (p *Puzzle) explainer(ctx context.Context) (problem.Explainer, error) {
	r, err := p.attemptRules(ctx)
	if err != nil {
		return nil, err
	}
	if e, ok := r.(problem.Explainer); ok {
		return e, nil
	}
	return nil, r.Wording().Say("no_explanation")
}
