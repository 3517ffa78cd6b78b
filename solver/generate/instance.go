package generate

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// A maker draws the instances of one problem.
type maker struct {
	problem string
	sizes   [Hard][2]int // by level, when nobody names a size
	draw    func(s stream, level Level, rows, cols int) reduce.Instance
}

// makers may only grow at its end, since a maker's place is part of its seed.
var makers = []maker{
	{"graph", [...][2]int{{5, 5}, {7, 7}, {9, 9}}, stream.gradedGraph},
	{"dominoes", [...][2]int{{5, 5}, {5, 6}, {6, 6}}, stream.gradedDominoes},
	{"knights", [...][2]int{{4, 5}, {5, 5}, {6, 6}}, stream.gradedKnights},
	{"paths", [...][2]int{{8, 8}, {10, 10}, {12, 12}}, stream.gradedPaths},
	{"assignment", [...][2]int{{3, 3}, {4, 4}, {5, 5}}, stream.gradedAssignment},
}

// Instance makes a "graph", "dominoes", "knights", "paths" or "assignment" on which greedy
// falls short. With rows and cols 0 the level picks a size that suits a phone; paths and
// an assignment take only rows. Where the size allows it, mending greedy's answer takes a
// chain of two moves at Easy, three at Medium and at least four at Hard, and neither side
// of the graph is a smallest cover.
func Instance(problem string, level Level, rows, cols int, seed int64) (reduce.Instance, error) {
	return graded(problem, level, rows, cols, seed, false, func(in reduce.Instance) reduce.Instance { return in })
}

// graded is Instance for a judge that may need a square, and may put its own question about each draw.
func graded(problem string, level Level, rows, cols int, seed int64, square bool, ask func(reduce.Instance) reduce.Instance) (reduce.Instance, error) {
	kind := slices.IndexFunc(makers, func(m maker) bool { return m.problem == problem })
	if kind < 0 {
		return nil, message.New("generate.bad_problem", fmt.Sprintf("%.20q", problem))
	}
	if _, err := parseLevel(level.String()); err != nil {
		return nil, err
	}
	mostChoices := math.MaxInt
	if rows == 0 && cols == 0 {
		size := makers[kind].sizes[level-1]
		rows, cols, mostChoices = size[0], size[1], 15+10*int(level)
		if square {
			cols = rows
		}
	} else if err := checkSize(rows, cols); err != nil {
		return nil, err
	}
	random := newStream(seed, kind, int(level), rows, cols)
	var best reduce.Instance
	// Past the budget, any draw that beats greedy will do, and at every size a fair share does.
	for budget, fewest := instanceBudget, math.MaxInt; fewest > 0 && (budget > 0 || best == nil); {
		in := ask(makers[kind].draw(random, level, rows, cols))
		d := difficultyOf(in)
		budget -= d.choices * (1 + d.choices/64)
		if flaws := d.flaws(level); d.beatsGreedy && d.choices <= mostChoices && flaws < fewest {
			best, fewest = in, flaws
		}
	}
	return best, nil
}

// instanceBudget counts the choices that a search may look at, with large instances dearer.
const instanceBudget = 200_000

// gradedGraph picks a cover that is smaller than either side, and draws only edges that touch it.
func (s stream) gradedGraph(level Level, lefts, rights int) reduce.Instance {
	cover := min(lefts, rights) - 1
	coverLefts := 1 + s.below(cover-1)
	coverRights := cover - coverLefts
	var edges []matching.Edge
	for left := coverLefts; left < lefts; left++ {
		edges = append(edges, arc(left, s.below(coverRights)))
	}
	for right := coverRights; right < rights; right++ {
		edges = append(edges, arc(s.below(coverLefts), right))
	}
	for left := range coverLefts {
		edges = append(edges, arc(left, s.below(rights)))
	}
	for right := range coverRights {
		edges = append(edges, arc(s.below(lefts), right))
	}
	for range int(level) * cover / 4 {
		if left, right := s.below(lefts), s.below(rights); left < coverLefts || right < coverRights {
			edges = append(edges, arc(left, right))
		}
	}
	edges = renumbered(edges, s.order(lefts), s.order(rights))
	return graphOf(lefts, rights, distinct(edges))
}

func (s stream) gradedDominoes(_ Level, rows, cols int) reduce.Instance {
	f := s.field(rows, cols, 25)
	for i := range f.Blocked { // A cell that no domino fits on is only a distraction.
		p := f.Cell(int32(i))
		f.Blocked[i] = f.Blocked[i] || !slices.ContainsFunc(beside(p), f.Free)
	}
	return &reduce.Dominoes{Field: f}
}

func (s stream) gradedKnights(_ Level, rows, cols int) reduce.Instance {
	return &reduce.Knights{Field: s.field(rows, cols, 30)}
}

// gradedPaths joins each vertex to one that comes a little earlier in a hidden order.
func (s stream) gradedPaths(level Level, vertices, _ int) reduce.Instance {
	var arcs []matching.Edge
	for i := range vertices - 1 + vertices*int(level)/4 {
		to := i + 1
		if to >= vertices {
			to = 1 + s.below(vertices-1)
		}
		arcs = append(arcs, arc(to-1-s.below(min(to, 5)), to))
	}
	names := s.order(vertices)
	return &reduce.Paths{Vertices: vertices, Arcs: distinct(renumbered(arcs, names, names))}
}

func (s stream) gradedAssignment(level Level, size, _ int) reduce.Instance {
	dearest := [...]int{Easy: 9, Medium: 30, Hard: 99}[level]
	return costsOf(size, func(_, _ int) int { return 1 + s.below(dearest) })
}

// distinct sorts edges, and drops the repeats.
func distinct(edges []matching.Edge) []matching.Edge {
	slices.SortFunc(edges, compareEdges)
	return slices.Compact(edges)
}

func compareEdges(a, b matching.Edge) int {
	return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right))
}
