package generate

// fixedKnights are fields on which the first pairs that a search makes must be changed.
func (d drawer) fixedKnights() (sketches []sketch) {
	for _, size := range bothWaysUp(d.Bounds.Square, [2]int{5, 7}, [2]int{5, 8}, [2]int{6, 9}, [2]int{5, 12}, [2]int{7, 10}) {
		k := sketch{rows: 1, cols: 1}
		for greedyOnField(d.Format, k, nil) == rightly(d.Format, k, nil) {
			k = d.scattered(size[0], size[1], size[0]*size[1]/(4+d.below(8)))
		}
		sketches = append(sketches, k)
	}
	// A search must come back to the first row or column, which takes a field with few free cells.
	return append(sketches, withTransposes(pictured("###.#/####./...##/..#.#/.....", "#..##./.##.##/#.#..#/.##.##/.#.###/.##.#.",
		"...#../....#./.#..../.....#/.#....", "...../...../...../....."))...)
}
