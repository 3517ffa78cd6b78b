package generate

// The shapes that are hard at a judge's limits. Those of graphs follow Library Checker's tests.

import (
	"math/bits"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// A shape stops at these, so that a pack and its answers can be sent through a chat.
const (
	shapeSide  = 20_000
	shapeEdges = 60_000
)

func (d drawer) hardShapes() []sketch {
	rows, cols := d.Bounds.Rows, d.Bounds.Cols
	switch {
	case d.Problem == formats.Assignment:
		return d.hardCosts()
	case d.Problem == formats.Paths:
		return d.hardArcs()
	case onField(d.Format):
		return d.hardFields()
	}
	side := min(rows, cols)
	// Where the sides leave room for more, the most pairs would only make a full matching plain.
	shapes := []sketch{d.scattered(rows, cols, min(2*side, shapeEdges/4)), d.scattered(rows, cols, rows*cols)}
	return append(shapes, d.hardGraphs(min(side, shapeSide), min(d.mostPairs(), shapeEdges), d.shuffled)...)
}

// joined has n vertices a side, and an edge from each left one to those of its rights that exist.
func joined(n int, rights func(left int) []int) sketch {
	k := sketch{rows: n, cols: n}
	for left := range n {
		seen := map[int]bool{}
		for _, right := range rights(left) {
			if right >= 0 && right < n && !seen[right] {
				seen[right], k.pairs = true, append(k.pairs, arc(left, right))
			}
		}
	}
	return k
}

// hardGraphs keeps within so many vertices a side and so many edges.
func (d drawer) hardGraphs(side, edges int, shuffled func(sketch) sketch) []sketch {
	size := func(degree int) int { return min(side, edges/degree) }
	line := func(i int) []int { return []int{i - 1, i} }
	two, three := size(2), size(3)
	return []sketch{
		// Many tiny components punish clearing whole arrays for each search.
		joined(two, func(i int) []int { return []int{i/3*3 + d.below(3), i/3*3 + d.below(3)} }),
		// A search in vertex order walks back down the whole line; shuffled, greedy leaves its gaps far apart.
		joined(two, line), shuffled(joined(two, line)),
		// A cycle has no leaf to start from.
		shuffled(joined(two, func(i int) []int { return []int{i, (i + 1) % two} })),
		// Paths laid over each other cross, which gives augmenting paths of many lengths.
		d.manyPaths(size(10), 5),
		// A triangle has one full matching and many near misses, and then the same with no leaves.
		shuffled(joined(size(4), func(i int) []int { return []int{i, i - 1, i - 2, d.below(i + 1)} })),
		shuffled(joined(three, func(i int) []int { return []int{i, (i + 1) % three, d.below(i + 1)} })),
		comb(two), butterfly(three),
		// Last, as a program that takes its marks off again never leaves it.
		ladder(min(size(4), 200)),
	}
}

func (d drawer) manyPaths(n, paths int) sketch {
	k := sketch{rows: n, cols: n}
	for range paths {
		path := joined(n-d.below(n/2+1), func(i int) []int { return []int{i - 1, i} })
		k.pairs = append(k.pairs, renumbered(path.pairs, d.order(n), d.order(n))...)
	}
	return d.mixed(k)
}

// comb is a path with a tail of three vertices on each of its own. Greedy takes the path's edges, and all are wrong.
func comb(n int) sketch {
	quarter := n / 4
	return joined(4*quarter, func(i int) []int {
		at := i % quarter
		return [...][]int{{at, max(at-1, 0), quarter + at}, {quarter + at, 2*quarter + at}, {at, 3*quarter + at}, {3*quarter + at}}[i/quarter]
	})
}

// butterfly has layers in which each vertex leads to two of the next, so that all searches run into each other.
func butterfly(n int) sketch {
	depth := 1
	for (depth+2)<<(depth+1) <= n {
		depth++
	}
	width := 1 << depth
	return joined((depth+1)*width, func(i int) []int {
		next := []int{i, i ^ 1<<(i/width%bits.Len(uint(width-1)))}
		if i < width {
			return next
		}
		return append([]int{i - width}, next...)
	})
}

// ladder has layers two wide, each fully joined to the next. Its last left vertex starts
// a search that must fail, by a number of ways that doubles with each layer.
func ladder(n int) sketch {
	k := joined((n-1)/2*2, func(i int) []int { return []int{i, i ^ 1, i/2*2 + 2, i/2*2 + 3} })
	return sketch{rows: k.rows + 1, cols: k.cols + 1, pairs: append(k.pairs, arc(k.rows, 0))}
}

func (d drawer) hardArcs() []sketch {
	n := d.Bounds.Rows
	shapes := []sketch{
		d.shuffled(joined(n, func(i int) []int { return []int{i + 1} })),
		d.acyclic(d.scattered(n, n, n)), d.acyclic(d.scattered(n, n, 3*n)), d.acyclic(d.scattered(n, n, n*n)),
		// The number of ways from end to end doubles with each layer.
		d.shuffled(joined(n, func(i int) []int { return []int{i/2*2 + 2, i/2*2 + 3} })),
	}
	for _, k := range d.hardGraphs(n/2, d.mostPairs(), d.mixed) {
		arcs := make([]matching.Edge, len(k.pairs))
		for i, e := range k.pairs {
			arcs[i] = arc(int(e.Left), k.rows+int(e.Right))
		}
		shapes = append(shapes, sketch{rows: k.rows + k.cols, cols: k.rows + k.cols, pairs: arcs})
	}
	return shapes
}

func (d drawer) hardFields() (shapes []sketch) {
	rows, cols := d.Bounds.Rows, d.Bounds.Cols
	for i := 0; d.YesOrNo() && i < 6; i++ {
		shapes = append(shapes, d.nearlyFull(rows, cols))
	}
	for _, percent := range [...]int{90, 40, 20, 5} {
		shapes = append(shapes, d.scattered(rows, cols, rows*cols*percent/100))
	}
	// One winding corridor gives the deepest search.
	corridor := sketch{rows: rows, cols: cols}
	for row := 1; row < rows; row += 2 {
		for col := range cols - 1 {
			corridor.pairs = append(corridor.pairs, arc(row, col+row/2%2))
		}
	}
	if d.Problem == formats.Dominoes && corridor.allowed(d.Format) {
		shapes = append(shapes, corridor)
	}
	// The most edges, and then searches that must fail, with a cell to spare on either colour.
	return append(shapes, sketch{rows: rows, cols: cols}, sketch{rows: rows - 1, cols: cols - 1},
		sketch{rows: rows, cols: cols, pairs: []matching.Edge{arc(0, cols-1), arc(rows-1, 0)}})
}

func (d drawer) hardCosts() []sketch {
	n, least, spread := d.Bounds.Rows, int(d.Bounds.MinCost), int(d.Bounds.MaxCost-d.Bounds.MinCost)
	terms := make([]int, 2*n)
	for i := range terms {
		terms[i] = d.below(spread/2 + 1)
	}
	return []sketch{
		d.costs(n/4, func(_, _ int) int { return least + spread - d.below(10) }),
		d.costs(n/4, func(_, _ int) int { return least + d.below(10) }),
		d.costs(n, func(_, _ int) int { return least + d.below(spread+1) }),
		// Every assignment ties.
		d.costs(n, func(row, col int) int { return least + terms[row] + terms[n+col] }),
		// All rows prefer the same column.
		d.costs(n, func(row, col int) int { return max(least, 0) + row*col/(1+n*n/spread) }),
	}
}
