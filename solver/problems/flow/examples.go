package flow

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// examples are for the lessons.
var examples = map[string]problem.ExampleMaker{
	"residual": residualExample, "cut": cutExample, "konig": konigExample, "shifts": shiftsExample, "split": splitExample,
}

const exampleVertices = 7

func newExample(n network.Network) *problem.Example {
	return &problem.Example{Instance: &Instance{n}, Facts: map[string]any{"source": n.Vertex(n.Source), "sink": n.Vertex(n.Sink)},
		Views: map[string]problem.Figure{}, Exercises: map[string]*problem.Exercise{}}
}

// between lists the vertices from first up to end.
func between(first, end int) (vertices []int32) {
	for v := first; v < end; v++ {
		vertices = append(vertices, int32(v))
	}
	return vertices
}

// residualExample has a flow that can grow, but only by a reverse arc.
func residualExample(_ context.Context, seed int64) (*problem.Example, error) {
	random := seeded.New(seed)
	n := layered(random, exampleVertices).Shuffled(random)
	f := forwardOnly(n.Network, random)
	step := n.Augment(f)
	if step.Path == nil {
		return nil, problem.ErrUnsuitable
	}
	e, moves := newExample(n), n.Moves()
	open := func(m flow.Move) bool { return n.Spare(f, m) > 0 }
	arcs, reverses := moves[:len(n.Arcs)], moves[len(n.Arcs):]
	e.Facts["value"], e.Facts["amount"], e.Facts["path"] = int(n.Value(f)), int(step.Amount), n.Route(step.Path)
	e.Facts["taken_back"], e.Facts["grown"] = n.TakenBack(step), int(n.Value(step.After))
	e.Views["flow"], e.Views["grown"] = n.PathFigure(f, nil), n.PathFigure(step.After, nil)
	e.Views["residual"], e.Views["path"] = n.ResidualFigure(f, nil), n.ResidualFigure(f, step.Path)
	e.Exercises["spare"], e.Exercises["reverse"] = n.AskMoves(problem.Where(arcs, open), arcs), n.AskMoves(problem.Where(reverses, open), reverses)
	e.Exercises["residual"], e.Exercises["path"] = n.AskMoves(problem.Where(moves, open), moves), n.AskWalk(f, step.Path, moves, nil)
	if !slices.Contains(f, 0) {
		return nil, problem.ErrUnsuitable
	}
	return e, nil
}

// forwardOnly sends flow along random paths, and never takes any back, until none is left. The network has no cycle.
func forwardOnly(n flow.Network, random seeded.Stream) flow.Flow {
	f, order := make(flow.Flow, len(n.Arcs)), random.Order(len(n.Arcs))
	var sendOne func(from int32) bool
	sendOne = func(from int32) bool {
		for _, i := range order {
			if arc := n.Arcs[i]; arc.From == from && f[i] < arc.Capacity && sendOne(arc.To) {
				f[i]++
				return true
			}
		}
		return from == n.Sink
	}
	for sent := true; sent; {
		sent = sendOne(n.Source)
	}
	return f
}

// cutExample has minimum cuts only through its middle, and a wider cut that an arc also enters.
func cutExample(ctx context.Context, seed int64) (*problem.Example, error) {
	random := seeded.New(seed)
	n := layered(random, exampleVertices).Shuffled(random)
	f, err := n.Greatest(ctx, nil)
	if err != nil {
		return nil, err
	}
	reached := n.Reached(f)
	side := problem.Where(between(0, n.Vertices-1), func(v int32) bool { return v == n.Source || random.Below(2) == 0 })
	entered := slices.ContainsFunc(n.Arcs, func(arc flow.Arc) bool { return !slices.Contains(side, arc.From) && slices.Contains(side, arc.To) })
	m := n.MarksOf(nil)
	for _, v := range side {
		m.Vertices[v] = scene.Covered
	}
	m.Meanings = scene.Meanings{scene.Covered: message.New("flow.key_side"), scene.Always: message.New("network.key_cut_arc")}
	e, capacity := newExample(n), int64(0)
	e.Views["side"] = problem.Figure{Scene: n.Draw(m)}
	m.Arcs = slices.Clone(m.Arcs)
	var cut []flow.Move
	for _, arc := range n.Leaving(side) {
		cut, m.Arcs[arc], capacity = append(cut, flow.Move{Arc: arc}), scene.Always, capacity+n.Arcs[arc].Capacity
	}
	sinkIsFull := !slices.ContainsFunc(n.Leaving(between(0, n.Vertices-1)), func(arc int) bool { return f[arc] < n.Arcs[arc].Capacity })
	if len(reached) < 3 || sinkIsFull || !entered || capacity == n.Value(f) {
		return nil, problem.ErrUnsuitable
	}
	e.Facts["side"], e.Facts["capacity"] = n.Listed(side), int(capacity)
	e.Views["cut"], e.Views["flow"], e.Views["proof"] = problem.Figure{Scene: n.Draw(m)}, n.PathFigure(f, nil), problem.Figure{Scene: n.Proof(f).Scene}
	e.Exercises["leaving"], e.Exercises["reached"] = n.AskMoves(cut, n.Moves()[:len(n.Arcs)]), n.AskVertices(n.MarksOf(f), reached, between(0, n.Vertices))
	return e, nil
}

// twoSides joins the source to so many left vertices, those to some right ones, and those to the sink. Every capacity is 1.
func twoSides(random seeded.Stream, lefts, rights, edges int) (_ network.Network, allJoined bool) {
	sink := int32(1 + lefts + rights)
	n := network.Network{Network: flow.Network{Vertices: int(sink) + 1, Sink: sink}}
	joined := map[int32]bool{}
	for _, i := range random.Order(lefts * rights)[:edges] {
		left, right := 1+i/int32(rights), 1+int32(lefts)+i%int32(rights)
		n.Arcs, joined[left], joined[right] = append(n.Arcs, flow.Arc{From: left, To: right, Capacity: 1}), true, true
	}
	for _, v := range between(1, int(sink)) {
		if int(v) <= lefts {
			n.Arcs = append(n.Arcs, flow.Arc{To: v, Capacity: 1})
		} else {
			n.Arcs = append(n.Arcs, flow.Arc{From: v, To: sink, Capacity: 1})
		}
	}
	return n.Simplified(), len(joined) == lefts+rights
}

// konigExample is the network of a bipartite graph whose smallest cover takes vertices from both sides.
func konigExample(ctx context.Context, seed int64) (*problem.Example, error) {
	const side = 4
	n, allJoined := twoSides(seeded.New(seed), side, side, 6)
	n.Names = []string{"s", "a", "b", "c", "d", "w", "x", "y", "z", "t"}
	f, err := n.Greatest(ctx, nil)
	if err != nil {
		return nil, err
	}
	if !allJoined || n.Value(f) != side-1 {
		return nil, problem.ErrUnsuitable
	}
	reached, middle := n.Reached(f), between(1, n.Vertices-1)
	cover := problem.Where(middle, func(v int32) bool { return (v > side) == slices.Contains(reached, v) })
	e := newExample(n)
	e.Facts["reached"] = n.Listed(reached)
	m, proof := n.MarksOf(f), n.MarkCut(f)
	m.Label = func(int) string { return "" } // every capacity is 1, and the picture is wide
	proof.Label, proof.Meanings[scene.Always] = m.Label, message.New("network.key_cut_arc")
	for _, arc := range n.Leaving(reached) {
		proof.Arcs[arc] = scene.Always
	}
	e.Views["flow"], e.Views["proof"] = problem.Figure{Scene: n.Draw(m)}, problem.Figure{Scene: n.Draw(proof)}
	e.Exercises["cover"] = n.AskVertices(m, cover, middle)
	return e, nil
}
