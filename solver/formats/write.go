package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Input writes cases as f's judge would, in its numbering; Read undoes it. They must be of
// f's problem, and square if Bounds says so. Where the judge takes one case, several
// are written as so many inputs, with a blank line between. A Matrix may stand for a field,
// with the blocked cells marked, so as to list them in any order or twice.
func (f Format) Input(cases ...reduce.Instance) string {
	var w strings.Builder
	if f.cases == counted {
		fmt.Fprintln(&w, len(cases))
	}
	for i, in := range cases {
		if f.body == names && len(cases) > 1 {
			w.WriteString("```\n" + f.Input(in) + "```\n")
			continue
		} else if i > 0 && f.cases == oneCase {
			w.WriteString("\n")
		}
		f.writeCase(&w, in)
	}
	if f.closer != "" {
		w.WriteString(f.closer + "\n")
	}
	return w.String()
}

// shape gives an instance's sides, and its edges, arcs, or marked or blocked cells.
func shape(in reduce.Instance) (rows, cols int, pairs []matching.Edge) {
	var field reduce.Field
	switch in := in.(type) {
	case *reduce.Graph:
		return in.Left.Size, in.Right.Size, in.Edges
	case *reduce.Matrix:
		return in.Rows, in.Cols, in.Marked
	case *reduce.Paths:
		return in.Vertices, in.Vertices, in.Arcs
	case *reduce.Assignment:
		return in.Size, in.Size, nil
	case *reduce.Dominoes:
		field = in.Field
	case *reduce.Knights:
		field = in.Field
	}
	for i, blocked := range field.Blocked {
		if blocked {
			pairs = append(pairs, matching.Edge{Left: int32(i / field.Cols), Right: int32(i % field.Cols)})
		}
	}
	return field.Rows, field.Cols, pairs
}

func (f Format) writeCase(w *strings.Builder, in reduce.Instance) {
	if f.body == names {
		writeNames(w, in.(*reduce.Graph))
		return
	}
	rows, cols, pairs := shape(in)
	meaning := [...]int{'r': rows, 'c': cols, 'n': rows, 't': rows + cols, 'k': len(pairs)}
	for letters := range strings.SplitSeq(f.header, "/") {
		var numbers []int
		for _, letter := range letters {
			numbers = append(numbers, meaning[letter])
		}
		w.Write(appendLine(nil, 0, numbers...))
	}
	switch f.body {
	case countedPairs, endedPairs:
		left, right := f.firsts(rows)
		var line []byte
		for _, e := range pairs {
			a, b := int(e.Left)+left, int(e.Right)+right
			if f.ColumnFirst {
				a, b = b, a
			}
			line = appendLine(line[:0], 0, a, b)
			w.Write(line)
		}
		if f.body == endedPairs {
			w.WriteString("-1 -1\n")
		}
	case lists:
		for _, rights := range neighbours(rows, pairs) {
			w.Write(appendLine(nil, 1, slices.Insert(rights, 0, int32(len(rights)-1))...))
		}
	case costs:
		for row := range slices.Chunk(in.(*reduce.Assignment).Costs, max(cols, 1)) {
			w.Write(appendLine(nil, 0, row...))
		}
	default:
		for _, row := range f.cells(rows, cols, pairs) {
			if f.body == spacedGrid {
				row = []byte(strings.Join(strings.Split(string(row), ""), " "))
			}
			w.WriteString(string(row) + "\n")
		}
	}
}

// cells draws a grid in f's symbols.
func (f Format) cells(rows, cols int, set []matching.Edge) [][]byte {
	cells := make([][]byte, rows)
	for row := range cells {
		cells[row] = slices.Repeat([]byte{f.symbols[0]}, cols)
	}
	for _, cell := range set {
		cells[cell.Left][cell.Right] = f.symbols[1]
	}
	return cells
}

func neighbours(lefts int, edges []matching.Edge) [][]int32 {
	rights := make([][]int32, lefts)
	for _, e := range edges {
		rights[e.Left] = append(rights[e.Left], e.Right)
	}
	return rights
}

// appendLine appends a line of numbers, each raised by offset.
func appendLine[N int | int32 | int64](line []byte, offset int, numbers ...N) []byte {
	for i, n := range numbers {
		if i > 0 {
			line = append(line, ' ')
		}
		line = strconv.AppendInt(line, int64(n)+int64(offset), 10)
	}
	return append(line, '\n')
}
