package stories

import (
	"context"
	"io"
	"iter"

	"github.com/bombgrid/bombgrid/solver/flow"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Grid asks for the greatest sum of cells of which no two share a side. Coloured as a chessboard, it is
// a network: the source gives each black cell its number, which may flow on to its white neighbours, and each white
// cell gives the sink its number. A minimum cut is the cheapest set of cells to leave out.
//
// Why nothing is better: each unit of flow passes through two neighbours, of which one must be left out.
type Grid struct {
	Rows, Cols int
	Numbers    []int64 // in reading order
}

// Weight implements problem.Instance.
func (g *Grid) Weight() int { return len(g.Numbers) }

func (g *Grid) checkLimits(l problem.Limits) error { return l.CheckField(g.Rows, g.Cols) }

func (g *Grid) isBlack(cell int) bool { return (cell/g.Cols+cell%g.Cols)%2 == 0 }

// choice has a cell's row and column, and cell undoes it.
func (g *Grid) choice(cell int) problem.Choice {
	return problem.Choice{A: int32(cell / g.Cols), B: int32(cell % g.Cols)}
}

func (g *Grid) cell(c problem.Choice) int { return int(c.A)*g.Cols + int(c.B) }

// neighbours come in reading order.
func (g *Grid) neighbours(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, step := range [...][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			row, col := cell/g.Cols+step[0], cell%g.Cols+step[1]
			if row >= 0 && row < g.Rows && col >= 0 && col < g.Cols && !yield(row*g.Cols+col) {
				return
			}
		}
	}
}

// network has the cells in reading order, the source and the sink, and its arcs in order. An arc
// between neighbours has room for more than can reach it, so no minimum cut has it.
func (g *Grid) network() flow.Network {
	cells := len(g.Numbers)
	n := flow.Network{Vertices: cells + 2, Source: int32(cells), Sink: int32(cells + 1), Arcs: make([]flow.Arc, 0, 3*cells)}
	var fromSource []flow.Arc
	for cell, number := range g.Numbers {
		if !g.isBlack(cell) {
			n.Arcs = append(n.Arcs, flow.Arc{From: int32(cell), To: n.Sink, Capacity: number})
			continue
		}
		fromSource = append(fromSource, flow.Arc{From: n.Source, To: int32(cell), Capacity: number})
		for white := range g.neighbours(cell) {
			n.Arcs = append(n.Arcs, flow.Arc{From: int32(cell), To: int32(white), Capacity: min(number, g.Numbers[white]) + 1})
		}
	}
	n.Arcs = append(n.Arcs, fromSource...)
	return n
}

type gridSolution struct {
	maximum
	of *Grid
}

// Solve implements problem.Instance.
func (g *Grid) Solve(ctx context.Context) (problem.Solution, error) { return g.solve(ctx) }

func (g *Grid) solve(ctx context.Context) (gridSolution, error) {
	best, err := maximise(ctx, g.network())
	return gridSolution{best, g}, err
}

func (s gridSolution) Value() int64 { return sum(s.of.Numbers) - s.maximum.Value() }

// taken are the cells whose own arcs are not cut, but for those that add nothing.
func (s gridSolution) taken() (a problem.Answer) {
	side := s.sourceSide()
	for cell, number := range s.of.Numbers {
		if side[cell] == s.of.isBlack(cell) && number > 0 {
			a = append(a, s.of.choice(cell))
		}
	}
	return a
}

func (s gridSolution) Answer(context.Context) (problem.Answer, error) { return s.taken(), nil }

func (s gridSolution) WriteJSON(_ context.Context, w io.Writer) error {
	return problem.WriteJSON(w, struct {
		flowJSON
		Sum   int64      `json:"sum"`
		Cells [][2]int32 `json:"cells"`
	}{s.json(), s.Value(), pairsJSON(s.taken())})
}
