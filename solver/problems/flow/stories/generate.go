package stories

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/graded"
	"github.com/bombgrid/bombgrid/solver/judge"
	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/network"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Effort implements problem.Measurable. A story's is that of its network.
func (r mapRules) Effort() problem.Effort    { return network.Effort(r.net) }
func (r dinnerRules) Effort() problem.Effort { return network.Effort(r.in.network(nil)) }
func (r gridRules) Effort() problem.Effort   { return network.Effort(r.in.network()) }

// variable is a story's instance, which can give another that differs in one place.
type variable[I any] interface {
	problem.Instance
	varied(seeded.Stream) I
}

// levels gives a story's random instances. The shortcuts, of which the first matters most, are right on an easy
// one and, where the size allows it, wrong on the others. When nobody names a size, easy's grows with the level.
func levels[I variable[I]](easy problem.Size, draw func(seeded.Stream, problem.Size) I, shortcuts ...judge.Mistake[I]) func(problem.Bounds, problem.Level, problem.Size, int64) (I, error) {
	const salt, budget = 23, 1_000_000 // in bytes of the instances that are tried
	return func(b problem.Bounds, level problem.Level, size problem.Size, seed int64) (in I, _ error) {
		if _, err := problem.ParseLevel(level.String()); err != nil {
			return in, err
		}
		if step := int(level - problem.Easy); size == (problem.Size{}) {
			if b.Square { // its one side counts vertices
				step *= 3
			}
			size = problem.Size{Rows: easy.Rows + step, Cols: easy.Cols + step}
		} else if err := size.Check(); err != nil {
			return in, err
		}
		random := seeded.New(seed, salt, int(level), size.Rows, size.Cols)
		flaws := func(in I) (count int) {
			best := judge.Best(in)
			for i, shortcut := range shortcuts {
				if (shortcut.Solvers[0](in, nil) == best) != (level == problem.Easy) {
					count += len(shortcuts) - i
				}
			}
			if level >= problem.Hard { // a shortcut that works would give a hidden optimum away
				count = graded.Missed*min(count, 1) + 2*graded.Flaws(graded.EffortOf(in), level)
			}
			if best < 2 { // there would be next to nothing to pick
				count += 2 * graded.Missed
			}
			return count
		}
		fresh := func() I {
			in := draw(random, size)
			for range 3 * (level - problem.Easy) { // the draws have few patterns
				in = in.varied(random)
			}
			return in
		}
		vary := func(in I) I {
			if level == problem.Easy {
				return fresh()
			}
			return in.varied(random)
		}
		weight := fresh().Weight()
		return graded.Climb(1+budget/(weight*(1+weight/64)), fresh, vary, flaws), nil
	}
}

// varied moves one end of an edge, if that leaves no vertex a dead end, and makes no loop or repeat.
func (m *Map) varied(random seeded.Stream) *Map {
	edges, i := slices.Clone(m.Edges), random.Below(len(m.Edges))
	old, moved := edges[i], pairs.Pair(random.Below(m.Vertices-1), 1+random.Below(m.Vertices-1))
	if random.Below(2) == 0 {
		moved.Left = old.Left
	} else {
		moved.Right = old.Right
	}
	edges[i] = moved
	var leaves, enters bool
	for j, e := range edges {
		if j != i && street(e.Left, e.Right) == street(moved.Left, moved.Right) {
			return m
		}
		leaves, enters = leaves || e.Left == old.Left, enters || e.Right == old.Right
	}
	if !leaves || !enters || moved.Left == moved.Right {
		return m
	}
	return &Map{m.Vertices, edges, m.TwoWay}
}

// varied moves a person to another group, or a seat to another table.
func (d *Dinner) varied(random seeded.Stream) *Dinner {
	d = &Dinner{slices.Clone(d.Groups), slices.Clone(d.Tables)}
	sizes := [...][]int64{d.Groups, d.Tables}[random.Below(2)]
	if from := random.Below(len(sizes)); sizes[from] > 1 {
		sizes[from]--
		sizes[random.Below(len(sizes))]++
	}
	return d
}

func (g *Grid) varied(random seeded.Stream) *Grid {
	g = &Grid{g.Rows, g.Cols, slices.Clone(g.Numbers)}
	g.Numbers[random.Below(len(g.Numbers))] = int64(1 + random.Below(9))
	return g
}
