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
	return r.inBulk(rows, cols, take, func(i int, row []int64) error {
		for c := range row {
			var err error
			if c == 0 || len(r.rest) == 0 {
				err = r.begin()
			}
			if errors.Is(err, errEnded) && c == 0 {
				return Fault(r.headerLine, "formats.few_rows", message.Count(rows), message.Count(i))
			} else if errors.Is(err, errEnded) {
				return Fault(r.line, "formats.row_numbers", cols, i+1)
			} else if err != nil {
				return err
			}
			if row[c], err = r.take(); err != nil {
				return err
			}
		}
		return r.ofLine(take(row))
	})
}
