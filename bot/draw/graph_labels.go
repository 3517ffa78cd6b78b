package draw

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

func (s stroke) label(font paint.Font) label {
	switch ink := inkOf(s.Marks); {
	case s.Marks == 0:
		return label{s.Label, font, paint.White, paint.MortarInk, paint.TextInk}
	case s.Marks == scene.Paired:
		return label{s.Label, font, pathInk(s.Colour), paint.White, paint.White}
	case ink == paint.AddInk:
		return label{s.Label, font, ink, paint.White, paint.White}
	default:
		return label{s.Label, font, paint.White, ink, ink}
	}
}

// labelEdges puts each label where it is clearest of the others. The last edges choose first.
func labelEdges(c *paint.Canvas, edges []stroke, font paint.Font, taken []paint.Shape) {
	for i, e := range slices.Backward(edges) {
		if e.Label != "" {
			l := e.label(font)
			at := clearestSpot(edges, i, l.half(), taken)
			l.draw(c, at)
			taken = append(taken, l.box(at))
		}
	}
}

// clearestSpot tries places along an edge, from its middle outwards. Keeping
// off labels and vertices counts most, then off bold edges, then off thin ones.
func clearestSpot(edges []stroke, own int, half paint.Point, taken []paint.Shape) paint.Point {
	const tries = 25
	e := edges[own]
	var spots [tries]paint.Point
	var costs [tries]float64
	for n := range spots {
		offset := 0.025 * float64((n+1)/2)
		spots[n] = e.along(0.5 + offset*float64(n%2*2-1))
		costs[n] = offset
	}
	avoid := func(s paint.Shape, weight float64) {
		for n, at := range spots {
			costs[n] += weight * math.Max(0, half.Len()-s.Distance(at))
		}
	}
	for _, box := range taken {
		avoid(box, 20)
	}
	for i, other := range edges {
		weight := 1.0
		if other.Marks == 0 {
			weight = 0.03
		}
		for j := 1; j < len(other.points) && i != own; j++ {
			avoid(paint.Line(other.points[j-1], other.points[j], 6), weight)
		}
	}
	return spots[slices.Index(costs[:], slices.Min(costs[:]))]
}
