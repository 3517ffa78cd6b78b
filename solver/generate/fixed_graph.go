package generate

import "slices"

func (d drawer) fixedGraphs() (sketches []sketch) {
	// A search must come back to the last right vertex, and then to one whose number is past the last left one's.
	sketches = withTransposes(pictured("#.#/##./..#", "....#.#/....##./......#"))
	for _, size := range bothWaysUp(d.Bounds.Square, [2]int{4, 9}, [2]int{7, 8}, [2]int{8, 24}) {
		sketches = append(sketches, d.triangle(size[0], size[1]))
	}
	for _, size := range bothWaysUp(d.Bounds.Square, [2]int{5, 9}) {
		sketches = append(sketches, d.crowded(size[0], size[1]))
	}
	if !d.Bounds.Square {
		sketches = append(sketches, d.triangle(20, d.Bounds.Cols), d.triangle(d.Bounds.Rows, 20))
	}
	return sketches
}

// endsFirst picks so many of a side's vertices, starting with its first and its last.
func (s stream) endsFirst(side, count int) []int32 {
	picked := []int32{0, int32(side - 1)}
	shuffle(s, picked)
	for _, v := range s.order(side - 2)[:count-2] {
		picked = append(picked, v+1)
	}
	return picked
}

// triangle has only one maximum matching, and many edges that lead a search astray. The
// first and last vertices of the right side have the most, so they change hands often.
// The last pair listed is one that the matching needs.
func (d drawer) triangle(rows, cols int) sketch {
	n := min(rows, cols)
	k := joined(n, func(i int) []int { return []int{0, min(i, 1), i - 1, d.below(i + 1), i} })
	lefts := d.endsFirst(rows, n)
	slices.Sort(lefts)
	slices.Reverse(lefts)
	k = sketch{rows: rows, cols: cols, pairs: renumbered(k.pairs, lefts, d.endsFirst(cols, n))}
	shuffle(d.stream, k.pairs[:len(k.pairs)-1])
	return k
}

// crowded has three vertices on each side that share two on the other, so some searches must fail.
func (d drawer) crowded(rows, cols int) sketch {
	k := joined(5, func(i int) []int {
		if i < 2 {
			return []int{2, 3, 4}
		}
		return []int{0, 1}
	})
	return d.mixed(sketch{rows: rows, cols: cols, pairs: renumbered(k.pairs, d.endsFirst(rows, 5), d.endsFirst(cols, 5))})
}
