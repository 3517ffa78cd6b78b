package reduction

import (
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// PutEdges writes edges into an id. It keeps the order and the repeats, on which the steps of a search depend.
func PutEdges(b *idcode.Bits, lefts, rights int, edges []matching.Edge) {
	b.PutNumber(len(edges))
	for _, e := range edges {
		b.PutBelow(int(e.Left), lefts)
		b.PutBelow(int(e.Right), rights)
	}
}

// ReadEdges undoes PutEdges.
func ReadEdges(b *idcode.Bits, lefts, rights int) (edges []matching.Edge) {
	for n := b.Number(); len(edges) < n && b.Sound(); {
		edges = append(edges, matching.Edge{Left: int32(b.Below(lefts)), Right: int32(b.Below(rights))})
	}
	return edges
}
