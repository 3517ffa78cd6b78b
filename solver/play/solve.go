package play

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Result is a puzzle solved or checked.
type Result struct {
	problem.Figure
	Explain *Puzzle        // behind its Explain button, or nil if it has no explanation
	Pages   []problem.Page // that deserve a button of their own
}

// Pose shows the puzzle unsolved, as a random one of that level and seed.
func (p *Puzzle) Pose(ctx context.Context, level problem.Level, seed int64) (problem.Figure, error) {
	r, err := p.Rules(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	w := r.Wording()
	return figure(r, w.Say("random", w.Size, level.Name(), seed, w.Say("question", w.Size), w.Say("rules")), problem.View{}), nil
}

// figure draws a view. For those who cannot see it, it lists more of the answer than a sentence would.
func figure(r problem.Rules, text message.Message, v problem.View) problem.Figure {
	const mostNamed = 60
	w := r.Wording()
	f := problem.Figure{Text: text, Scene: r.Scene(v), Alt: w.Say("alt_bare", w.Size)}
	if len(v.Answer) > 0 {
		value, _ := r.Check(v.Answer)
		f.Alt = w.Say("alt", w.Size, message.ListOf(problem.Names(r, v.Answer[:min(len(v.Answer), mostNamed)]), len(v.Answer)), w.Quantity(value))
	}
	return f
}

// best gives the best answer that all replies show.
func (p *Puzzle) best(ctx context.Context, r problem.Rules) (problem.Answer, error) {
	if playable, ok := r.(problem.Playable); ok {
		return playable.Complete(ctx, nil)
	}
	solution, err := p.Instance.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return solution.Answer(ctx)
}

// items lists a legal answer for people.
func items(ctx context.Context, r problem.Rules, a problem.Answer) (count int, item func(int) string, _ error) {
	w := r.Wording()
	switch {
	case w.Items != nil:
		all, err := w.Items(ctx, a)
		return len(all), func(i int) string { return all[i] }, err
	case w.Tell != nil:
		return len(a), func(i int) string { return w.Tell(a[i]) }, nil
	}
	return len(a), func(i int) string { return r.Name(a[i]) }, nil
}

// Solve shows a best answer.
func (p *Puzzle) Solve(ctx context.Context) (Result, error) {
	r, err := p.Rules(ctx)
	if err != nil {
		return Result{}, err
	}
	best, err := p.best(ctx, r)
	if err != nil {
		return Result{}, err
	}
	count, item, err := items(ctx, r, best)
	if err != nil {
		return Result{}, err
	}
	w := r.Wording()
	value, _ := r.Check(best)
	text := w.Say("solved", w.Quantity(value), w.Size)
	if w.Remark != nil {
		text = message.Lines(text, w.Remark(best))
	} else if count > 0 {
		text = message.Lines(text, problem.Listed(count, item))
	}
	f := figure(r, text, problem.View{Answer: best, Best: true})
	f.ListFirst, f.List = w.Items != nil, func() string {
		var list strings.Builder
		for i := range count {
			list.WriteString(item(i) + "\n")
		}
		return strings.TrimSuffix(list.String(), "\n")
	}
	return result(r, f, p.withAnswer(nil, nil), ""), nil
}

// result offers Explain and one of its pages, where there are such.
func result(r problem.Rules, f problem.Figure, explain *Puzzle, page string) Result {
	e, ok := r.(problem.Explainer)
	if !ok {
		return Result{Figure: f}
	}
	return Result{f, explain, slices.DeleteFunc(e.Pages(), func(p problem.Page) bool { return p.Name != page || !p.Unfit.IsZero() })}
}

// Check judges the attempt.
func (p *Puzzle) Check(ctx context.Context) (Result, error) {
	solution, err := p.Instance.Solve(ctx)
	if err != nil {
		return Result{}, err
	}
	r, w, best := p.Under, p.Under.Wording(), solution.Value()
	value, fault := r.Check(p.Attempt)
	view, have, page := problem.View{Answer: p.Attempt, Fault: fault}, w.Quantity(value), ""
	var text message.Message
	switch {
	case fault != nil && fault.Unfinished:
		text = w.Say("unfinished", fault.Text, have, best)
	case fault != nil:
		text = w.Say("check_illegal", fault.Text, have, w.Size)
	case value == best:
		text, view.Best, page = w.Say("check_optimal", have, w.Size), true, problem.ProofPage
	default:
		text, page = w.Say("check_short", have, w.Size, w.Quantity(best), distance(value, best), best), problem.ProofPage
	}
	if improver, ok := r.(problem.Improver); ok && !view.Best && (fault == nil || fault.Improvable) {
		if view.Change, err = improver.Improve(ctx, p.Attempt); err != nil {
			return Result{}, err
		}
		text, page = message.Lines(text, w.Say("check_better", changeText(r, view.Change))), problem.StepsPage
	}
	return result(r, figure(r, text, view), p.ToExplain(), page), nil
}

func distance(a, b int64) int64 { return max(a-b, b-a) }

func changeText(r problem.Rules, c problem.Change) message.Message {
	switch {
	case !c.Text.IsZero():
		return c.Text
	case len(c.Drop) == 0:
		return message.New("problem.add", problem.Told(r, c.Add))
	}
	return message.New("problem.swap", problem.Told(r, c.Add), problem.Told(r, c.Drop))
}

// Summary is for a list: the best value, and a line that may judge the attempt too.
func (p *Puzzle) Summary(ctx context.Context, check bool) (best int64, line message.Message, _ error) {
	r, err := p.Instance.Rules(ctx) // a list's graphs are too many to keep
	if err != nil {
		return 0, line, err
	}
	solution, err := p.Instance.Solve(ctx)
	if err != nil {
		return 0, line, err
	}
	w := r.Wording()
	if line = w.Say("summary", w.Quantity(solution.Value()), w.Size); !check || len(p.Attempt) == 0 {
		return solution.Value(), line, nil
	}
	value, fault := p.Under.Check(p.Attempt)
	if fault != nil {
		return solution.Value(), message.New("problem.summary_fault", line, fault.Text), nil
	}
	return solution.Value(), message.New("problem.summary_yours", line, p.Under.Wording().Quantity(value)), nil
}

// SceneOf draws just the answer that a solution gives.
func SceneOf(ctx context.Context, in problem.Instance, s problem.Solution) (scene.Scene, error) {
	if drawing, ok := s.(problem.SelfDrawing); ok {
		return drawing.Scene(ctx)
	}
	r, err := in.Rules(ctx)
	if err != nil {
		return scene.Scene{}, err
	}
	answer, err := s.Answer(ctx)
	if err != nil {
		return scene.Scene{}, err
	}
	return r.Scene(problem.View{Answer: answer, Best: true}), nil
}
