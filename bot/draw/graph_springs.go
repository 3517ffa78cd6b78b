package draw

import (
	"math"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// springs places an undirected graph so that distances on the page follow those along its edges,
// which opens each cycle into a ring.
type springs struct {
	edges  []ends
	at     []paint.Point
	extent paint.Point
	radius float64
}

// onSprings fails if an edge runs under a vertex.
func onSprings(g *scene.Graph, edges []ends, r room) (panel, bool) {
	if r.narrow() {
		return nil, false
	}
	n := len(g.Vertices)
	side := min(fullWidth, 170*math.Sqrt(float64(max(n, len(edges)))))
	s := springs{edges: edges, extent: paint.XY(min(fullWidth, side*1.25), side), radius: 25}
	if r.height > 0 {
		s.extent = paint.XY(min(float64(r.width), side*2), min(float64(r.height), side*1.2))
		if n <= 16 && len(edges) <= 24 {
			s.radius = 35 // a phone shrinks a frame more than a picture
		}
	}
	best := recall(r.known, func() placing { return s.clearest(n) }, n, s)
	p := &graphPanel{Graph: g, extent: s.extent, at: best.at, radius: s.radius, scale: s.radius / 22}
	for _, e := range g.Edges {
		from, to := p.at[e.From], p.at[e.To]
		p.strokes = append(p.strokes, stroke{e, []paint.Point{from.Toward(to, p.radius+1), to.Toward(from, p.radius+1)}})
	}
	return p, best.clutter < hidden
}

type placing struct {
	at      []paint.Point
	clutter float64
}

// clearest places n vertices from a few starts, and takes the best.
func (s *springs) clearest(n int) placing {
	hops, random, best := hopsBetween(n, s.edges), seeded.New(0), placing{clutter: math.Inf(1)}
	for try := 0; try < 6 || try < 24 && best.clutter >= hidden; try++ {
		s.at = make([]paint.Point, n)
		for i, v := range random.Order(n) {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			s.at[v] = paint.XY(cos, sin)
		}
		s.relax(hops)
		s.stretch()
		if clutter := s.nudge(); clutter < best.clutter {
			best = placing{s.at, clutter}
		}
	}
	return best
}

// hopsBetween gives the length of each shortest path (Floyd–Warshall). Separate parts are a few hops apart.
func hopsBetween(n int, edges []ends) [][]float64 {
	hops := make([][]float64, n)
	for v := range hops {
		hops[v] = slices.Repeat([]float64{1 + math.Sqrt(float64(n))}, n)
	}
	for _, e := range edges {
		hops[e.from][e.to], hops[e.to][e.from] = 1, 1
	}
	for via := range n {
		for u := range n {
			for v := range n {
				hops[u][v] = min(hops[u][v], hops[u][via]+hops[via][v])
			}
		}
	}
	return hops
}

// relax moves each vertex to where the others would have it, the near ones counting most (stress majorisation).
func (s *springs) relax(hops [][]float64) {
	for range 40 {
		for v := range s.at {
			sum, weights := s.at[v].Mul(0.01), 0.01
			for u, other := range s.at {
				if away := s.at[v].Sub(other); u != v {
					weight := 1 / (hops[u][v] * hops[u][v])
					sum, weights = sum.Add(other.Add(away.Mul(hops[u][v]/(away.Len()+1e-9))).Mul(weight)), weights+weight
				}
			}
			s.at[v] = sum.Mul(1 / weights)
		}
	}
}

func (s *springs) margin() float64 { return s.radius + ringGap + 2 }

// stretch fills the extent.
func (s *springs) stretch() {
	margin := s.margin()
	low, high := paint.XY(math.Inf(1), math.Inf(1)), paint.XY(math.Inf(-1), math.Inf(-1))
	for _, at := range s.at {
		low, high = paint.XY(min(low.X, at.X-0.01), min(low.Y, at.Y-0.01)), paint.XY(max(high.X, at.X+0.01), max(high.Y, at.Y+0.01))
	}
	for v, at := range s.at {
		s.at[v] = paint.XY(margin+(at.X-low.X)/(high.X-low.X)*(s.extent.X-2*margin), margin+(at.Y-low.Y)/(high.Y-low.Y)*(s.extent.Y-2*margin))
	}
}

// nudge moves the crowded vertices in ever smaller steps, and gives the clutter that is left.
func (s *springs) nudge() (left float64) {
	margin := s.margin()
	for _, step := range [...]float64{90, 60, 40, 30, 20, 10} {
		left = 0
		for v, from := range s.at {
			best, least := from, s.clutter(v)
			for turn := 0; turn < 8 && least > 0; turn++ {
				sin, cos := math.Sincos(math.Pi * float64(turn) / 4)
				s.at[v] = paint.XY(min(max(from.X+step*cos, margin), s.extent.X-margin), min(max(from.Y+step*sin, margin), s.extent.Y-margin))
				if clutter := s.clutter(v); clutter < least {
					best, least = s.at[v], clutter
				}
			}
			s.at[v], left = best, left+least
		}
	}
	return left
}

// hidden is the clutter of a vertex that covers another, or an edge that is not its own. A crossing has 1.
const hidden = 1e6

// clutter measures how much a vertex and its edges are in the way of the rest.
func (s *springs) clutter(v int) (sum float64) {
	crowd := func(gap, least, enough float64) {
		if gap < enough {
			sum += 8 * (1 - gap/enough) * (1 - gap/enough)
		}
		if gap < least {
			sum += hidden * (2 - gap/least)
		}
	}
	for u, at := range s.at {
		if u != v {
			crowd(at.Sub(s.at[v]).Len(), 2*s.radius+12, 5.5*s.radius)
		}
	}
	for _, e := range s.edges {
		own := e.from == v || e.to == v
		for u, at := range s.at {
			if u != e.from && u != e.to && (own || u == v) {
				crowd(gapTo(at, s.at[e.from], s.at[e.to]), s.radius+5, 2.6*s.radius)
			}
		}
		for i := 0; own && i < len(s.edges); i++ {
			if s.parts(e, s.edges[i]) && s.parts(s.edges[i], e) {
				sum++
			}
		}
	}
	return sum
}

// parts tells whether the line along one edge has the other's ends on opposite sides.
func (s *springs) parts(e, other ends) bool {
	along, a, b := s.at[e.to].Sub(s.at[e.from]), s.at[other.from].Sub(s.at[e.from]), s.at[other.to].Sub(s.at[e.from])
	return (along.X*a.Y-along.Y*a.X)*(along.X*b.Y-along.Y*b.X) < -1
}

// gapTo gives the distance from a point to a line between two others.
func gapTo(p, from, to paint.Point) float64 {
	along, off := to.Sub(from), p.Sub(from)
	off = off.Sub(along.Mul(min(1, max(0, (off.X*along.X+off.Y*along.Y)/(along.X*along.X+along.Y*along.Y+1e-9)))))
	return math.Sqrt(off.X*off.X + off.Y*off.Y)
}
