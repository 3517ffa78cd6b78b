package diagram

import (
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/matching"
)

// Past these a graph is a thicket.
const (
	maxGraphSide   = 20
	maxGraphEdges  = 64
	maxNarrowEdges = 24 // in less than the full width
)

func graphFits(s Scene) bool {
	sizes := sizesOf(s)
	return max(sizes[left], sizes[right]) <= maxGraphSide && len(graphEdges(s.Reduction)) <= maxGraphEdges
}

// graph has the left vertices in a column, and the right ones in another.
type graph struct {
	*view
	links         []matching.Edge
	order         layered // left vertices, then right ones
	width, height float64
	radius        float64
	margin        float64 // outside each column
}

// graphPanel orders the vertices by the edges alone, so that they stay put as the marks change.
func graphPanel(s Scene, width float64) (panel, bool) {
	if !graphFits(s) {
		return nil, false
	}
	g := &graph{view: viewOf(s), links: graphEdges(s.Reduction)}
	if width < fullWidth && len(g.links) > maxNarrowEdges {
		return nil, false
	}
	for at, size := range g.sizes {
		for range size {
			g.order.add(at)
		}
	}
	for _, e := range g.links {
		g.order.join(int(e.Left), g.sizes[left]+int(e.Right))
	}
	g.order.untangle()
	most := float64(max(g.sizes[left], g.sizes[right], 1))
	pitch := min(84, max(54, 720/most))
	g.width, g.height, g.radius = min(width, 400+8*float64(len(g.links))), pitch*most, min(28, pitch*0.39)
	if g.margin = ringGap; g.used().has(occupied) {
		g.margin += 2 * g.radius
	}
	return g, true
}

func (g *graph) size() paint.Point { return paint.XY(g.width, g.height) }

func (g *graph) centre(x vertex) paint.Point {
	place := g.order.place[int(x.side)*g.sizes[left]+int(x.index)]
	at := paint.XY(g.margin+g.radius, g.height*(float64(place)+0.5)/float64(g.sizes[x.side]))
	if x.side == right {
		at.X = g.width - at.X
	}
	return at
}

// lines keeps every edge between the two columns, where it can meet no vertex.
func (g *graph) lines() (all []stroke) {
	inkOf, reach := g.pairInks(), paint.XY(g.radius+1, 0)
	for _, e := range g.withMarked(g.links) {
		from, to := ends(e)
		points := []paint.Point{g.centre(from).Add(reach), g.centre(to).Sub(reach)}
		all = append(all, stroke{points: points, mark: g.edges[e], pairInk: inkOf(e.Left)})
	}
	return all
}

func (g *graph) draw(p pen) {
	mated := map[vertex]mark{}
	for _, e := range g.Pairs {
		from, to := ends(e)
		mated[from], mated[to] = paired, paired
	}
	for at, size := range g.sizes {
		for index := range int32(size) {
			x := vertex{side(at), index}
			p.node(g.centre(x), g.radius, x.side, g.vertices[x]|mated[x], g.label(x))
			if g.vertices[x].has(occupied) {
				outward := paint.XY(float64(2*at-1)*(2*g.radius+ringGap), 0)
				p.knight(g.centre(x).Add(outward).Add(p.origin), g.radius*2)
			}
		}
	}
	p.strokes(g.lines(), 1)
}
