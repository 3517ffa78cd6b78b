package pairing

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/blossom"
	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/matching"
)

var background = context.Background()

// mistakes are the classic ones, which both formats invite.
var mistakes = []judge.Mistake[*Instance]{
	judge.NewMistake("first_pairs", greedy, greedyByVertex),
	judge.NewMistake("odd_cycle", withoutContracting, depthFirst),
	judge.NewMistake("two_colours", func(g *Instance) int64 { return g.bipartite(g.acrossTwoColours()) }),
	judge.NewMistake("doubled_graph", func(g *Instance) int64 { return g.bipartite(bothWays(g.upwards())) / 2 }),
}

// greedy takes each edge that it can, as they are listed.
func greedy(g *Instance) (pairs int64) {
	taken := make([]bool, g.Vertices)
	for _, e := range g.upwards() {
		if !taken[e.Left] && !taken[e.Right] {
			taken[e.Left], taken[e.Right], pairs = true, true, pairs+1
		}
	}
	return pairs
}

// greedyByVertex gives each vertex in turn its first free neighbour.
func greedyByVertex(g *Instance) int64 {
	edges := bothWays(g.Edges)
	slices.SortStableFunc(edges, func(a, b matching.Edge) int { return int(a.Left - b.Left) })
	return greedy(g.with(g.Vertices, edges))
}

func (g *Instance) bipartite(edges []matching.Edge) int64 {
	graph := graded.Must(matching.NewGraph(background, g.Vertices, g.Vertices, edges))
	return int64(graded.Must(matching.Maximum(background, graph)).Count())
}

// acrossTwoColours loses the edges that close odd cycles, and points the rest from one side to the other.
func (g *Instance) acrossTwoColours() []matching.Edge {
	side, _ := g.twoColours()
	return slices.DeleteFunc(bothWays(g.Edges), func(e matching.Edge) bool { return !side[e.Left] || side[e.Right] })
}

// withoutContracting is Edmonds's search, but passes over the edges that close a blossom.
func withoutContracting(g *Instance) int64 { return searchingOnce(g, false) }

// depthFirst is Kuhn's search, with both ends of a pair marked as visited.
func depthFirst(g *Instance) int64 { return searchingOnce(g, true) }

// searchingOnce augments from each free vertex, by a search that reaches no vertex twice.
func searchingOnce(g *Instance, depthFirst bool) (pairs int64) {
	neighbours, mate := g.neighbours(), slices.Repeat([]int32{blossom.None}, g.Vertices)
	parent, seen, tried := make([]int32, g.Vertices), make([]int32, g.Vertices), make([]int, g.Vertices)
	for root := range int32(g.Vertices) {
		seen[root], tried[root] = root+1, 0
		for open := []int32{root}; len(open) > 0 && mate[root] == blossom.None; {
			v, rest := open[0], open[1:]
			if depthFirst {
				v, rest = open[len(open)-1], open[:len(open)-1]
			}
			if tried[v] == len(neighbours[v]) {
				open = rest
				continue
			}
			w := neighbours[v][tried[v]]
			if tried[v]++; seen[w] == root+1 {
				continue
			}
			seen[w], parent[w] = root+1, v
			if next := mate[w]; next != blossom.None {
				seen[next], tried[next], open = root+1, 0, append(open, next)
				continue
			}
			for pairs++; w != blossom.None; {
				v, displaced := parent[w], mate[parent[w]]
				mate[v], mate[w], w = w, v, displaced
			}
		}
	}
	return pairs
}
