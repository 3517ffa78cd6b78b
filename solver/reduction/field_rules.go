package reduction

import (
	"bytes"
	"regexp"
	"sync"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/idcode"
)

// What the problems on a field share beyond its graph.

// Weight implements problem.Instance.
func (f Field) Weight() int { return len(f.Blocked) }

// SizeText describes the field in a sentence.
func (f Field) SizeText() message.Message { return message.New("reduction.field", f.Rows, f.Cols) }

// Index undoes Cell.
func (f Field) Index(p grid.Pos) int32 { return int32(p.Row*f.Cols + p.Col) }

// VertexNames calls each vertex of the field's graph by its cell.
func (f Field) VertexNames(g *Graph) func(onLeft bool, v int32) string {
	return func(onLeft bool, v int32) string {
		if onLeft {
			return f.Cell(g.LeftCells[v]).String()
		}
		return f.Cell(g.RightCells[v]).String()
	}
}

var oneCell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\([^)]*\)|\pL+ ?\d+|[\pL\d]+`) })

// ParseFree reads free cells as their indexes, in order and with any repeats.
func (f Field) ParseFree(text string) (cells []int32, _ error) {
	for _, word := range oneCell().FindAllString(width.Fold.String(text), -1) {
		found, err := grid.ParseCells(word, f.Rows, f.Cols)
		if err != nil {
			return nil, err
		}
		for _, p := range found {
			if !f.Free(p) {
				return nil, message.New("reduction.blocked", p)
			}
			cells = append(cells, f.Index(p))
		}
	}
	return cells, nil
}

// CellChoices is Playable's Choices for rules that have one for each free cell, named after it.
func (f Field) CellChoices(choice func(cell int32) problem.Choice) (groups []problem.Answer, layout [][]string) {
	groups, layout = make([]problem.Answer, f.Rows), make([][]string, f.Rows)
	for i, blocked := range f.Blocked {
		if cell, row := int32(i), i/f.Cols; blocked {
			layout[row] = append(layout[row], "#")
		} else {
			groups[row], layout[row] = append(groups[row], choice(cell)), append(layout[row], f.Cell(cell).String())
		}
	}
	return groups, layout
}

// Pattern is for finding the field's near copies.
func (f Field) Pattern() *grid.Pattern {
	return grid.NewPattern(f.Rows, f.Cols, '.', func() []byte {
		cells := bytes.Repeat([]byte{'.'}, len(f.Blocked))
		for i, blocked := range f.Blocked {
			if blocked {
				cells[i] = '#'
			}
		}
		return cells
	})
}

// PutField writes a field into an id.
func PutField(b *idcode.Bits, f Field) {
	b.PutNumber(f.Rows)
	b.PutNumber(f.Cols)
	for _, blocked := range f.Blocked {
		b.PutFlag(blocked)
	}
}

// ReadField undoes PutField.
func ReadField(b *idcode.Bits) Field {
	f := Field{Rows: b.Number(), Cols: b.Number()}
	if b.Require(f.Rows > 0 && f.Cols > 0) && b.Holds(f.Rows, f.Cols) {
		f.Blocked = make([]bool, f.Rows*f.Cols)
	}
	for i := range f.Blocked {
		f.Blocked[i] = b.Flag()
	}
	return f
}

// CellJSON is [row, column], from 1.
type CellJSON [2]int

// CellsJSON gives cells as JSON has them.
func CellsJSON(list []grid.Pos) []CellJSON {
	out := make([]CellJSON, len(list))
	for i, p := range list {
		out[i] = CellJSON{p.Row + 1, p.Col + 1}
	}
	return out
}

// PairsJSON gives the cells of each matched edge as JSON has them.
func (f Field) PairsJSON(s Solution) [][2]CellJSON {
	out := make([][2]CellJSON, 0, s.Count())
	for _, pair := range f.Pairs(s) {
		out = append(out, [2]CellJSON(CellsJSON(pair[:])))
	}
	return out
}
