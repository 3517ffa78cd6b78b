// Package pairs is what generators and wrong solvers share where an input is a list of
// pairs: the edges of a bipartite graph, the arcs of a directed one, or the cells of a board.
package pairs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// List is a raw input: two sizes, and the pairs in the order given, with any repeats.
type List struct {
	Rows, Cols int // or the vertices on each side
	Pairs      []matching.Edge
}

// Pair makes a pair of two numbers from 0.
func Pair(left, right int) matching.Edge {
	return matching.Edge{Left: int32(left), Right: int32(right)}
}

// Distinct sorts pairs in place, and drops the repeats.
func Distinct(pairs []matching.Edge) []matching.Edge {
	slices.SortFunc(pairs, compare)
	return slices.Compact(pairs)
}

func compare(a, b matching.Edge) int {
	return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Right, b.Right))
}

// Renumbered gives each end its new number.
func Renumbered(pairs []matching.Edge, lefts, rights []int32) []matching.Edge {
	out := make([]matching.Edge, len(pairs))
	for i, e := range pairs {
		out[i] = matching.Edge{Left: lefts[e.Left], Right: rights[e.Right]}
	}
	return out
}

// With gives the list with other pairs, less those that fall outside it.
func (l List) With(pairs ...[]matching.Edge) List {
	l.Pairs = slices.DeleteFunc(slices.Concat(pairs...), func(e matching.Edge) bool { return int(e.Left) >= l.Rows || int(e.Right) >= l.Cols })
	return l
}

// Keeping gives the list with only some of its pairs.
func (l List) Keeping(keep func(matching.Edge) bool) List {
	l.Pairs = slices.DeleteFunc(slices.Clone(l.Pairs), func(e matching.Edge) bool { return !keep(e) })
	return l
}

// Transposed swaps the two sides.
func (l List) Transposed() List {
	swapped := List{l.Cols, l.Rows, make([]matching.Edge, len(l.Pairs))}
	for i, e := range l.Pairs {
		swapped.Pairs[i] = matching.Edge{Left: e.Right, Right: e.Left}
	}
	return swapped
}

// Repeats counts the pairs that were listed before.
func (l List) Repeats() int { return len(l.Pairs) - len(Distinct(slices.Clone(l.Pairs))) }

// Within tells whether a judge could give the list.
func (l List) Within(b problem.Bounds) bool {
	return l.Rows <= b.Rows && l.Cols <= b.Cols && (!b.Square || l.Rows == l.Cols) &&
		len(l.Pairs) >= b.MinPairs && (b.MaxPairs == 0 || len(l.Pairs) <= b.MaxPairs) && (b.Repeats || l.Repeats() == 0)
}

// Pictured reads a list from each picture, whose rows are parted by slashes, with a # for each pair.
func Pictured(pictures ...string) (lists []List) {
	for _, picture := range pictures {
		rows := strings.Split(picture, "/")
		l := List{Rows: len(rows), Cols: len(rows[0])}
		for i, symbol := range strings.Join(rows, "") {
			if symbol == '#' {
				l.Pairs = append(l.Pairs, Pair(i/l.Cols, i%l.Cols))
			}
		}
		lists = append(lists, l)
	}
	return lists
}

// WithTransposes serves the programs that search from the other side, or go by columns.
func WithTransposes(lists []List) (both []List) {
	for _, l := range lists {
		both = append(both, l, l.Transposed())
	}
	return both
}
