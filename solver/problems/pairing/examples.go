package pairing

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{
	"bipartite": bipartiteExample, "odd": oddExample, "either": eitherExample, "blossom": blossomExample, "barrier": barrierExample,
}

const exampleVertices = 10

// example is a connected graph, with what its lessons pick from.
type example struct {
	*problem.Example
	rules
	vertices []int32
	all      problem.Answer // the edges
}

func newExample(ctx context.Context, edges []matching.Edge) (*example, error) {
	g := &Instance{Vertices: exampleVertices, First: 1, Edges: edges}
	r, err := g.Rules(ctx)
	if err != nil {
		return nil, err
	}
	e := &example{rules: r.(rules), Example: &problem.Example{Instance: g, Facts: map[string]any{},
		Views: map[string]problem.Figure{}, Exercises: map[string]*problem.Exercise{}}}
	e.vertices, e.all = e.edges.All().Left, reduction.AnswerOf(e.edges.Edges())
	return e, nil
}

func (e *example) labels(vertices []int32) (labels []string) {
	for _, v := range vertices {
		labels = append(labels, e.label(v))
	}
	return labels
}

func (e *example) picked(picks []string) ([]int32, problem.Answer) {
	return problem.Where(e.vertices, func(v int32) bool { return slices.Contains(picks, e.label(v)) }),
		problem.Where(e.all, func(c problem.Choice) bool { return slices.Contains(picks, e.Name(c)) })
}

func shareAnEnd(c, d problem.Choice) bool {
	return c.A == d.A || c.A == d.B || c.B == d.A || c.B == d.B
}

// view shows a matching, with some vertices ringed and some edges marked, and says what those marks mean.
func (e *example) view(pairs problem.Answer, ringed []int32, mark scene.Mark, edges problem.Answer, meanings scene.Meanings) problem.Figure {
	m, used := marksOf(pairs), scene.Mark(0)
	m.mark(mark, edges)
	for _, v := range ringed {
		m.vertices[v], used = scene.Ringed, scene.Ringed
	}
	for _, marks := range m.edges {
		used |= marks
	}
	s := e.scene(m)
	s.Key = used.Key(meanings)
	return problem.Figure{Scene: s}
}

// ask adds an exercise whose picks are vertices, edges or both. They show on top of a matching.
func (e *example) ask(name string, pairs problem.Answer, answer []string, picks ...[]string) *problem.Exercise {
	e.Exercises[name] = &problem.Exercise{Picks: picks, Answer: answer, Draw: func(picks []string) scene.Scene {
		vertices, edges := e.picked(picks)
		return e.view(pairs, vertices, scene.Tried, edges,
			scene.Meanings{scene.Ringed: message.New("exercise.key_picked"), scene.Tried: message.New("exercise.key_picked_edges")}).Scene
	}}
	return e.Exercises[name]
}

// blossomExample has a search that meets one blossom, and then finds an augmenting path through it.
func blossomExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := newExample(ctx, shortEdges(seeded.New(seed), exampleVertices, problem.Medium))
	if err != nil {
		return nil, err
	}
	steps := e.walkFrom(nil).steps
	at := slices.IndexFunc(steps, func(s blossom.Step) bool { return s.Bridge != nil })
	if at < 0 || steps[at+1].Path == nil {
		return nil, problem.ErrUnsuitable
	}
	met, found := steps[at], steps[at+1]
	pairs, base, change := answerOf(met.Pairs), met.Base[met.Bridge.U], changeAlong(found.Path)
	members := problem.Where(e.vertices, func(v int32) bool { return met.Base[v] == base })
	if base == met.Root || !slices.ContainsFunc(change.Drop, func(c problem.Choice) bool { return met.Base[c.A] == base && met.Base[c.B] == base }) {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["root"], e.Facts["base"], e.Facts["bridge"] = e.label(met.Root), e.label(base), e.Name(choice(met.Bridge.U, met.Bridge.V))
	e.Facts["members"], e.Facts["shrunk"] = e.listed(members), exampleVertices-len(members)+1
	w := walk{rules: e.rules}
	shrunk := w.searching(met)
	shrunk.Beside, shrunk.Legend = contracted(shrunk.Panels[0].(*scene.Graph), met.Base), message.New("pairing.legend_contracted")
	e.Views["tree"] = e.view(pairs, []int32{met.Root}, scene.Tried, answerOf(met.Tried), scene.Meanings{scene.Ringed: message.New("pairing.key_root")})
	e.Views["blossom"], e.Views["shrunk"], e.Views["path"] = problem.Figure{Scene: w.searching(met)}, problem.Figure{Scene: shrunk}, problem.Figure{Scene: w.searching(found)}
	e.Exercises["blossom"] = problem.Exactly(e.labels(members), e.labels(e.vertices))
	e.ask("path", pairs, problem.Names(e, slices.Concat(change.Add, change.Drop)), problem.Names(e, e.all)).Fault = func(picks []string) message.Message {
		_, flipped := e.picked(picks)
		after := problem.Flipped(e.all, pairs, flipped)
		if _, fault := e.Check(after); fault != nil {
			return message.New("exercise.clash", fault.Text)
		}
		if len(after) != len(pairs)+1 {
			return message.New("exercise.no_gain", len(pairs), len(after))
		}
		if !problem.Connected(flipped, shareAnEnd) {
			return message.New("exercise.not_one_path")
		}
		if !slices.ContainsFunc(after, func(c problem.Choice) bool { return c.A == met.Root || c.B == met.Root }) {
			return message.New("pairing.exercise_other_root", e.label(met.Root))
		}
		return message.Message{}
	}
	return e.Example, nil
}

// barrierExample has no perfect matching, and its proof has an odd part of several vertices.
func barrierExample(ctx context.Context, seed int64) (*problem.Example, error) {
	e, err := newExample(ctx, shortEdges(seeded.New(seed), exampleVertices, problem.Medium))
	if err != nil {
		return nil, err
	}
	best, err := e.in.maximum(ctx, nil)
	if err != nil {
		return nil, err
	}
	barrier, parts := best.Barrier()
	if len(barrier) == 0 || !slices.ContainsFunc(parts, func(part []int32) bool { return len(part) > 1 }) {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["free"] = len(parts) - len(barrier)
	return e.Example, nil
}
