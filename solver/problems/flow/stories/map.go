package stories

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/codec"
	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Map is crossings joined by two-way streets, of which the fewest are to be closed, or rooms joined by
// one-way teleporters, through which the most routes are wanted. Both lead from the first vertex to the last.
//
// Each edge has capacity 1. A flow is then routes that share no edge, and a cut is edges that stop every route.
// A cut needs an edge of each route, so neither can do better than the other (Menger's theorem).
type Map struct {
	Vertices int
	Edges    []matching.Edge // one that is listed twice is two edges
	TwoWay   bool
}

// Weight implements problem.Instance.
func (m *Map) Weight() int { return m.Vertices + 4*len(m.Edges) }

func (m *Map) checkLimits(l problem.Limits) error { return l.CheckGraph(m.Vertices, len(m.Edges)) }

// network has one arc for each pair of ends, in order, whose capacity counts the edges.
func (m *Map) network() flow.Network {
	var ends problem.Answer
	for _, e := range m.Edges {
		if ends = append(ends, problem.Choice{A: e.Left, B: e.Right}); m.TwoWay && e.Left != e.Right {
			ends = append(ends, problem.Choice{A: e.Right, B: e.Left})
		}
	}
	slices.SortFunc(ends, byEnds)
	n := flow.Network{Vertices: m.Vertices, Sink: int32(m.Vertices - 1)}
	for i, c := range ends {
		if i == 0 || c != ends[i-1] {
			n.Arcs = append(n.Arcs, flow.Arc{From: c.A, To: c.B})
		}
		n.Arcs[len(n.Arcs)-1].Capacity++
	}
	return n
}

// findArc gives the index of the arc with those ends in a map's network.
func findArc(n flow.Network, from, to int32) (_ int, found bool) {
	return slices.BinarySearchFunc(n.Arcs, problem.Choice{A: from, B: to}, func(arc flow.Arc, c problem.Choice) int {
		return byEnds(problem.Choice{A: arc.From, B: arc.To}, c)
	})
}

// routesOf splits a flow through a map's network into routes, and leaves out its cycles.
func routesOf(n flow.Network, f flow.Flow) (routes [][]int32) {
	unspent, next := slices.Clone(f), make([]int, n.Vertices)
	for i, arc := range slices.Backward(n.Arcs) {
		next[arc.From] = i
	}
	place := make([]int, n.Vertices) // on the route, if it is on it
	for range n.Value(f) {
		route := []int32{n.Source}
		for v := n.Source; v != n.Sink; {
			for unspent[next[v]] == 0 {
				next[v]++
			}
			unspent[next[v]]--
			if v = n.Arcs[next[v]].To; place[v] < len(route) && route[place[v]] == v {
				route = route[:place[v]]
			}
			place[v], route = len(route), append(route, v)
		}
		routes = append(routes, route)
	}
	return routes
}

// withoutOpposites cancels flow that goes both ways, which would put a street on two routes.
func withoutOpposites(m maximum) flow.Flow {
	f := slices.Clone(m.amounts)
	for i, arc := range m.Arcs {
		if back, found := findArc(m.Network, arc.To, arc.From); found {
			f[i] -= min(m.amounts[i], m.amounts[back])
		}
	}
	return f
}

// flowAlong undoes routesOf.
func flowAlong(n flow.Network, routes [][]int32) flow.Flow {
	f := make(flow.Flow, len(n.Arcs))
	for _, route := range routes {
		for i, to := range route[1:] {
			arc, _ := findArc(n, route[i], to)
			f[arc]++
		}
	}
	return f
}

// mapSolution has both the routes and the cut, since each is the other's proof.
type mapSolution struct {
	maximum
	twoWay bool
}

func (m *Map) solve(ctx context.Context) (mapSolution, error) {
	best, err := maximise(ctx, m.network())
	if err != nil {
		return mapSolution{}, err
	}
	best.amounts = flowAlong(best.Network, routesOf(best.Network, withoutOpposites(best)))
	return mapSolution{best, m.TwoWay}, nil
}

// Solve implements problem.Instance.
func (m *Map) Solve(ctx context.Context) (problem.Solution, error) { return m.solve(ctx) }

func (s mapSolution) routes() [][]int32 { return routesOf(s.Network, s.amounts) }

// cut lists each edge that leaves the source's side. A street has its lower end first.
func (s mapSolution) cut() (edges problem.Answer) {
	side := s.sourceSide()
	for _, arc := range s.Arcs {
		for i := int64(0); i < arc.Capacity && side[arc.From] && !side[arc.To]; i++ {
			if s.twoWay {
				edges = append(edges, street(arc.From, arc.To))
			} else {
				edges = append(edges, problem.Choice{A: arc.From, B: arc.To})
			}
		}
	}
	slices.SortFunc(edges, byEnds)
	return edges
}

func (s mapSolution) Answer(context.Context) (problem.Answer, error) {
	if s.twoWay {
		return slices.Compact(s.cut()), nil
	}
	return teleportersOf(s.Network, s.amounts), nil
}

func (s mapSolution) WriteJSON(_ context.Context, w io.Writer) error {
	return problem.WriteJSON(w, struct {
		flowJSON
		Routes [][]int32  `json:"routes"`
		Closed [][2]int32 `json:"closed"`
	}{s.json(), eachFromOne(s.routes()), pairsJSON(s.cut())})
}

// mapInput reads "n m" and then the edges.
func mapInput(format string, twoWay bool) problem.Codec {
	read := func(r *codec.Reader) (*Map, error) {
		var vertices, count int
		if err := r.Header("n m", &vertices, &count); err != nil {
			return nil, err
		}
		if err := cmp.Or(r.AtLeast(1, vertices), r.AtLeast(0, count), r.Admit(r.Limits.CheckGraph(vertices, count), vertices+count)); err != nil {
			return nil, err
		}
		if vertices == 1 {
			return nil, r.InHeader(message.New(format + ".same_ends"))
		}
		edges, err := r.Pairs(count, codec.FromOne(vertices), codec.FromOne(vertices))
		return &Map{vertices, edges, twoWay}, err
	}
	write := func(w *bufio.Writer, m *Map) {
		codec.Line(w, m.Vertices, len(m.Edges))
		codec.WritePairs(w, m.Edges, 1, 1)
	}
	return codec.Input[*Map]{Name: format, ReadCase: read, WriteCase: write, Adopt: func(m *Map) (*Map, bool) { return m, m.TwoWay == twoWay }}
}

var mapBounds = problem.Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Square: true}
