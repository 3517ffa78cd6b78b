package generate

import "slices"

func (d drawer) fixedDominoes() (sketches []sketch) {
	for _, size := range bothWaysUp(d.Bounds.Square, [2]int{2, 5}, [2]int{3, 8}, [2]int{4, 7}, [2]int{5, 10}, [2]int{6, 9}) {
		sketches = append(sketches, d.tileable(size[0], size[1]))
	}
	for _, size := range bothWaysUp(d.Bounds.Square, [2]int{3, 7}, [2]int{4, 5}) {
		sketches = append(sketches, d.scattered(size[0], size[1], size[0]))
	}
	// One domino fits only over the edge, and the others only if a search comes back to the last cell.
	return append(sketches, withTransposes(pictured("./#/././.", "../.#/../#./..", "#./../../#./..", "../.#"))...)
}

// tileable can be covered whole, corners included, so a single domino that is missed shows.
func (d drawer) tileable(rows, cols int) sketch {
	corners := []int{0, cols - 1, (rows - 1) * cols, rows*cols - 1}
	for {
		k := d.scattered(rows, cols, rows*cols%2+2*d.below(2+rows*cols/12))
		f := k.field()
		if 2*int(pairsOnly(d.Format, k, nil)) == f.FreeCells() && !slices.ContainsFunc(corners, func(i int) bool { return f.Blocked[i] }) {
			return k
		}
	}
}
