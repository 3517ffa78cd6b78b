package draw

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
)

const (
	maxLayers = 12

	layerRadius = 24
	vertexGap   = 2*layerRadius + 14 // the least room for a vertex in its layer
	bendGap     = 16                 // and for an arc that passes through

	// A drawing that leads to the right fills the smallest frame, in which its labels are largest.
	sidewaysWidth, sidewaysLength, sidewaysFont = 440, 840, 26
)

// layers places a graph so that its arcs lead down. An arc has a node of its own, a bend,
// in each layer that it passes, which keeps it off the vertices.
type layers struct {
	vertices      int
	arcs          []ends         // each from its upper end to its lower
	order         layered        // the vertices, then the bends
	chains        map[ends][]int // the nodes along each arc
	at            []paint.Point  // by node
	width, height float64
	// Labels on the edges need more room between the layers, and between edges with the same ends.
	leastPitch, bow float64
}

func inLayers(g *scene.Graph, edges []ends, r room) (panel, bool) {
	d := &layers{vertices: len(g.Vertices), arcs: withoutCycles(len(g.Vertices), oneWay(edges)), chains: map[ends][]int{}, leastPitch: 108}
	depth := d.depths()
	for _, layer := range depth {
		d.order.add(layer)
	}
	if len(d.order.layers) > maxLayers {
		return nil, false
	}
	for _, arc := range d.arcs {
		chain := []int{arc.from}
		for layer := depth[arc.from] + 1; layer < depth[arc.to]; layer++ {
			chain = append(chain, d.order.add(layer))
		}
		chain = append(chain, arc.to)
		for i, node := range chain[1:] {
			d.order.join(chain[i], node)
		}
		d.chains[arc] = chain
	}
	need := float64(vertexGap)
	for _, layer := range d.order.layers {
		need = max(need, d.room(layer...))
	}
	width := float64(min(r.width, fullWidth))
	if need > width {
		return nil, false
	}
	d.width = min(width, 2*need)
	labelled := slices.ContainsFunc(g.Edges, func(e scene.Edge) bool { return e.Label != "" })
	// A frame is wide, and would shrink a tall drawing until no label could be read.
	sideways := labelled && r.height > 0
	if sideways {
		d.width, d.bow = max(sidewaysWidth, min(width, 1.5*need)), 64
		d.leastPitch = max(150, sidewaysLength/float64(max(1, len(d.order.layers)-1)))
	} else if labelled {
		d.width, d.leastPitch, d.bow = min(width, 3*need), 150, 64
	}
	d.order.untangle(r.known)
	d.spread(need)
	p := &graphPanel{Graph: g, extent: paint.XY(d.width, d.height), at: d.at[:d.vertices], radius: layerRadius, strokes: d.strokes(g.Edges), scale: 0.9}
	if sideways {
		p.transpose()
		p.font = sidewaysFont
	}
	return p, true
}

// transpose turns a drawing that leads down into one that leads to the right.
func (p *graphPanel) transpose() {
	swap := func(points []paint.Point) {
		for i, at := range points {
			points[i] = paint.XY(at.Y, at.X)
		}
	}
	p.extent = paint.XY(p.extent.Y, p.extent.X)
	swap(p.at)
	for _, s := range p.strokes {
		swap(s.points)
	}
}

// oneWay leads each edge away from the first vertex, if all of them go both ways.
// A depth-first search would string such a graph out into one long path.
func oneWay(edges []ends) []ends {
	if slices.ContainsFunc(edges, func(e ends) bool { return !slices.Contains(edges, ends{e.to, e.from}) }) {
		return edges
	}
	found := []int{0}
	for i := 0; i < len(found); i++ {
		for _, e := range edges {
			if e.from == found[i] && !slices.Contains(found, e.to) {
				found = append(found, e.to)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(edges), func(e ends) bool { return slices.Index(found, e.from) > slices.Index(found, e.to) })
}

// withoutCycles turns round the edges that lead back in a depth-first search, which leaves no cycle.
func withoutCycles(vertices int, edges []ends) (arcs []ends) {
	seen, open := make([]bool, vertices), make([]bool, vertices)
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v], open[v] = true, true
		for _, e := range edges {
			if e.from == v && open[e.to] {
				arcs = append(arcs, ends{e.to, e.from})
			} else if e.from == v {
				arcs = append(arcs, e)
				visit(e.to)
			}
		}
		open[v] = false
	}
	for v := range vertices {
		visit(v)
	}
	return sortedEnds(arcs)
}

// depths puts each vertex below all that lead to it, and then lowers those with more
// arcs out than in as far as they go, which shortens the arcs.
func (d *layers) depths() []int {
	depth := make([]int, d.vertices)
	for range d.vertices {
		for _, arc := range d.arcs {
			depth[arc.to] = max(depth[arc.to], depth[arc.from]+1)
		}
	}
	for range d.vertices {
		for x := range d.vertices {
			lowest, pull := math.MaxInt, 0
			for _, arc := range d.arcs {
				if arc.from == x {
					lowest, pull = min(lowest, depth[arc.to]-1), pull+1
				} else if arc.to == x {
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

func (d *layers) room(nodes ...int) (sum float64) {
	for _, node := range nodes {
		if sum += bendGap; node < d.vertices {
			sum += vertexGap - bendGap
		}
	}
	return sum
}

// spread places the nodes, and then nudges each towards its neighbours to straighten the arcs.
func (d *layers) spread(need float64) {
	count := float64(max(1, len(d.order.layers)))
	pitch, top := max(d.leastPitch, min(170, 760/count)), float64(layerRadius+ringGap)
	d.height, d.at = pitch*(count-1)+2*top, make([]paint.Point, len(d.order.place))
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
