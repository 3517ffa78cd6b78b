package paths

import (
	"context"
	"io"
	"slices"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

// overlapping is the fewest paths that may overlap, found with no closure. In its network, the source
// gives each vertex's way out one unit, and each way in gives the sink one. Arcs have no bound, and a unit
// that enters a vertex may leave it again. So a unit goes from a vertex to any that it reaches, as an
// edge of the closure does: a greatest flow is a maximum matching there, and a minimum cut is König's cover.
type overlapping struct {
	of *Instance
	// Vertex v's way out is v, and its way in is Vertices + v. The graph's own arcs come first,
	// and then three for each vertex: from the source, to the sink, and from its way in to its way out.
	network flow.Network
	amounts flow.Flow
}

func (p *Instance) solveByFlow(ctx context.Context) (problem.Solution, error) {
	vertices := int32(p.Vertices)
	n := flow.Network{Vertices: 2*p.Vertices + 2, Source: 2 * vertices, Sink: 2*vertices + 1, Arcs: make([]flow.Arc, 0, len(p.Arcs)+3*p.Vertices)}
	unbounded := int64(vertices) + 1
	for _, arc := range p.Arcs {
		n.Arcs = append(n.Arcs, flow.Arc{From: arc.Left, To: vertices + arc.Right, Capacity: unbounded})
	}
	for v := range vertices {
		n.Arcs = append(n.Arcs, flow.Arc{From: n.Source, To: v, Capacity: 1},
			flow.Arc{From: vertices + v, To: n.Sink, Capacity: 1}, flow.Arc{From: vertices + v, To: v, Capacity: unbounded})
	}
	amounts, err := n.Max(ctx)
	return overlapping{p, n, amounts}, err
}

func (s overlapping) Value() int64 { return int64(s.of.Vertices) - s.network.Value(s.amounts) }

// ways follows each unit: it gives the vertices after v, up to the next one that v's path is the first to take in.
func (s overlapping) ways(ctx context.Context) ([][]int32, error) {
	arcs := len(s.of.Arcs)
	unspent, leaving := slices.Clone(s.amounts), make([][]int, s.of.Vertices)
	for i, arc := range s.of.Arcs {
		if unspent[i] > 0 {
			leaving[arc.Left] = append(leaving[arc.Left], i)
		}
	}
	ways := make([][]int32, s.of.Vertices)
	for start := range int32(s.of.Vertices) {
		for v, going := start, unspent[arcs+3*int(start)] > 0; going && ctx.Err() == nil; {
			arc := leaving[v][0]
			if unspent[arc]--; unspent[arc] == 0 {
				leaving[v] = leaving[v][1:]
			}
			v = s.of.Arcs[arc].Right
			ways[start] = append(ways[start], v)
			if toSink := &unspent[arcs+3*int(v)+1]; *toSink > 0 {
				*toSink, going = 0, false
			}
		}
	}
	return ways, ctx.Err()
}

func (s overlapping) Answer(ctx context.Context) (a problem.Answer, _ error) {
	ways, err := s.ways(ctx)
	for v, way := range ways {
		if way != nil {
			a = append(a, problem.Choice{A: int32(v), B: way[len(way)-1]})
		}
	}
	return a, err
}

func (s overlapping) WriteJSON(ctx context.Context, w io.Writer) error {
	ways, err := s.ways(ctx)
	if err != nil {
		return err
	}
	reached := make([]bool, s.network.Vertices)
	for _, v := range s.network.Reached(s.amounts) {
		reached[v] = true
	}
	var paths [][]int32
	cover := reduction.CoverJSON[int]{Left: []int{}, Right: []int{}}
	for v := range s.of.Vertices {
		if !reached[v] {
			cover.Left = append(cover.Left, v+1)
		}
		if reached[s.of.Vertices+v] {
			cover.Right = append(cover.Right, v+1)
		}
		if follows := s.amounts[len(s.of.Arcs)+3*v+1] > 0; !follows {
			path := []int32{int32(v)}
			for way := ways[v]; way != nil; way = ways[path[len(path)-1]] {
				path = append(path, way...)
			}
			paths = append(paths, path)
		}
	}
	return writeJSON(w, paths, cover)
}
