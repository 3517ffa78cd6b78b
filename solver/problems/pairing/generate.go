package pairing

import (
	"cmp"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

const (
	seedSalt = 9
	// budget is how many vertices a search may draw in all. It counts work, so that it ends alike on every machine.
	budget = 60_000
)

// levelVertices suit a phone.
var levelVertices = [...]int{problem.Easy: 8, problem.Medium: 10, problem.Hard: 14, problem.Expert: 18}

func random(level problem.Level, size problem.Size, seed int64) (problem.Instance, error) {
	return (&Instance{First: 1}).graded(level, size, seed)
}

// graded gives the draw that misses the level least, in g's numbering. A size's rows are the vertices.
func (g *Instance) graded(level problem.Level, size problem.Size, seed int64) (best *Instance, _ error) {
	if _, err := problem.ParseLevel(level.String()); err != nil {
		return nil, err
	} else if err := size.Check(); size != (problem.Size{}) && err != nil {
		return nil, err
	}
	n := cmp.Or(size.Rows, levelVertices[level])
	stream := seeded.New(seed, seedSalt, int(level), n)
	// Once the effort is right, lesser flaws get only a tenth of the budget.
	for left, fewest := budget, math.MaxInt; fewest > 0 && (left > budget*9/10 || left > 0 && (level < problem.Hard || fewest >= graded.Missed)); left -= n {
		drawn := g.with(n, shortEdges(stream, n, level))
		if flaws := drawn.flaws(level); flaws < fewest {
			best, fewest = drawn, flaws
		}
	}
	return best, nil
}

// flaws counts the ways in which a graph misses a level. Every level has an odd cycle. Greedy settles Easy,
// Medium takes an augmenting path, and Hard one through a blossom. Past Easy, the proof takes a barrier.
func (g *Instance) flaws(level problem.Level) (flaws int) {
	if level >= problem.Hard {
		if flaws = graded.Flaws(graded.EffortOf(g), level); flaws >= graded.Missed {
			return flaws
		}
	}
	m, _ := g.maximum(background, nil)
	best := int64(len(m.Pairs()))
	barrier, _ := m.Barrier()
	if (greedy(g) == best) != (level == problem.Easy) {
		flaws += 4
	}
	if (withoutContracting(g) < best) != (level >= problem.Hard) {
		flaws += 4
	}
	if len(g.acrossTwoColours()) == len(g.Edges) {
		flaws += 2
	}
	if level > problem.Easy && len(barrier) == 0 {
		flaws++
	}
	return flaws
}

// Effort implements problem.Measurable.
func (r rules) Effort() problem.Effort {
	edges := r.edges.Edges()
	taken, forced := graded.ForcedThenGreedy(r.in.Vertices, edges)
	best := graded.Must(r.in.maximum(background, nil))
	return graded.Mending(problem.Effort{Choices: len(edges), Forced: forced}, r, reduction.AnswerOf(taken), int64(len(best.Pairs())))
}

// shortEdges makes a tree, and closes cycles between vertices that are near in it, so that few edges need cross.
func shortEdges(stream seeded.Stream, n int, level problem.Level) (edges []matching.Edge) {
	parent, names := make([]int, n), stream.Order(n)
	for v := 1; v < n; v++ {
		parent[v] = v - 1 - stream.Below(min(v, 4))
		edges = append(edges, edge(names[v], names[parent[v]]))
	}
	cycles := 1 + n/3
	if level >= problem.Hard {
		cycles = 1
	}
	for range cycles {
		v := 2 + stream.Below(n-2)
		other := parent[v]
		for range 1 + stream.Below(3) {
			other = parent[other]
		}
		edges = append(edges, edge(names[v], names[other]))
	}
	if level >= problem.Hard { // a leaf would force a move, so it gets a second edge
		for v := 2; v < n; v++ {
			if !slices.Contains(parent, v) {
				edges = append(edges, edge(names[v], names[cmp.Or(parent[parent[v]], 1-min(parent[v], 1))]))
			}
		}
	}
	return pairs.Distinct(edges)
}
