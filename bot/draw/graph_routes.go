package draw

import (
	"cmp"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// strokes routes each edge through its bends. Those with the same ends run side by side.
func (d *layers) strokes(edges []scene.Edge) (all []stroke) {
	on := map[ends][]scene.Edge{}
	for _, e := range edges {
		switch arc := (ends{e.From, e.To}); {
		case e.Stray || e.From == e.To:
			all = append(all, stroke{e, d.detour(arc)})
		case d.chains[arc] == nil:
			on[ends{e.To, e.From}] = append(on[ends{e.To, e.From}], e)
		default:
			on[arc] = append(on[arc], e)
		}
	}
	for _, arc := range d.arcs {
		for i, e := range on[arc] {
			points := d.course(arc)
			aside := points[len(points)-1].Sub(points[0]).Normal().Mul(float64(i) - float64(len(on[arc])-1)/2)
			for j := range points {
				points[j] = points[j].Add(aside.Mul(10))
			}
			if d.bow > 0 && len(on[arc]) > 1 {
				bow := d.bow
				if slices.ContainsFunc(on[arc], func(e scene.Edge) bool { return e.Reverse }) {
					bow /= 2 // most arcs of a residual graph are doubled, and would cross their neighbours
				}
				middle := points[0].Add(points[1]).Mul(0.5).Add(aside.Mul(bow))
				points = slices.Insert(points, 1, paint.XY(min(max(middle.X, layerRadius), d.width-layerRadius), middle.Y))
			}
			if turned := e.From != arc.from; turned != e.Reverse {
				slices.Reverse(points)
			}
			all = append(all, stroke{e, points})
		}
	}
	return all
}

// port is where a node's arc to another leaves its layer. A vertex fans its arcs out.
func (d *layers) port(node, other int, neighbours [][]int) paint.Point {
	fan := slices.SortedFunc(slices.Values(neighbours[node]), func(a, b int) int { return cmp.Compare(d.at[a].X, d.at[b].X) })
	step := min(16, 1.5*layerRadius/float64(len(fan)))
	x := step * (float64(slices.Index(fan, other)) - float64(len(fan)-1)/2)
	return d.at[node].Add(paint.XY(x, math.Copysign(layerRadius, d.at[other].Y-d.at[node].Y)))
}

func (d *layers) course(arc ends) (points []paint.Point) {
	chain := d.chains[arc]
	for i, to := range chain[1:] {
		points = append(points, d.port(chain[i], to, d.order.next), d.port(to, chain[i], d.order.before))
	}
	return points
}

// detour joins two vertices that no arcs do, bent so as to keep clear of the others.
func (d *layers) detour(e ends) (best []paint.Point) {
	a, b := d.at[e.from], d.at[e.to]
	if a == b {
		return []paint.Point{a.Add(paint.XY(layerRadius, -layerRadius)), a.Add(paint.XY(layerRadius, 0))}
	}
	most := math.Inf(-1)
	for _, bow := range [...]float64{0, 50, -50, 90, -90, 140, -140} {
		bend := a.Add(b).Mul(0.5).Add(b.Sub(a).Normal().Mul(bow))
		clearance := min(1.4*layerRadius, 2*bend.X, 2*bend.Y, 2*(d.width-bend.X), 2*(d.height-bend.Y))
		for _, at := range d.at[:d.vertices] {
			if at != a && at != b {
				clearance = min(clearance, paint.Line(a, bend, 0).Distance(at), paint.Line(bend, b, 0).Distance(at))
			}
		}
		if clearance > most {
			best, most = []paint.Point{a.Toward(bend, layerRadius), bend, b.Toward(bend, layerRadius)}, clearance
		}
	}
	return best
}
