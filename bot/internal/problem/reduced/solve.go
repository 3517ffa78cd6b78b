package reduced

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// figure draws a scene, with the graph beside it if that is asked for and can be read.
func figure(text message.Message, s diagram.Scene, withGraph bool) problem.Figure {
	f := problem.Figure{Text: message.Lines(text, diagram.Legend(s)), Alt: text, Grid: func(i18n.Localizer) string { return diagram.Text(s) }}
	switch {
	case withGraph && diagram.GraphFits(s):
		f.Picture = func() ([]byte, error) { return diagram.Beside(s) }
	case diagram.Fits(s):
		f.Picture = func() ([]byte, error) { return diagram.Picture(s) }
	}
	if g, ok := s.Instance.(*reduce.Graph); ok && g.Left.Names != nil && f.Picture != nil {
		f.Grid = func(l i18n.Localizer) string {
			return l.Plain(message.New("reduced.grid_names", diagram.Text(s), numbered("L", g.Left.Names), numbered("R", g.Right.Names)))
		}
	}
	return f
}

// answered is the scene of a whole answer.
func answered(r rules, picks []pick) diagram.Scene {
	s := r.scene(picks)
	s.Whole = true
	return s
}

func numbered(side string, names []string) string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = fmt.Sprintf("%s%d %s", side, i+1, message.Quoted(name))
	}
	return strings.Join(list, ", ")
}

func (p *puzzle) Pose(level generate.Level, seed int64) problem.Figure {
	text := p.say("question", p.size).And("reduced.seed", problem.LevelName(level), seed)
	r, err := p.rules(context.Background())
	if err != nil {
		return problem.Figure{Text: text}
	}
	return figure(message.Lines(text, p.say("rules")), r.scene(nil), false)
}

func (p *puzzle) best(ctx context.Context) (rules, []pick, error) {
	r, err := p.rules(ctx)
	if err != nil {
		return nil, nil, err
	}
	best, err := r.complete(ctx, nil)
	return r, best, err
}

func (p *puzzle) Solve(ctx context.Context) (problem.Result, error) {
	r, best, err := p.best(ctx)
	if err != nil {
		return problem.Result{}, err
	}
	text := message.New("reduced.solved", p.say("n", r.value(best)), p.size)
	if detail, ok := r.(interface {
		describe(context.Context, []pick) (message.Message, error)
	}); ok {
		more, err := detail.describe(ctx, best)
		if text = message.Lines(text, more); err != nil {
			return problem.Result{}, err
		}
	} else if len(best) > 0 {
		text = message.Lines(text, told(r, best))
	}
	f := figure(text, answered(r, best), false)
	f.List = func() string {
		var list strings.Builder
		for i := 0; i < len(best) && list.Len() <= problem.GridRoom; i++ {
			list.WriteString(r.tell(best[i]) + "\n")
		}
		return strings.TrimSuffix(list.String(), "\n")
	}
	if dag, ok := r.(paths); ok && f.Picture == nil { // its grid has arcs, and no vertex that is a path by itself
		list, err := dag.list(ctx, best)
		if err != nil {
			return problem.Result{}, err
		}
		f.Grid, f.List = func(i18n.Localizer) string { return list }, nil
	}
	return problem.Result{Figure: f, Lesson: &puzzle{instance: p.instance}}, nil
}

// list writes a path on each line.
func (r paths) list(ctx context.Context, picks []pick) (string, error) {
	m, err := matching.FromPairs(r.Graph, picks)
	if err != nil {
		return "", err
	}
	all, err := r.dag.Paths(ctx, m)
	var list []byte
	for _, path := range all {
		for _, v := range path {
			list = append(strconv.AppendInt(list, int64(v)+1, 10), '-')
		}
		list[len(list)-1] = '\n'
	}
	return strings.TrimSuffix(string(list), "\n"), err
}

func (p *puzzle) Check(ctx context.Context) (problem.Result, error) {
	r, best, err := p.best(ctx)
	if err != nil {
		return problem.Result{}, err
	}
	result, scene := problem.Result{Lesson: p.Lesson()}, r.scene(p.attempt)
	have, page := p.say("n", r.value(p.attempt)), proofPage
	var text message.Message
	switch text, scene.Wrong = r.fault(p.attempt); {
	case !text.IsZero():
		text, page = message.New("verdict.illegal", text), ""
	case unfinished(r, p.attempt) > 0:
		text, page = message.New("reduced.rows_left", unfinished(r, p.attempt)), ""
	case r.value(p.attempt) == r.value(best):
		text, scene.Whole = message.New("reduced.optimal", have, p.size), true
	default:
		add, drop, err := r.better(ctx, p.attempt)
		if err != nil {
			return result, err
		}
		text, page = message.New("reduced.short", have, p.size, p.say("n", r.value(best)), change(r, add, drop)), stepsPage
		if added := r.scene(add); len(added.Pairs) > 0 {
			scene.Added, scene.Dropped = added.Pairs, drop
		} else {
			scene.Ring = added.Pieces
		}
	}
	result.Figure = figure(text, scene, false)
	result.Pages = slices.DeleteFunc(p.Pages(), func(p problem.Page) bool { return p.Name != page || !p.Unfit.IsZero() })
	return result, nil
}

// unfinished counts the rows of an assignment that have no column yet.
func unfinished(r rules, picks []pick) int {
	if a, ok := r.(assignment); ok {
		return a.Size - len(picks)
	}
	return 0
}

func change(r rules, add, drop []pick) message.Message {
	if len(drop) == 0 {
		return message.New("reduced.add", told(r, add))
	}
	return message.New("reduced.swap", told(r, add), told(r, drop))
}

func (p *puzzle) Summary(ctx context.Context, check bool) (int, message.Message, error) {
	// A copy is solved, so that a list of many puzzles holds one reduction at a time.
	r, best, err := New(p.in, message.Message{}).(*puzzle).best(ctx)
	if err != nil {
		return 0, message.Message{}, err
	}
	line := message.New("reduced.solved", p.say("n", r.value(best)), p.size)
	if check && len(p.attempt) > 0 {
		line = line.And("reduced.yours", p.say("n", r.value(p.attempt)))
	}
	return r.value(best), line, nil
}

// Solved gives an instance's best answer as a scene, for the command line.
func Solved(ctx context.Context, in reduce.Instance) (diagram.Scene, error) {
	p := New(in, message.Message{}).(*puzzle)
	p.weight = maxRoundWeight + 1 // so that it is the tuned matcher's answer, which the command line prints
	r, best, err := p.best(ctx)
	if err != nil {
		return diagram.Scene{}, err
	}
	return answered(r, best), nil
}

// sharing finds the first two picks that have an end in common.
func sharing(picks []pick) (pair []matching.Edge, onLeft bool) {
	lefts, rights := map[int32]pick{}, map[int32]pick{}
	for _, p := range picks {
		if other, used := lefts[p.Left]; used {
			return []pick{other, p}, true
		}
		if other, used := rights[p.Right]; used {
			return []pick{other, p}, false
		}
		lefts[p.Left], rights[p.Right] = p, p
	}
	return nil, false
}

// distinct drops repeats, and keeps the order.
func distinct(picks []pick) []pick {
	seen := make(map[pick]bool, len(picks))
	return slices.DeleteFunc(picks, func(p pick) bool {
		twice := seen[p]
		seen[p] = true
		return twice
	})
}
