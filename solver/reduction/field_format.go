package reduction

import (
	"bufio"
	"cmp"

	"github.com/bombgrid/bombgrid/solver/codec"
)

// AdmitField holds a header to the limits.
func AdmitField(r *codec.Reader, rows, cols, blocked int) error {
	limit := cmp.Or(r.Limits.CheckField(rows, cols), r.Limits.CheckGraph(max(rows, cols), blocked))
	return cmp.Or(r.AtLeast(1, rows, cols), r.AtLeast(0, blocked), r.Admit(limit, rows*cols))
}

// ReadBlockedCells reads the field that a header announced, as so many lines of "row column".
func ReadBlockedCells(r *codec.Reader, rows, cols, count int) (Field, error) {
	if err := AdmitField(r, rows, cols, count); err != nil {
		return Field{}, err
	}
	cells, err := r.Pairs(count, codec.FromOne(rows), codec.FromOne(cols))
	if err != nil {
		return Field{}, err
	}
	return NewField(rows, cols, cells), nil
}

// ReadGrid reads the field that a header announced, as rows of symbols.
func ReadGrid(r *codec.Reader, rows, cols int) (Field, error) {
	if err := AdmitField(r, rows, cols, 0); err != nil {
		return Field{}, err
	}
	cells, err := r.Grid(rows, cols, false)
	if err != nil {
		return Field{}, err
	}
	f := NewField(rows, cols, cells)
	f.listed = nil // they are in reading order, and need no memory
	return f, nil
}

// WriteBlockedCells writes a header of the sides and the count of blocked cells, and then those.
func (f Field) WriteBlockedCells(w *bufio.Writer, sides ...int) {
	cells := f.BlockedCells()
	codec.Line(w, append(sides, len(cells))...)
	codec.WritePairs(w, cells, 1, 1)
}

// WriteGrid writes a header of the sides, and then rows of the two symbols.
func (f Field) WriteGrid(w *bufio.Writer, symbols string, sides ...int) {
	codec.Line(w, sides...)
	codec.WriteGrid(w, f.Draw(symbols), false)
}

// Draw gives rows of the first symbol for a free cell, and the second for a blocked one.
func (f Field) Draw(symbols string) [][]byte {
	return codec.DrawGrid(f.Rows, f.Cols, symbols, f.BlockedCells())
}
