package network

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// These are for lessons, whose networks have at most one arc between two vertices.

// Shuffled renumbers the vertices between the source, which must be the first, and the sink, which must be the last.
// In the order of their layers, the same few picks would often be the answer.
func (n Network) Shuffled(random seeded.Stream) Network {
	number := []int32{n.Source}
	for _, v := range random.Order(n.Vertices - 2) {
		number = append(number, v+1)
	}
	number, n.Arcs = append(number, n.Sink), slices.Clone(n.Arcs)
	for i, arc := range n.Arcs {
		n.Arcs[i].From, n.Arcs[i].To = number[arc.From], number[arc.To]
	}
	return n.Simplified()
}

// ResidualFigure shows what a flow leaves to be sent, and a path through that if there is one.
func (n Network) ResidualFigure(f flow.Flow, path []flow.Move) problem.Figure {
	if path == nil {
		return problem.Figure{Scene: n.residual(f, nil)}
	}
	return problem.Figure{Scene: n.residual(f, &flow.Step{Path: path})}
}

// PathFigure shows a flow, and the arcs on which a path would send more or less.
func (n Network) PathFigure(f flow.Flow, path []flow.Move) problem.Figure {
	m := n.MarksOf(f)
	n.MarkPath(m, path)
	return problem.Figure{Scene: n.Draw(m)}
}

// Moves lists every arc, and then every reverse arc.
func (n Network) Moves() (moves []flow.Move) {
	for _, back := range [...]bool{false, true} {
		for arc := range n.Arcs {
			moves = append(moves, flow.Move{Arc: arc, Back: back})
		}
	}
	return moves
}

// Spare is how much more a move can carry.
func (n Network) Spare(f flow.Flow, m flow.Move) int64 {
	if m.Back {
		return f[m.Arc]
	}
	return n.Arcs[m.Arc].Capacity - f[m.Arc]
}

func (n Network) ends(m flow.Move) (from, to int32) {
	if m.Back {
		return n.Arcs[m.Arc].To, n.Arcs[m.Arc].From
	}
	return n.Arcs[m.Arc].From, n.Arcs[m.Arc].To
}

func (n Network) moveName(m flow.Move) string {
	from, to := n.ends(m)
	return n.Vertex(from) + "-" + n.Vertex(to)
}

// AskMoves asks for some arcs and reverse arcs, out of those on offer.
func (n Network) AskMoves(answer, offered []flow.Move) *problem.Exercise {
	names := func(moves []flow.Move) (names []string) {
		for _, m := range moves {
			names = append(names, n.moveName(m))
		}
		return names
	}
	x := problem.Exactly(names(answer), names(offered))
	slices.Sort(x.Picks[0])
	return x
}

// AskWalk asks for a path from the source to the sink in a flow's residual graph or, if the answer
// is one, for a cycle. Fault, if set, may refuse one.
func (n Network) AskWalk(f flow.Flow, answer, offered []flow.Move, fault func([]flow.Move) message.Message) *problem.Exercise {
	first, _ := n.ends(answer[0])
	_, last := n.ends(answer[len(answer)-1])
	x := n.AskMoves(answer, offered)
	x.Fault = func(picks []string) message.Message {
		moves := problem.Where(offered, func(m flow.Move) bool { return slices.Contains(picks, n.moveName(m)) })
		if i := slices.IndexFunc(moves, func(m flow.Move) bool { return n.Spare(f, m) == 0 }); i >= 0 {
			return message.New("network.exercise_no_spare", n.moveName(moves[i]))
		}
		from, to, broken := n.Source, n.Sink, "network.exercise_no_path"
		if first == last && len(moves) > 0 {
			from, _ = n.ends(moves[0])
			to, broken = from, "network.exercise_no_cycle"
		}
		switch {
		case !n.leads(moves, from, to):
			return message.New(broken)
		case fault != nil:
			return fault(moves)
		}
		return message.Message{}
	}
	return x
}

// leads tells whether the moves, in some order, are one way between those vertices, with none twice.
func (n Network) leads(moves []flow.Move, at, end int32) bool {
	next := map[int32]int32{}
	for _, m := range moves {
		from, to := n.ends(m)
		next[from] = to
	}
	for left := len(moves); left > 0; left-- {
		to, found := next[at]
		if !found {
			return false
		}
		if delete(next, at); to == end {
			return left == 1
		}
		at = to
	}
	return false
}

// AskVertices asks for some vertices, out of those on offer. The picks are ringed, on top of the given marks.
func (n Network) AskVertices(given Marks, answer, offered []int32) *problem.Exercise {
	names := func(vertices []int32) (names []string) {
		for _, v := range vertices {
			names = append(names, n.Vertex(v))
		}
		return names
	}
	x := problem.Exactly(names(answer), names(offered))
	x.Draw = func(picks []string) scene.Scene {
		m := given
		m.Vertices, m.Meanings = slices.Clone(given.Vertices), scene.Meanings{scene.Ringed: message.New("exercise.key_picked")}
		for _, v := range offered {
			if slices.Contains(picks, n.Vertex(v)) {
				m.Vertices[v] = scene.Ringed
			}
		}
		return n.Draw(m)
	}
	return x
}
