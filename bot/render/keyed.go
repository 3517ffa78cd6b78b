package render

// The grids here say in text what a picture shows, for places that may show no pictures.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver"
)

// KeyedGrid is Grid with the scene's Classes, Marks and Moves, and under it a line
// for each symbol that it adds. A cell that is both marked and moved shows its move.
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
	var key strings.Builder
	for _, line := range []string{"A always a bomb", "S sometimes a bomb", "N never a bomb", "+ bomb added", "- bomb pushed out", "? " + marksMeaning(s)} {
		if slices.Contains(cells, line[0]) {
			key.WriteString("\n" + line)
		}
	}
	grid := gridShapeOf(b).text(cells)
	if key.Len() == 0 {
		return grid
	}
	return grid + "\n" + key.String()
}

// SegmentsGrid is Segments as text: the board twice, with each empty cell showing
// the number of its row segment, and then of its column segment.
func SegmentsGrid(b *solver.Board) string {
	var panels []string
	for dir, side := range sides {
		segments := b.Segments(solver.Dir(dir))
		cells := strings.Split(string(b.Cells()), "")
		for number, s := range segments {
			for i := range s.Length {
				if p := s.Cell(i); b.At(p) == solver.Empty {
					cells[p.Row*b.Cols()+p.Col] = strconv.Itoa(number + 1)
				}
			}
		}
		margin, width := len(rowName(b.Rows()-1)), max(len(strconv.Itoa(len(segments))), len(solver.ColumnName(b.Cols()-1)))
		var out strings.Builder
		fmt.Fprintf(&out, "%s (1 is %s)\n%*s", side.title, side.name(0), margin, "")
		for col := range b.Cols() {
			fmt.Fprintf(&out, " %*s", width, solver.ColumnName(col))
		}
		for i, cell := range cells {
			if i%b.Cols() == 0 {
				fmt.Fprintf(&out, "\n%*s", margin, rowName(i/b.Cols()))
			}
			fmt.Fprintf(&out, " %*s", width, cell)
		}
		panels = append(panels, out.String())
	}
	return strings.Join(panels, "\n\n")
}
