package reduced

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// edges is the rules that problems share whose answer is the matching itself.
type edges struct {
	in reduce.Reducible
	*reduce.Reduction
	hasSteps bool
}

func (e edges) has(p pick) bool {
	lefts, _ := e.Size()
	return p.Left >= 0 && int(p.Left) < lefts && slices.Contains(e.Neighbours(p.Left), p.Right)
}

// allEdges lists a graph's edges, each once.
func allEdges(g *matching.Graph) (all []pick) {
	lefts, _ := g.Size()
	for left := range int32(lefts) {
		for _, right := range slices.Compact(slices.Sorted(slices.Values(g.Neighbours(left)))) {
			all = append(all, pick{Left: left, Right: right})
		}
	}
	return all
}

// grouped cuts sorted picks wherever their group changes.
func grouped(picks []pick, group func(pick) int) (groups [][]pick) {
	for i, p := range picks {
		if i == 0 || group(p) != group(picks[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], p)
	}
	return groups
}

func (e edges) offer() ([][]pick, [][]string) { //nolint:unparam // other rules have a board
	return grouped(allEdges(e.Graph), func(p pick) int { return int(p.Left) }), nil
}

func (e edges) value(picks []pick) int { return e.in.Answer(len(picks)) }

func (e edges) scene(picks []pick) diagram.Scene {
	return diagram.Scene{Instance: e.in, Reduction: e.Reduction, Pairs: picks}
}

func (e edges) complete(ctx context.Context, fixed []pick) (_ []pick, err error) {
	g := e.Graph
	if len(fixed) == 0 && e.hasSteps { // every reply shows the matching on which Steps ends
		empty, err := matching.FromPairs(g, nil)
		return slices.Collect(empty.AfterSteps().Pairs()), err
	}
	if lefts, rights := g.Size(); len(fixed) > 0 {
		rest := slices.DeleteFunc(allEdges(g), func(p pick) bool {
			return slices.ContainsFunc(fixed, func(f pick) bool { return f != p && (f.Left == p.Left || f.Right == p.Right) })
		})
		if g, err = matching.NewGraph(ctx, lefts, rights, rest); err != nil {
			return nil, err
		}
	}
	m, err := matching.Maximum(ctx, g)
	if err != nil {
		return nil, err
	}
	return slices.Collect(m.Pairs()), nil
}

// better is the shortest augmenting path.
func (e edges) better(ctx context.Context, picks []pick) (add, drop []pick, _ error) {
	m, err := matching.FromPairs(e.Graph, picks)
	if err != nil {
		return nil, nil, err
	}
	path, err := m.AugmentingPath(ctx)
	if err != nil {
		return nil, nil, err
	}
	moves := make([]matching.Move, path.Len())
	for i := range moves {
		moves[i] = path.At(i)
	}
	add, drop = changes(moves)
	return add, drop, nil
}

func changes(moves []matching.Move) (add, drop []pick) {
	for _, m := range moves {
		if add = append(add, m.Add); m.Pushes != matching.None {
			drop = append(drop, pick{Left: m.Pushes, Right: m.Add.Right})
		}
	}
	return add, drop
}
