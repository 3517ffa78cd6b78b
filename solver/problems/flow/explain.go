package flow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const matchingPage = "matching"

// Pages implements problem.Explainer.
func (r rules) Pages() []problem.Page {
	return []problem.Page{
		r.StepsPage(r.Wording().Size),
		{Name: problem.ProofPage, Title: message.New("page.proof")},
		{Name: matchingPage, Title: message.New("flow.page_matching")},
	}
}

// Explain implements problem.Explainer.
func (r rules) Explain(ctx context.Context, attempt problem.Answer, page string, step int) (out problem.Explanation, err error) {
	switch start := r.FlowOf(attempt); page {
	case problem.StepsPage:
		return r.Steps(start, step), nil
	case matchingPage:
		out.Figure, err = r.asMatching(ctx, start)
		return out, err
	default:
		f, err := r.Greatest(ctx, start)
		if err != nil {
			return out, err
		}
		return problem.Explanation{Figure: r.Proof(f)}, nil
	}
}

// matchingExample has a smallest cover with a vertex on each side.
func matchingExample() network.Network {
	const s, a, b, c, x, y, z, t = 0, 1, 2, 3, 4, 5, 6, 7
	n := network.Network{Network: flow.Network{Vertices: 8, Source: s, Sink: t}, Names: []string{"s", "a", "b", "c", "x", "y", "z", "t"}}
	for _, ends := range [][2]int32{{s, a}, {s, b}, {s, c}, {a, x}, {b, x}, {c, x}, {c, y}, {c, z}, {x, t}, {y, t}, {z, t}} {
		n.Arcs = append(n.Arcs, flow.Arc{From: ends[0], To: ends[1], Capacity: 1})
	}
	return n
}

// asMatching reads a matching and its cover off the network if it is that of a bipartite graph, and else off an example.
func (r rules) asMatching(ctx context.Context, start flow.Flow) (problem.Figure, error) {
	n, intro := r.Network, message.New("flow.matching_own")
	if len(network.BipartiteEdges(n.Network)) == 0 {
		n, start, intro = matchingExample(), nil, message.New("flow.matching_example")
	}
	f, err := n.Greatest(ctx, start)
	if err != nil {
		return problem.Figure{}, err
	}
	pairs := slices.DeleteFunc(network.AnswerOf(f), func(c problem.Choice) bool { return n.Arcs[c.A].From == n.Source || n.Arcs[c.A].To == n.Sink })
	m := n.MarksOf(f)
	var cover []int32
	for _, arc := range n.Leaving(n.Reached(f)) { // a full arc in the middle is reached only from its right end, so none is cut
		v := n.Arcs[arc].From
		if v == n.Source {
			v = n.Arcs[arc].To
		}
		cover, m.Arcs[arc], m.Vertices[v] = append(cover, v), scene.Always, scene.Covered
	}
	m.Meanings = scene.Meanings{scene.Always: message.New("network.key_cut_arc"), scene.Covered: message.New("key.cover")}
	matched := problem.Listed(len(pairs), func(i int) string { return n.Arc(int(pairs[i].A)) })
	text := message.Lines(message.New("flow.matching"), message.Sentences(intro, message.New("flow.matching_found", n.Value(f), matched, n.Listed(cover))))
	return problem.Figure{Text: text, Scene: n.Draw(m)}, nil
}
