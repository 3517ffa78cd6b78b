package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Instance is what a problem must tell of itself, to have its rules and pages supplied.
type Instance interface {
	Reducible
	Weight() int
	Scene(*Graph, Marks) scene.Scene
}

// Reduced is an instance with its graph. Rules that embed it get their Wording, the pages
// of Explain, and their Components.
type Reduced struct {
	*Graph
	Instance Instance
	Words    problem.Wording
	// Vertex names a vertex as the problem does.
	Vertex func(onLeft bool, v int32) string
	// Independent tells that an answer is the vertices outside the cover, and not the matching.
	Independent bool
}

// Wording implements problem.Rules.
func (r Reduced) Wording() problem.Wording { return r.Words }

// Components implements problem.Comparable.
func (r Reduced) Components() problem.Components { return r.Graph.Components() }

func hasSteps(in Reducible) bool { return in.Weight() <= problem.MaxRoundWeight }

// maximum is the one matching that all replies show: where Steps ends, if there are steps.
func (r Reduced) maximum(ctx context.Context, start *matching.Matching) (*matching.Matching, error) {
	if hasSteps(r.Instance) {
		return start.AfterSteps(), nil
	}
	return matching.Maximum(ctx, r.Graph.Graph)
}

// Pairs is Reduced for a problem whose answer is the matching itself: a Choice is an
// edge, from A on the left to B on the right. It is Playable and an Improver.
type Pairs struct{ Reduced }

// ChoiceOf gives the choice of an edge.
func ChoiceOf(e matching.Edge) problem.Choice { return problem.Choice{A: e.Left, B: e.Right} }

// EdgeOf undoes ChoiceOf.
func EdgeOf(c problem.Choice) matching.Edge { return matching.Edge{Left: c.A, Right: c.B} }

// AnswerOf gives the choices of some edges.
func AnswerOf(edges []matching.Edge) (a problem.Answer) {
	for _, e := range edges {
		a = append(a, ChoiceOf(e))
	}
	return a
}

// EdgesOf undoes AnswerOf.
func EdgesOf(a problem.Answer) (edges []matching.Edge) {
	for _, c := range a {
		edges = append(edges, EdgeOf(c))
	}
	return edges
}

// Has tells whether a choice is an edge.
func (p Pairs) Has(c problem.Choice) bool {
	lefts, _ := p.Size()
	return c.A >= 0 && int(c.A) < lefts && slices.Contains(p.Neighbours(c.A), c.B)
}

// Value is what an answer comes to.
func (p Pairs) Value(a problem.Answer) int64 { return int64(p.Instance.Answer(len(a))) }

// Scene implements problem.Rules.
func (p Pairs) Scene(v problem.View) scene.Scene {
	m := Marks{Pairs: EdgesOf(v.Answer), Whole: v.Best, Added: EdgesOf(v.Change.Add), Dropped: EdgesOf(v.Change.Drop)}
	if v.Fault != nil {
		m.Wrong = EdgesOf(v.Fault.At)
	}
	return p.Instance.Scene(p.Graph, m)
}

// Choices has a group for each left vertex.
func (p Pairs) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	return Grouped(AnswerOf(p.Edges()), func(c problem.Choice) int { return int(c.A) }), nil
}

// Grouped cuts sorted choices wherever their group changes.
func Grouped(choices problem.Answer, group func(problem.Choice) int) (groups []problem.Answer) {
	for i, c := range choices {
		if i == 0 || group(c) != group(choices[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}

// Complete implements problem.Playable.
func (p Pairs) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	m, err := matching.FromPairs(p.Graph.Graph, EdgesOf(fixed))
	if err != nil {
		return nil, err
	}
	if len(fixed) == 0 {
		m, err = p.maximum(ctx, m)
	} else {
		m, err = p.maximumWith(ctx, fixed)
	}
	if err != nil {
		return nil, err
	}
	return AnswerOf(slices.Collect(m.Pairs())), nil
}

// maximumWith leaves the fixed edges no rivals.
func (p Pairs) maximumWith(ctx context.Context, fixed problem.Answer) (*matching.Matching, error) {
	rest := slices.DeleteFunc(p.Edges(), func(e matching.Edge) bool {
		return slices.ContainsFunc(fixed, func(c problem.Choice) bool { return (c.A == e.Left) != (c.B == e.Right) })
	})
	lefts, rights := p.Size()
	g, err := matching.NewGraph(ctx, lefts, rights, rest)
	if err != nil {
		return nil, err
	}
	return matching.Maximum(ctx, g)
}

// Improve gives the shortest augmenting path.
func (p Pairs) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	m, err := matching.FromPairs(p.Graph.Graph, EdgesOf(a))
	if err != nil {
		return problem.Change{}, err
	}
	path, err := m.AugmentingPath(ctx)
	if err != nil {
		return problem.Change{}, err
	}
	moves := make([]matching.Move, path.Len())
	for i := range moves {
		moves[i] = path.At(i)
	}
	added, dropped := Changes(moves)
	return problem.Change{Add: AnswerOf(added), Drop: AnswerOf(dropped)}, nil
}

// Changes gives the edges that an augmenting path adds to a matching, and those that it takes out.
func Changes(moves []matching.Move) (added, dropped []matching.Edge) {
	for _, m := range moves {
		if added = append(added, m.Add); m.Pushes != matching.None {
			dropped = append(dropped, matching.Edge{Left: m.Pushes, Right: m.Add.Right})
		}
	}
	return added, dropped
}

// Sharing finds the first two choices that have an end in common, or gives nil.
func Sharing(a problem.Answer) (two problem.Answer, onLeft bool) {
	lefts, rights := map[int32]problem.Choice{}, map[int32]problem.Choice{}
	for _, c := range a {
		if other, used := lefts[c.A]; used {
			return problem.Answer{other, c}, true
		}
		if other, used := rights[c.B]; used {
			return problem.Answer{other, c}, false
		}
		lefts[c.A], rights[c.B] = c, c
	}
	return nil, false
}

// FewEdgesDiffer tells whether a graph is another's near copy, with up to a tenth of its edges changed or moved.
func (g *Graph) FewEdgesDiffer(other *Graph) bool {
	own := map[matching.Edge]bool{}
	for _, e := range g.Edges() {
		own[e] = true
	}
	edges, shared := other.Edges(), 0
	for _, e := range edges {
		if own[e] {
			shared++
		}
	}
	return max(len(own), len(edges))-shared <= (len(own)+4)/10
}
