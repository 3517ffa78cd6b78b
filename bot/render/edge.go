package render

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/solver"
)

// Sizes of edges, in pixels.
const (
	thinEdge = 1.8
	boldEdge = 5.5
	edgeHead = 20
)

// role is what an edge stands for. Later roles are drawn over earlier ones.
type role int

const (
	plainEdge role = iota
	markedEdge
	matchedEdge
	searchEdge // the search for a cover goes down it
	returnEdge // and back up this matched one
	faultyEdge
	outEdge
	addEdge
)

// edge is an empty cell, drawn from the rim of its row segment to the rim of its column segment.
type edge struct {
	role     role
	text     string
	from, to paint.Point
}

func (g graph) edges() []edge {
	var edges []edge
	for i, c := range g.Board.Cells() {
		if p := (solver.Pos{Row: i / g.Board.Cols(), Col: i % g.Board.Cols()}); solver.Cell(c) == solver.Empty {
			edges = append(edges, g.edge(p))
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.role, b.role) })
	return edges
}

func (g graph) edge(p solver.Pos) edge {
	row, col := g.end(p, solver.Across), g.end(p, solver.Down)
	// An edge leaves its node steeply, so that a slanting one clears the next node.
	steep := paint.XY((col.X-row.X)*0.45, col.Y-row.Y)
	e := edge{text: p.String(), from: row.Toward(row.Add(steep), g.radius), to: col.Toward(col.Sub(steep), g.radius)}
	move := slices.IndexFunc(g.Moves, func(m solver.Move) bool { return m.Add == p })
	switch f := g.Fault; {
	case move >= 0:
		e.role, e.text = addEdge, strconv.Itoa(move+1)+": "+e.text
	case slices.ContainsFunc(g.Moves, func(m solver.Move) bool { return m.Pushes && m.Out == p }):
		e.role = outEdge
	case f != nil && (f.At == p || f.Kind == solver.Clash && f.Other == p):
		e.role = faultyEdge
	case slices.ContainsFunc(g.Search, func(m solver.Move) bool { return m.Add == p }):
		e.role = searchEdge
	case slices.ContainsFunc(g.Search, func(m solver.Move) bool { return m.Out == p }):
		e.role = returnEdge
	case slices.Contains(g.Bombs, p):
		e.role = matchedEdge
	case slices.Contains(g.Marks, p):
		e.role = markedEdge
	}
	return e
}

// stroke draws an edge. Along a path the arrows lead down an edge to add, and back up one to drop.
func (g graph) stroke(e edge) {
	switch e.role {
	case plainEdge:
		g.Fill(paint.Line(e.from, e.to, thinEdge), paint.FaintInk)
	case markedEdge:
		g.Fill(paint.Dashed(e.from, e.to, 3.5, 14, 0.65), paint.MarkInk)
	case matchedEdge:
		g.Fill(paint.Line(e.from, e.to, boldEdge), paint.BombInk)
	case searchEdge:
		arrow(g.Canvas, e.from, e.to, boldEdge*0.7, edgeHead, paint.MarkInk)
	case returnEdge:
		arrow(g.Canvas, e.to, e.from, boldEdge, edgeHead, paint.BombInk)
	case faultyEdge:
		arrow(g.Canvas, e.from, e.to, boldEdge*1.5, 0, paint.FaultInk)
	case outEdge:
		arrow(g.Canvas, e.to, e.from, boldEdge*1.3, edgeHead, paint.FaultInk)
		g.Fill(paint.Dashed(e.from, e.to, boldEdge*0.6, 16, 0.5), paint.White)
	case addEdge:
		arrow(g.Canvas, e.from, e.to, boldEdge, edgeHead, paint.AddInk)
	}
}

// repeatHead brings an arrowhead back over the next arrow, which leaves the same node.
func (g graph) repeatHead(e edge) {
	switch e.role {
	case searchEdge:
		g.Rimmed(paint.MarkInk, paint.Arrowhead(e.from, e.to, edgeHead))
	case returnEdge:
		g.Rimmed(paint.BombInk, paint.Arrowhead(e.to, e.from, edgeHead))
	case outEdge:
		g.Rimmed(paint.FaultInk, paint.Arrowhead(e.to, e.from, edgeHead))
	case addEdge:
		g.Rimmed(paint.AddInk, paint.Arrowhead(e.from, e.to, edgeHead))
	}
}

func (e edge) label(font paint.Font) label {
	switch e.role {
	case markedEdge, searchEdge:
		return label{e.text, font, paint.White, paint.MarkInk, paint.MarkInk}
	case matchedEdge, returnEdge:
		return label{e.text, font, paint.BombInk, paint.White, paint.White}
	case faultyEdge, outEdge:
		return label{e.text, font, paint.White, paint.FaultInk, paint.FaultInk}
	case addEdge:
		return label{e.text, font, paint.AddInk, paint.White, paint.White}
	}
	return label{e.text, font, paint.Paper, paint.Paper, paint.HardInk}
}

// labelEdges names the edges that matter, each where it is clearest of the others.
func (g graph) labelEdges(edges []edge) {
	font := paint.Font(max(17, g.radius*0.8))
	var taken []paint.Shape
	for i, e := range slices.Backward(edges) {
		if e.role == plainEdge {
			break
		}
		l := e.label(font)
		at := clearestSpot(edges, i, l.half(), taken)
		l.draw(g.Canvas, at)
		taken = append(taken, l.box(at))
	}
}

// clearestSpot tries places along an edge, from its middle outwards. Keeping
// off other labels counts most, then off bold edges, then off thin ones.
func clearestSpot(edges []edge, own int, half paint.Point, labels []paint.Shape) paint.Point {
	const tries = 25
	e := edges[own]
	var spots [tries]paint.Point
	var costs [tries]float64
	for n := range spots {
		offset := 0.025 * float64((n+1)/2)
		spots[n] = e.from.Add(e.to.Sub(e.from).Mul(0.5 + offset*float64(n%2*2-1)))
		costs[n] = offset
	}
	avoid := func(s paint.Shape, weight float64) {
		for n, at := range spots {
			costs[n] += weight * math.Max(0, half.Len()-s.Distance(at))
		}
	}
	for _, box := range labels {
		avoid(box, 20)
	}
	for i, other := range edges {
		if line := paint.Line(other.from, other.to, boldEdge); other.role == plainEdge {
			avoid(line, 0.03)
		} else if i != own {
			avoid(line, 1)
		}
	}
	return spots[slices.Index(costs[:], slices.Min(costs[:]))]
}
