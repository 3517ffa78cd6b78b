package generate

import "github.com/bombgrid/bombgrid/solver/matching"

func (d drawer) fixedPaths() (sketches []sketch) {
	for _, n := range [...]int{5, 6, 9, 14} {
		sketches = append(sketches, d.acyclic(d.scattered(n, n, n-2)), d.acyclic(d.scattered(n, n, 2*n)))
	}
	// Each end of the numbering is, in turn, where two paths cross, where one starts and where one stops.
	cross := []matching.Edge{arc(0, 2), arc(1, 2), arc(2, 3), arc(2, 4)}
	for turn := range int32(5) {
		names := []int32{turn, (turn + 1) % 5, (turn + 2) % 5, (turn + 3) % 5, (turn + 4) % 5}
		sketches = append(sketches, sketch{rows: 5, cols: 5, pairs: renumbered(cross, names, names)})
	}
	// A search must come back to the last vertex.
	return append(sketches, pictured("...#.#/...##./.....#/....../....../......")...)
}
