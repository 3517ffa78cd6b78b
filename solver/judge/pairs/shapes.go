package pairs

// The shapes of graph that are hard at a judge's limits. They follow Library Checker's tests.

import "math/bits"

// HardGraphs keeps within so many vertices a side and so many edges.
func (s Source) HardGraphs(side, edges int, shuffled func(List) List) []List {
	size := func(degree int) int { return min(side, edges/degree) }
	line := func(i int) []int { return []int{i - 1, i} }
	two, three := size(2), size(3)
	return []List{
		// Many tiny components punish clearing whole arrays for each search.
		Joined(two, func(i int) []int { return []int{i/3*3 + s.Below(3), i/3*3 + s.Below(3)} }),
		// A search in vertex order walks back down the whole line; shuffled, greedy leaves its gaps far apart.
		Joined(two, line), shuffled(Joined(two, line)),
		// A cycle has no leaf to start from.
		shuffled(Joined(two, func(i int) []int { return []int{i, (i + 1) % two} })),
		// Paths laid over each other cross, which gives augmenting paths of many lengths.
		s.manyPaths(size(10), 5),
		// A triangle has one full matching and many near misses, and then the same with no leaves.
		shuffled(Joined(size(4), func(i int) []int { return []int{i, i - 1, i - 2, s.Below(i + 1)} })),
		shuffled(Joined(three, func(i int) []int { return []int{i, (i + 1) % three, s.Below(i + 1)} })),
		comb(two), butterfly(three),
		// Last, as a program that takes its marks off again never leaves it.
		ladder(min(size(4), 200)),
	}
}

func (s Source) manyPaths(n, paths int) List {
	l := List{Rows: n, Cols: n}
	for range paths {
		path := Joined(n-s.Below(n/2+1), func(i int) []int { return []int{i - 1, i} })
		l.Pairs = append(l.Pairs, Renumbered(path.Pairs, s.Order(n), s.Order(n))...)
	}
	return s.Mixed(l)
}

// comb is a path with a tail of three vertices on each of its own. Greedy takes the path's edges, and all are wrong.
func comb(n int) List {
	quarter := n / 4
	return Joined(4*quarter, func(i int) []int {
		at := i % quarter
		return [...][]int{{at, max(at-1, 0), quarter + at}, {quarter + at, 2*quarter + at}, {at, 3*quarter + at}, {3*quarter + at}}[i/quarter]
	})
}

// butterfly has layers in which each vertex leads to two of the next, so that all searches run into each other.
func butterfly(n int) List {
	depth := 1
	for (depth+2)<<(depth+1) <= n {
		depth++
	}
	width := 1 << depth
	return Joined((depth+1)*width, func(i int) []int {
		next := []int{i, i ^ 1<<(i/width%bits.Len(uint(width-1)))}
		if i < width {
			return next
		}
		return append([]int{i - width}, next...)
	})
}

// ladder has layers two wide, each fully joined to the next. Its last left vertex starts
// a search that must fail, by a number of ways that doubles with each layer.
func ladder(n int) List {
	l := Joined((n-1)/2*2, func(i int) []int { return []int{i, i ^ 1, i/2*2 + 2, i/2*2 + 3} })
	return List{Rows: l.Rows + 1, Cols: l.Cols + 1, Pairs: append(l.Pairs, Pair(l.Rows, 0))}
}
