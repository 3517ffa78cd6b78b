package table

import (
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
)

// unwrap tells whether the body starts with its size, as a judge's matrix does, and then
// cuts the numbers after it into rows, however they were wrapped over lines.
func (r *reader) unwrap(top int) (bool, error) {
	first := r.body[top]
	filled, _ := r.fill(first)
	if filled > 2 || r.left > 0 || r.o.Heading == no || r.layout == literal || top+1 == len(r.body) {
		return false, nil
	}
	rows, _ := strconv.Atoi(r.cell(first, 0))
	columns, _ := strconv.Atoi(r.cell(first, filled-1))
	if min(rows, columns) < 1 || max(rows, columns) > r.limits.Bytes {
		return false, nil
	}
	rest := r.body[top+1:]
	cells, even := 0, true
	for _, row := range rest {
		if !isValue(r.cell(row, 0)) {
			return false, nil
		}
		cells, even = cells+int(row.size), even && (int(row.size) == columns || r.padded && int(row.size) < columns)
	}
	switch isPair := filled == 2 && r.width == 2; {
	case isPair && (r.o.AsGraph || cells != rows*columns || min(rows, columns) == 1):
		return false, nil
	case isPair && r.o.Heading == "":
		return false, r.askHeading(first)
	case cells != rows*columns && (!even || len(rest) != rows):
		if int(first.size) < r.width && !r.padded {
			return false, fault(first.line, "table.wrong_size", message.Count(rows), message.Count(columns), message.Count(cells))
		}
		return false, nil
	case max(rows, columns) > r.limits.Names:
		return false, r.limits.manyNames()
	case !even && cells > r.limits.Pairs:
		return false, r.limits.manyPairs()
	}
	r.skip(r.body[:top])
	r.o.Heading, r.width, r.body = no, columns, rest
	if !even {
		r.body = nil
		var next []string
		for _, line := range rest {
			for _, cell := range r.cells(line) {
				if next = append(next, cell); len(next) == columns {
					r.body, next = append(r.body, r.rewritten(line, next)), next[:0]
				}
			}
		}
	}
	return true, r.err
}
