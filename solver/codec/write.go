package codec

import (
	"bufio"
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
)

// Text gives what write writes.
func Text(write func(*bufio.Writer)) string {
	var text strings.Builder
	w := bufio.NewWriter(&text)
	write(w)
	_ = w.Flush() // a Builder never fails
	return text.String()
}

// Line writes a line of numbers. A bufio.Writer keeps its first error for Flush.
func Line[N int | int32 | int64](w *bufio.Writer, numbers ...N) { LineFrom(w, 0, numbers...) }

// LineFrom is Line for indexes, of which 0 is written as first.
func LineFrom[N int | int32 | int64](w *bufio.Writer, first int, indexes ...N) {
	line := w.AvailableBuffer()
	for i, n := range indexes {
		if i > 0 {
			line = append(line, ' ')
		}
		line = appendNumber(line, int64(n)+int64(first))
	}
	_, _ = w.Write(append(line, '\n'))
}

// WritePairs writes a line for each pair, with its two ends counted from those numbers.
func WritePairs(w *bufio.Writer, pairs []matching.Edge, firstLeft, firstRight int) {
	WriteEachPair(w, slices.Values(pairs), firstLeft, firstRight)
}

// WriteEachPair is WritePairs with no list. It hands w many lines at once.
func WriteEachPair(w *bufio.Writer, pairs iter.Seq[matching.Edge], firstLeft, firstRight int) {
	lines := w.AvailableBuffer()
	for e := range pairs {
		lines = append(appendNumber(lines, int64(e.Left)+int64(firstLeft)), ' ')
		lines = append(appendNumber(lines, int64(e.Right)+int64(firstRight)), '\n')
		if cap(lines)-len(lines) < plainLine {
			_, _ = w.Write(lines)
			lines = w.AvailableBuffer()
		}
	}
	_, _ = w.Write(lines)
}

// DrawGrid gives rows of the first symbol, with the second in those cells.
func DrawGrid(rows, cols int, symbols string, cells []matching.Edge) [][]byte {
	drawn := make([][]byte, rows)
	for row := range drawn {
		drawn[row] = slices.Repeat([]byte{symbols[0]}, cols)
	}
	for _, cell := range cells {
		drawn[cell.Left][cell.Right] = symbols[1]
	}
	return drawn
}

// WriteGrid writes a line for each row, with or without spaces between its symbols.
func WriteGrid(w *bufio.Writer, rows [][]byte, spaced bool) {
	for _, row := range rows {
		if spaced {
			row = bytes.Join(bytes.Split(row, nil), []byte(" "))
		}
		fmt.Fprintf(w, "%s\n", row)
	}
}
