package codec

import (
	"errors"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Matrix is Table for rows that may be wrapped over lines, as scanf allows. A format that is only being tried
// must still have each row on one line, or any numbers of the right count would fit it.
func (r *Reader) Matrix(rows, cols int, take func(row []int64) error) error {
	if r.Strictness != problem.Named {
		return r.Table(rows, cols, take)
	}
	// If the count is wrong though there is a line for each row, the fault is in the first row that did not fill one line.
	var uneven error
	linesBefore, ended := r.ownLines, false
	err := r.inBulk(rows, cols, take, func(i int, row []int64) error {
		start := 0
		for c := range row {
			var err error
			if c == 0 || len(r.rest) == 0 {
				err = r.begin()
			}
			if ended = errors.Is(err, errEnded); ended && c == 0 {
				return Fault(r.headerLine, "formats.few_rows", message.Count(rows), message.Count(i))
			} else if ended {
				return Fault(r.line, "formats.row_numbers", cols, i+1)
			} else if err != nil {
				return err
			}
			if c == 0 {
				start = r.line
			}
			if row[c], err = r.take(); err != nil {
				return err
			}
		}
		if uneven == nil && (r.line != start || len(r.rest) > 0) {
			uneven = Fault(start, "formats.row_numbers", cols, i+1)
		}
		return r.ofLine(take(row))
	})
	if uneven != nil && r.ownLines-linesBefore == rows && (ended || err == nil && len(r.rest) > 0) {
		return uneven
	}
	return err
}
