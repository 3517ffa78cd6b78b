package reduction

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// PhasesPage is the name of the page that follows Hopcroft–Karp.
const PhasesPage = "phases"

// The lines of its pseudocode at which a step can end.
const layeredLine, stoppedLine, augmentedLine = 5, 7, 11

// Phases is that page, for a graph that is small enough to draw. A phase takes two steps: its layers, and its paths.
type Phases struct {
	// Drawn has the left vertices and then the right, and edges from left to right. Those that are Paired are the start.
	Drawn  *scene.Graph
	Labels scene.Text      // what the vertices' labels stand for, if that needs saying
	Intro  message.Message // opens the first step, if set
}

// drawnGraph gives the graph that the instance's other pages draw. It has no Drawn if they draw none.
func (r Reduced) drawnGraph(m Marks) Phases {
	if !hasSteps(r.Instance) {
		return Phases{}
	}
	m.WithGraph = true
	s := r.Instance.Scene(r.Graph, m)
	for _, panel := range s.Panels {
		if g, ok := panel.(*scene.Graph); ok && g.Layout == scene.TwoColumns {
			return Phases{Drawn: g, Labels: s.Labels}
		}
	}
	return Phases{Drawn: s.Beside, Labels: s.Labels}
}

// search is the algorithm's whole run on a drawn graph.
type search struct {
	Phases
	graph  *matching.Graph
	lefts  int
	phases []matching.Phase
	// Layers mix the sides, so where both have the same labels, these tell them apart.
	prefixes [2]string
}

func (p Phases) search(ctx context.Context) (s search, err error) {
	s.Phases = p
	for _, v := range p.Drawn.Vertices {
		if v.Side == scene.Left {
			s.lefts++
		} else if slices.ContainsFunc(p.Drawn.Vertices[:s.lefts], func(left scene.Vertex) bool { return left.Label == v.Label }) {
			s.prefixes = [...]string{scene.Left: "L", scene.Right: "R"}
		}
	}
	var edges, pairs []matching.Edge
	for _, e := range p.Drawn.Edges {
		if edges = append(edges, matching.Edge{Left: int32(e.From), Right: int32(e.To - s.lefts)}); e.Marks.Has(scene.Paired) {
			pairs = append(pairs, edges[len(edges)-1])
		}
	}
	if s.graph, err = matching.NewGraph(ctx, s.lefts, len(p.Drawn.Vertices)-s.lefts, edges); err != nil {
		return s, err
	}
	start, err := matching.FromPairs(s.graph, pairs)
	if err == nil {
		s.phases = start.HopcroftKarp()
	}
	return s, err
}

// Explain writes one step.
func (p Phases) Explain(ctx context.Context, wanted int) (out problem.Explanation, _ error) {
	s, err := p.search(ctx)
	if err != nil {
		return out, err
	}
	for n, phase := range s.phases {
		if out.Steps = append(out.Steps, message.New("phases.name_layers", n+1)); len(phase.Paths) > 0 {
			out.Steps = append(out.Steps, message.New("phases.name_paths", n+1))
		}
	}
	out.Step = min(max(wanted, 1), len(out.Steps))
	out.Text = message.New("reduction.step", out.Step, len(out.Steps), out.Steps[out.Step-1])
	if out.Step == 1 {
		out.Text = message.Lines(out.Text, message.Sentences(message.New("phases.rule"), p.Intro))
	}
	text, line := s.tell(out.Step)
	out.Text, out.Scene = message.Lines(out.Text, text), s.scene(out.Step)
	out.Pseudocode = problem.Pseudocode{Listing: message.New("phases.pseudocode"), Line: line}
	out.Animation = func() (scene.Animation, error) { return s.animation(), nil }
	return out, nil
}

// at gives a step's phase, and whether the step is that of its paths.
func (s search) at(step int) (_ matching.Phase, paths bool) { return s.phases[(step-1)/2], step%2 == 0 }

func (s search) tell(step int) (_ message.Message, line int) {
	phase, paths := s.at(step)
	last, pairs := len(phase.Layers)-1, phase.Before.Count()
	switch {
	case len(phase.Layers) == 0:
		return message.New("phases.none_free").Line("phases.done", pairs), stoppedLine
	case len(phase.Paths) == 0:
		return message.New("phases.stuck", s.list(scene.Left, phase.Layers[0]), last).Line("phases.done", pairs), stoppedLine
	case paths:
		list := problem.Listed(len(phase.Paths), func(i int) string { return s.spell(phase.Paths[i]) })
		return message.New("phases.paths", len(phase.Paths), list, pairs+len(phase.Paths)), augmentedLine
	}
	free := slices.Clone(phase.Layers[last])
	for pair := range phase.Before.Pairs() {
		free = slices.DeleteFunc(free, func(right int32) bool { return right == pair.Right })
	}
	return message.New("phases.layers", last, s.list(scene.Left, phase.Layers[0]), s.list(scene.Right, free)), layeredLine
}

// index gives a vertex's place in the drawn graph.
func (s search) index(side scene.Side, v int32) int { return int(side)*s.lefts + int(v) }

func (s search) label(side scene.Side, v int32) string {
	return s.prefixes[side] + s.Drawn.Vertices[s.index(side, v)].Label
}

func (s search) list(side scene.Side, vertices []int32) message.Message {
	return problem.Listed(len(vertices), func(i int) string { return s.label(side, vertices[i]) })
}

func (s search) spell(path []matching.Move) (text string) {
	for _, move := range path {
		text += "-" + s.label(scene.Left, move.Add.Left) + "-" + s.label(scene.Right, move.Add.Right)
	}
	return text[1:]
}
