package reduced

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Resembles tells a round's puzzle when it is turned, numbered afresh, given as its
// own graph, or changed in up to a tenth of its cells or edges.
func (p *puzzle) Resembles(other problem.Puzzle) bool {
	q, ok := other.(*puzzle)
	if !ok || q.weight > 100*p.weight {
		return false
	}
	if a, ok := p.in.(*reduce.Assignment); ok {
		b, ok := q.in.(*reduce.Assignment)
		return ok && a.Size == b.Size && sameCosts(a.Costs, b.Costs)
	}
	if a, b := fieldOf(p.in), fieldOf(q.in); a != nil && b != nil && p.variant == q.variant && a.Resembles(b) {
		return true
	}
	for _, each := range []*puzzle{p, q} {
		if _, err := each.rules(context.Background()); err != nil || each.reduction == nil {
			return false
		}
	}
	a, b := allEdges(p.reduction.Graph), allEdges(q.reduction.Graph)
	return len(a) == len(b) && slices.Equal(shape(a), shape(b)) || p.variant == q.variant && fieldOf(p.in) == nil && fewDiffer(a, b)
}

func fieldOf(in reduce.Instance) problem.Puzzle {
	var field reduce.Field
	switch in := in.(type) {
	case *reduce.Dominoes:
		field = in.Field
	case *reduce.Knights:
		field = in.Field
	}
	if board, err := boardOf(field); err == nil {
		return bombs.New(board)
	}
	return nil
}

func sameCosts(a, b []int64) bool {
	differ := 0
	for i := range a {
		differ += choose(a[i] == b[i], 0, 1)
	}
	// Sorted and counted from their least, costs stay the same however they are shuffled or raised.
	a, b = slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))
	return differ <= (len(a)+4)/10 || slices.EqualFunc(a, b, func(x, y int64) bool { return x-a[0] == y-b[0] })
}

// fewDiffer counts a moved edge as one change.
func fewDiffer(a, b []matching.Edge) bool {
	inA, shared := map[matching.Edge]bool{}, 0
	for _, e := range a {
		inA[e] = true
	}
	for _, e := range b {
		shared += choose(inA[e], 1, 0)
	}
	return max(len(a), len(b))-shared <= (len(a)+4)/10
}

// shape is the same however the vertices are numbered, and whichever side is left. Each
// vertex is coloured by its neighbours' colours, a few times over.
func shape(edges []matching.Edge) []uint64 {
	mix := func(colour uint64) uint64 { colour = (colour + 1) * 0x9e3779b97f4a7c15; return colour ^ colour>>29 }
	colours := map[int32]uint64{} // a right vertex's key is its number with every bit flipped
	for range 4 {
		next := make(map[int32]uint64, len(colours))
		for _, e := range edges {
			next[e.Left] += mix(colours[^e.Right])
			next[^e.Right] += mix(colours[e.Left])
		}
		colours = next
	}
	var all []uint64
	for _, colour := range colours {
		all = append(all, colour)
	}
	slices.Sort(all)
	return all
}
