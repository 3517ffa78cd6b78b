package reduced

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	reductionPage = "reduction"
	stepsPage     = problem.StepsPage
	proofPage     = "proof"
	edgesPage     = "edges"
)

func (p *puzzle) Pages() (pages []problem.Page) {
	_, weighted := p.in.(*reduce.Assignment)
	for _, name := range choose(weighted, []string{reductionPage, proofPage}, []string{reductionPage, stepsPage, proofPage, edgesPage}) {
		page := problem.Page{Name: name, Title: message.New("page." + name)}
		if name == stepsPage && !p.hasSteps() {
			page.Unfit = message.New("reduced.unfit", page.Title, p.size)
		}
		pages = append(pages, page)
	}
	return pages
}

// lesson is a puzzle being explained through its graph. All its pages show the same matching.
type lesson struct {
	*instance
	start, end *matching.Matching
}

func (p *puzzle) Explain(ctx context.Context, page string, step int) (e problem.Explanation, err error) {
	r, err := p.rules(ctx)
	if err != nil {
		return e, err
	}
	if a, weighted := r.(assignment); weighted {
		e.Figure, err = p.explainPrices(ctx, a, page)
		return e, err
	}
	l := lesson{instance: p.instance}
	if l.start, err = matching.FromPairs(p.reduction.Graph, r.scene(p.attempt).Pairs); err != nil {
		return e, err
	}
	if p.hasSteps() {
		l.end = l.start.AfterSteps()
	} else {
		l.end, err = matching.Maximum(ctx, p.reduction.Graph)
	}
	switch {
	case err != nil:
	case page == stepsPage:
		e = l.steps(step)
	case page == proofPage:
		e.Figure, err = l.proof(ctx, r)
	case page == edgesPage:
		e.Figure, err = l.classes(ctx)
	default:
		lefts, rights := p.reduction.Size()
		text := p.say("reduction").Line("reduced.sides", lefts, rights, l.end.Count(), l.answer())
		e.Figure = figure(text, l.scene(l.end), true)
	}
	return e, err
}

func (l lesson) answer() message.Message {
	return l.say("n", l.in.(reduce.Reducible).Answer(l.end.Count()))
}

func (l lesson) scene(m *matching.Matching) diagram.Scene {
	return diagram.Scene{Instance: l.in, Reduction: l.reduction, Pairs: slices.Collect(m.Pairs())}
}

// vertex names a vertex of one side as the problem does.
func (l lesson) vertex(onLeft bool, v int32) string {
	var field reduce.Field
	switch in := l.in.(type) {
	case *reduce.Graph:
		return message.Quoted(choose(onLeft, in.Left, in.Right).Name(v))
	case *reduce.Dominoes:
		field = in.Field
	case *reduce.Knights:
		field = in.Field
	default:
		return fmt.Sprint(v + 1)
	}
	return field.Cell(choose(onLeft, l.reduction.LeftCells, l.reduction.RightCells)[v]).String()
}

func (l lesson) vertices(onLeft bool, list []int32) message.Message {
	return listed(len(list), func(i int) string { return l.vertex(onLeft, list[i]) })
}

func (l lesson) edges(list []matching.Edge) message.Message {
	return listed(len(list), func(i int) string { return l.vertex(true, list[i].Left) + "-" + l.vertex(false, list[i].Right) })
}

// steps shows one left vertex's turn.
func (l lesson) steps(wanted int) (e problem.Explanation) {
	lefts, _ := l.reduction.Size()
	if lefts == 0 {
		e.Text = message.New("reduced.no_steps")
		return e
	}
	for v := range int32(lefts) {
		e.Steps = append(e.Steps, message.Join(l.vertex(true, v)))
	}
	scene := l.scene(l.start)
	var step matching.Step
	for step = range l.start.Steps() {
		if e.Step++; e.Step >= min(wanted, lefts) {
			break
		}
		scene = l.scene(step.After)
	}
	scene = searching(scene, step)
	name := l.vertex(true, step.Left)
	text := message.New("reduced.step", e.Step, lefts, name)
	if e.Step == 1 {
		text = text.Line("reduced.steps_rule")
	}
	switch {
	case step.Held:
		text = text.Line("reduced.step_held", name)
	case len(step.Tried) == 0:
		text = text.Line("reduced.step_alone", name)
	case len(step.Moves) == 0:
		text = text.Line("reduced.step_stuck", l.edges(step.Tried), name)
	case len(step.Moves) == 1:
		text = text.Line("reduced.step_free", l.edges(step.Tried), l.edges(scene.Added))
	default:
		text = text.Line("reduced.step_path", l.edges(step.Tried), l.edges(scene.Added), l.edges(scene.Dropped))
	}
	if e.Step < lefts {
		text = text.Line("reduced.so_far", step.After.Count())
	} else {
		text = text.Line("reduced.steps_done", l.end.Count(), l.answer())
	}
	if e.Figure = figure(text, scene, true); e.Picture != nil {
		e.Animation = l.animation
	}
	return e
}

// searching adds a step's search to the scene before it.
func searching(s diagram.Scene, step matching.Step) diagram.Scene {
	s.Ring.Left, s.Tried = []int32{step.Left}, step.Tried
	s.Added, s.Dropped = changes(step.Moves)
	return s
}

func (l lesson) animation(ctx context.Context) ([]byte, message.Message, error) {
	after, during := []diagram.Scene{l.scene(l.start)}, []diagram.Scene{{}}
	all := l.scene(l.end) // for the legend, with every mark that some step has
	for step := range l.start.Steps() {
		s := searching(after[len(after)-1], step)
		after, during = append(after, l.scene(step.After)), append(during, s)
		all.Ring, all.Tried = s.Ring, append(all.Tried, s.Tried...)
		all.Added, all.Dropped = append(all.Added, s.Added...), append(all.Dropped, s.Dropped...)
	}
	gif, err := diagram.Animation(ctx, len(after)-1, func(step int, isSearch bool) diagram.Scene { return choose(isSearch, during, after)[step] })
	return gif, diagram.Legend(all), err
}

func (l lesson) proof(ctx context.Context, r rules) (problem.Figure, error) {
	cover, err := l.end.Cover(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	scene := l.scene(l.end)
	for _, e := range scene.Pairs {
		if cover.HasLeft(e.Left) {
			scene.Cover.Left = append(scene.Cover.Left, e.Left)
		} else {
			scene.Cover.Right = append(scene.Cover.Right, e.Right)
		}
	}
	slices.Sort(scene.Cover.Right)
	text := message.Lines(message.New("reduced.cover", l.end.Count(), l.vertices(true, scene.Cover.Left), l.vertices(false, scene.Cover.Right)), l.say("proof", l.answer()))
	if _, ok := r.(knights); ok {
		best, err := r.complete(ctx, nil)
		scene.Pieces = r.scene(best).Pieces
		return figure(text, scene, true), err
	}
	if scene.Ring.Left, scene.Ring.Right, err = l.end.HallSet(ctx); len(scene.Ring.Left) > 0 {
		text = text.Line("reduced.hall", len(scene.Ring.Left), l.vertices(true, scene.Ring.Left), len(scene.Ring.Right), l.vertices(false, scene.Ring.Right), len(scene.Ring.Left)-len(scene.Ring.Right))
	}
	return figure(text, scene, true), err
}

func (l lesson) classes(ctx context.Context) (problem.Figure, error) {
	classes, err := l.end.Classes(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	var in [3][]matching.Edge
	for _, e := range allEdges(l.reduction.Graph) {
		in[classes.Of(e)] = append(in[classes.Of(e)], e)
	}
	text := message.New("reduced.classes", l.edges(in[matching.Always]), l.edges(in[matching.Sometimes]), l.edges(in[matching.Never]))
	return figure(text, diagram.Scene{Instance: l.in, Reduction: l.reduction, Class: classes.Of}, true), nil
}

func (p *puzzle) explainPrices(ctx context.Context, a assignment, page string) (problem.Figure, error) {
	best, err := a.Solve(ctx)
	if err != nil {
		return problem.Figure{}, err
	}
	scene, total := a.scene(nil), p.say("n", int(best.Total))
	for row, column := range best.Columns {
		scene.Pairs = append(scene.Pairs, pick{Left: int32(row), Right: column})
	}
	if len(p.attempt) == a.Size && a.value(p.attempt) == int(best.Total) { // the same prices prove every best answer
		scene.Pairs = p.attempt
	}
	if page != proofPage {
		return figure(p.say("reduction").Line("reduced.solution", total, told(a, scene.Pairs)), scene, false), nil
	}
	scene.RowPrices, scene.ColumnPrices = best.RowPrices, best.ColumnPrices
	prices := func(list []int64) message.Message {
		return listed(len(list), func(i int) string { return fmt.Sprint(list[i]) })
	}
	return figure(message.Lines(message.New("reduced.prices", prices(best.RowPrices), prices(best.ColumnPrices)), p.say("proof", total)), scene, false), nil
}
