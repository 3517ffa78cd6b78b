package diagram

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

const (
	maxDagVertices = 24
	maxDagArcs     = 48
	maxDagLayers   = 12

	dagRadius = 24
	vertexGap = 2*dagRadius + 14 // the least room for a vertex in its layer
	bendGap   = 16               // and for an arc that passes through
)

// dag draws a graph with no cycle in layers, with every arc leading down. An arc has a
// node of its own, a bend, in each layer that it passes, which keeps it off the vertices.
type dag struct {
	*view
	*reduce.Paths
	order         layered // the vertices, then the bends
	arcs          []matching.Edge
	chains        map[matching.Edge][]int // the nodes along each arc
	at            []paint.Point           // by node
	width, height float64
}

func dagPanel(s Scene, in *reduce.Paths, width float64) (panel, bool) {
	if in.Vertices > maxDagVertices {
		return nil, false
	}
	d := &dag{Paths: in, arcs: distinct(slices.Clone(in.Arcs)), chains: map[matching.Edge][]int{}}
	if len(d.arcs) > maxDagArcs {
		return nil, false
	}
	depth := d.depths()
	for _, layer := range depth {
		d.order.add(layer)
	}
	if len(d.order.layers) > maxDagLayers {
		return nil, false
	}
	for _, arc := range d.arcs {
		chain := []int{int(arc.Left)}
		for layer := depth[arc.Left] + 1; layer < depth[arc.Right]; layer++ {
			chain = append(chain, d.order.add(layer))
		}
		chain = append(chain, int(arc.Right))
		for i, node := range chain[1:] {
			d.order.join(chain[i], node)
		}
		d.chains[arc] = chain
	}
	need := float64(vertexGap)
	for _, layer := range d.order.layers {
		need = max(need, d.room(layer...))
	}
	if need > width {
		return nil, false
	}
	d.view, d.width = viewOf(s), min(width, 2*need)
	d.order.untangle()
	d.spread(need)
	return d, true
}

// depths puts each vertex below all that lead to it, and then lowers those with more
// arcs out than in as far as they go, which shortens the arcs.
func (d *dag) depths() []int {
	depth := make([]int, d.Vertices)
	for range d.Vertices {
		for _, arc := range d.arcs {
			depth[arc.Right] = max(depth[arc.Right], depth[arc.Left]+1)
		}
	}
	for range d.Vertices {
		for x := range int32(d.Vertices) {
			lowest, pull := math.MaxInt, 0
			for _, arc := range d.arcs {
				if arc.Left == x {
					lowest, pull = min(lowest, depth[arc.Right]-1), pull+1
				} else if arc.Right == x {
					pull--
				}
			}
			if pull > 0 {
				depth[x] = lowest
			}
		}
	}
	return depth
}

func (d *dag) room(nodes ...int) (sum float64) {
	for _, node := range nodes {
		if sum += bendGap; node < d.Vertices {
			sum += vertexGap - bendGap
		}
	}
	return sum
}

// spread places the nodes, and then nudges each towards its neighbours to straighten the arcs.
func (d *dag) spread(need float64) {
	layers := float64(max(1, len(d.order.layers)))
	pitch, top := min(170, max(108, 760/layers)), float64(dagRadius+ringGap)
	d.height, d.at = pitch*(layers-1)+2*top, make([]paint.Point, len(d.order.place))
	for y, layer := range d.order.layers {
		for i, node := range layer {
			x := (d.room(layer[:i]...) + d.room(node)/2) / d.room(layer...)
			d.at[node] = paint.XY(x*d.width, top+float64(y)*pitch)
		}
	}
	half := func(node int) float64 { return d.room(node) / 2 * d.width / need }
	for range 3 {
		for _, layer := range d.order.layers {
			for i, node := range layer {
				lo, hi := half(node), d.width-half(node)
				if i > 0 {
					lo += d.at[layer[i-1]].X + half(layer[i-1])
				}
				if i+1 < len(layer) {
					hi = d.at[layer[i+1]].X - half(layer[i+1]) - half(node)
				}
				sum, others := d.at[node].X, slices.Concat(d.order.before[node], d.order.next[node])
				for _, other := range others {
					sum += d.at[other].X
				}
				d.at[node].X = min(hi, max(lo, sum/float64(len(others)+1)))
			}
		}
	}
}

func (d *dag) size() paint.Point { return paint.XY(d.width, d.height) }

// port is where a node's arc to another leaves its layer. A vertex fans its arcs out.
func (d *dag) port(node, other int, neighbours [][]int) paint.Point {
	fan := slices.SortedFunc(slices.Values(neighbours[node]), func(a, b int) int { return cmp.Compare(d.at[a].X, d.at[b].X) })
	step := min(16, 1.5*dagRadius/float64(len(fan)))
	x := step * (float64(slices.Index(fan, other)) - float64(len(fan)-1)/2)
	return d.at[node].Add(paint.XY(x, math.Copysign(dagRadius, d.at[other].Y-d.at[node].Y)))
}

func (d *dag) course(arc matching.Edge) (points []paint.Point) {
	chain := d.chains[arc]
	for i, to := range chain[1:] {
		points = append(points, d.port(chain[i], to, d.order.next), d.port(to, chain[i], d.order.before))
	}
	return points
}

// route gives the arcs that an edge of the graph stands for, or none if it is no edge.
func (d *dag) route(e matching.Edge) []matching.Edge {
	routes := map[int32][]matching.Edge{e.Left: nil}
	for queue := []int32{e.Left}; len(queue) > 0; queue = queue[1:] {
		for _, arc := range d.arcs {
			if _, seen := routes[arc.Right]; arc.Left == queue[0] && !seen {
				routes[arc.Right] = append(slices.Clone(routes[arc.Left]), arc)
				if d.Overlap {
					queue = append(queue, arc.Right)
				}
			}
		}
	}
	return routes[e.Right]
}

// detour joins two vertices that no arcs do, bent so as to keep clear of the others.
func (d *dag) detour(e matching.Edge) (best []paint.Point) {
	a, b := d.at[e.Left], d.at[e.Right]
	if a == b {
		return []paint.Point{a.Add(paint.XY(dagRadius, -dagRadius)), a.Add(paint.XY(dagRadius, 0))}
	}
	most := math.Inf(-1)
	for _, bow := range [...]float64{0, 50, -50, 90, -90, 140, -140} {
		bend := a.Add(b).Mul(0.5).Add(b.Sub(a).Normal().Mul(bow))
		clearance := min(1.4*dagRadius, 2*bend.X, 2*bend.Y, 2*(d.width-bend.X), 2*(d.height-bend.Y))
		for _, at := range d.at[:d.Vertices] {
			if at != a && at != b {
				clearance = min(clearance, paint.Line(a, bend, 0).Distance(at), paint.Line(bend, b, 0).Distance(at))
			}
		}
		if clearance > most {
			best, most = []paint.Point{a.Toward(bend, dagRadius), bend, b.Toward(bend, dagRadius)}, clearance
		}
	}
	return best
}

// lines draws a marked edge along its route. Those that share an arc run side by side.
func (d *dag) lines() (all []stroke) {
	inkOf, on := d.pairInks(), map[matching.Edge][]stroke{}
	for _, e := range d.withMarked(nil) {
		s, route := stroke{mark: d.edges[e], pairInk: inkOf(e.Left), directed: true}, d.route(e)
		if len(route) != 1 && s.mark&^(always|sometimes) == 0 {
			continue // an arc shows its own class, not those of all the edges that pass over it
		}
		if route == nil {
			s.points = d.detour(e)
			all = append(all, s)
		}
		for _, arc := range route {
			on[arc] = append(on[arc], s)
		}
	}
	for _, arc := range d.arcs {
		if on[arc] == nil {
			on[arc] = []stroke{{directed: true}}
		}
		for i, s := range on[arc] {
			course := d.course(arc)
			shift := course[len(course)-1].Sub(course[0]).Normal().Mul(10 * (float64(i) - float64(len(on[arc])-1)/2))
			for _, at := range course {
				s.points = append(s.points, at.Add(shift))
			}
			all = append(all, s)
		}
	}
	return all
}

func (d *dag) draw(p pen) {
	inkOf := d.pairInks()
	for x := range int32(d.Vertices) {
		at, label := d.at[x].Add(p.origin), d.label(vertex{left, x})
		d.copies(p, x, at)
		fill, ink := paint.White, paint.BombInk
		if d.coloursPaths() {
			fill, ink = inkOf(x), paint.White
		}
		p.Rimmed(inkOf(x), paint.Disc(at, dagRadius-1))
		p.Fill(paint.Disc(at, dagRadius-3.5), fill)
		p.Text(label, 26, at, ink)
	}
	p.strokes(d.lines(), 0.9)
}

// copies marks a vertex's left copy on its lower half, where arcs leave, and its right copy on the upper.
func (d *dag) copies(p pen, x int32, at paint.Point) {
	whole := p.Clip
	defer func() { p.Clip = whole }()
	halves := [...]image.Rectangle{left: whole, right: whole}
	halves[left].Min.Y, halves[right].Max.Y = int(at.Y), int(at.Y)
	for s, half := range halves {
		p.Clip = half
		m := d.vertices[vertex{side(s), x}]
		if m.has(ringed) && m.has(covered) {
			p.ring(at, dagRadius+2*ringGap)
		} else if m.has(ringed) {
			p.ring(at, dagRadius+ringGap+2)
		}
		if m.has(covered) {
			p.Fill(paint.Square(at, dagRadius+5, 3), sideInks[s].ink)
		}
	}
}

// coloursPaths tells whether paths have colours of their own: not if other marks need the colours.
func (v *view) coloursPaths() bool {
	_, ok := v.Instance.(*reduce.Paths)
	return ok && v.used()&^ringed == paired
}

// pairInks gives the ink of the pair at each left vertex.
func (v *view) pairInks() func(int32) paint.Ink {
	if !v.coloursPaths() {
		return func(int32) paint.Ink { return paint.BombInk }
	}
	path := make([]int, v.sizes[left]) // named by its least vertex
	for x := range path {
		path[x] = x
	}
	for range path {
		for e := range v.edges {
			least := min(path[e.Left], path[e.Right])
			path[e.Left], path[e.Right] = least, least
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(path)))
	return func(x int32) paint.Ink { return pathInk(slices.Index(names, path[x])) }
}
