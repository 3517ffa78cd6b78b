package render

// The grids here say in text what a picture shows, for places that may show no pictures.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver"
)

// KeyedGrid is Grid with the scene's Classes, Marks and Moves. A cell shows its class
// as A, S or N, a mark as ?, and a bomb added or pushed out as + or -. A move hides a mark.
func KeyedGrid(s Scene) string {
	b := s.Board
	cells := bombCells(b, slices.Values(s.Bombs))
	put := func(p solver.Pos, symbol byte) {
		if b.At(p) == solver.Empty {
			cells[p.Row*b.Cols()+p.Col] = symbol
		}
	}
	for i, class := range s.Classes {
		put(solver.Pos{Row: i / b.Cols(), Col: i % b.Cols()}, [...]byte{solver.Always: 'A', solver.Sometimes: 'S', solver.Never: 'N'}[class])
	}
	for _, p := range s.Marks {
		put(p, '?')
	}
	for _, m := range s.Moves {
		if put(m.Add, '+'); m.Pushes {
			put(m.Out, '-')
		}
	}
	return gridShapeOf(b).text(cells)
}

// SegmentsGrid is one panel of Segments as text: each empty cell shows the name
// of its segment in that direction.
func SegmentsGrid(b *solver.Board, dir solver.Dir) string {
	segments := b.Segments(dir)
	cells := strings.Split(string(b.Cells()), "")
	width := len(solver.ColumnName(b.Cols() - 1))
	for _, s := range segments {
		width = max(width, len(s.String()))
		for i := range s.Length {
			if p := s.Cell(i); b.At(p) == solver.Empty {
				cells[p.Row*b.Cols()+p.Col] = s.String()
			}
		}
	}
	margin := len(rowName(b.Rows() - 1))
	var out strings.Builder
	out.WriteString(strings.Repeat(" ", margin))
	for col := range b.Cols() {
		fmt.Fprintf(&out, " %*s", width, solver.ColumnName(col))
	}
	for i, cell := range cells {
		if i%b.Cols() == 0 {
			fmt.Fprintf(&out, "\n%*s", margin, rowName(i/b.Cols()))
		}
		fmt.Fprintf(&out, " %*s", width, cell)
	}
	return out.String()
}
