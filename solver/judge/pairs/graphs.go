package pairs

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/seeded"
)

// Graphs are the generators for a format that lists the edges of a bipartite graph.
var Graphs = Generators{Draw: Source.sparseGraph, Tiny: Source.Tiny, Corners: Source.Corners, Hard: Source.largeGraphs, Fixed: Source.fixedGraphs}

func (s Source) sparseGraph(rows, cols int) List {
	return s.Scattered(rows, cols, max(rows, cols)+s.Below(rows+cols))
}

// A shape stops at these, so that a test set and its answers can be sent through a chat.
const (
	shapeSide  = 20_000
	shapeEdges = 60_000
)

func (s Source) largeGraphs() []List {
	side := min(s.Rows, s.Cols)
	// Where the sides leave room for more, the most pairs would only make a full matching plain.
	lists := []List{s.Scattered(s.Rows, s.Cols, min(2*side, shapeEdges/4)), s.Scattered(s.Rows, s.Cols, s.Rows*s.Cols)}
	return append(lists, s.HardGraphs(min(side, shapeSide), min(s.MostPairs(), shapeEdges), s.Shuffled)...)
}

func (s Source) fixedGraphs() (lists []List) {
	// A search must come back to the last right vertex, and then to one whose number is past the last left one's.
	lists = WithTransposes(Pictured("#.#/##./..#", "....#.#/....##./......#"))
	for _, size := range s.BothWaysUp([2]int{4, 9}, [2]int{7, 8}, [2]int{8, 24}) {
		lists = append(lists, s.triangle(size.Rows, size.Cols))
	}
	for _, size := range s.BothWaysUp([2]int{5, 9}) {
		lists = append(lists, s.crowded(size.Rows, size.Cols))
	}
	if !s.Square {
		lists = append(lists, s.triangle(20, s.Cols), s.triangle(s.Rows, 20))
	}
	return lists
}

// endsFirst picks so many of a side's vertices, starting with its first and its last.
func (s Source) endsFirst(side, count int) []int32 {
	picked := []int32{0, int32(side - 1)}
	seeded.Shuffle(s.Stream, picked)
	for _, v := range s.Order(side - 2)[:count-2] {
		picked = append(picked, v+1)
	}
	return picked
}

// triangle has only one maximum matching, and many edges that lead a search astray. The
// first and last vertices of the right side have the most, so they change hands often.
// The last pair listed is one that the matching needs.
func (s Source) triangle(rows, cols int) List {
	n := min(rows, cols)
	l := Joined(n, func(i int) []int { return []int{0, min(i, 1), i - 1, s.Below(i + 1), i} })
	lefts := s.endsFirst(rows, n)
	slices.Sort(lefts)
	slices.Reverse(lefts)
	l = List{Rows: rows, Cols: cols, Pairs: Renumbered(l.Pairs, lefts, s.endsFirst(cols, n))}
	seeded.Shuffle(s.Stream, l.Pairs[:len(l.Pairs)-1])
	return l
}

// crowded has three vertices on each side that share two on the other, so some searches must fail.
func (s Source) crowded(rows, cols int) List {
	l := Joined(5, func(i int) []int {
		if i < 2 {
			return []int{2, 3, 4}
		}
		return []int{0, 1}
	})
	return s.Mixed(List{Rows: rows, Cols: cols, Pairs: Renumbered(l.Pairs, s.endsFirst(rows, 5), s.endsFirst(cols, 5))})
}
