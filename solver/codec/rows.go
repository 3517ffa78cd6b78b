package codec

import (
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/solver/matching"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Table reads rows of so many numbers, such as costs or "u v capacity". A row is valid until take returns.
// If take gives a message, it is said of the row's line.
func (r *Reader) Table(rows, cols int, take func(row []int64) error) error {
	return r.inBulk(rows, cols, take, func(row int, into []int64) error { return r.numberRow(row, rows, into, take) })
}

// inBulk reads a row with care, then all the plain lines that follow it at speed, and so on.
func (r *Reader) inBulk(rows, cols int, take func(row []int64) error, withCare func(row int, into []int64) error) error {
	batch := make([]int64, min(rows, 1+plainBatch/max(cols, 1))*cols)
	for row := 0; row < rows; {
		if err := withCare(row, batch[:cols]); err != nil {
			return err
		}
		for row++; row < rows && r.atOwnLine(); {
			count, first := r.scanner.Bulk(func(text []byte) (lines, size int) {
				return plainRows(text, batch[:min(len(batch), (rows-row)*cols)], cols)
			})
			if count == 0 {
				break
			}
			for i := range count {
				r.line = first + i
				if err := take(batch[i*cols:][:cols]); err != nil {
					return r.ofLine(err)
				}
			}
			row, r.records, r.ownLines = row+count, r.records+count, r.ownLines+count
		}
	}
	return nil
}

// Room makes room for one more in a list whose length a header announces.
// It trusts that count only once the first few thousand have come.
func Room[E any](list []E, announced int) []E {
	if len(list) == cap(list) && len(list) >= 2000 {
		return append(make([]E, 0, announced), list...)
	}
	return list
}

// plainBatch is about how many numbers Table reads ahead, where the lines need no cleaning.
const plainBatch = 2048

// atOwnLine tells whether the next record starts a line, as all before it did.
func (r *Reader) atOwnLine() bool {
	return len(r.rest) == 0 && r.records == r.ownLines && r.ctx.Err() == nil
}

// Rows is Table for rows whose lengths differ.
func (r *Reader) Rows(rows int, length func(row int) int, take func(row []int64) error) error {
	var numbers []int64
	for row := range rows {
		numbers = slices.Grow(numbers[:0], length(row))[:length(row)]
		if err := r.numberRow(row, rows, numbers, take); err != nil {
			return err
		}
	}
	return nil
}

// numberRow reads one row with care.
func (r *Reader) numberRow(row, rows int, into []int64, take func(row []int64) error) error {
	return r.oneRow(row, rows, len(into), "formats.row_numbers", func(int) error {
		if err := r.numbers(into); err != nil {
			return err
		}
		return r.ofLine(take(into))
	})
}

// ofLine says a message of the current line, and leaves any other error as it is.
func (r *Reader) ofLine(err error) error {
	if why, ok := errors.AsType[message.Message](err); ok {
		return atLine(r.line, why)
	}
	return err
}

// Lists reads, for each left vertex, a count and then that many right vertices, which count from 1.
func (r *Reader) Lists(lefts, rights int) ([]matching.Edge, error) {
	list := &edgeList{left: Span{1, lefts}, right: Span{1, rights}, most: r.Limits.Edges}
	err := r.eachRow(lefts, rights, "formats.row_list", func(row int) error {
		var count [1]int64
		err := r.numbers(count[:])
		if count[0] < 0 {
			return errShort
		}
		for i := int64(0); i < count[0] && err == nil; i++ {
			var right int64
			if right, err = r.take(); err == nil && (right < 1 || right > int64(rights)) {
				err = Fault(r.line, "formats.neighbour_range", right, rights)
			} else if err == nil {
				err = list.add(r.line, int64(row+1), right)
			}
		}
		return err
	})
	return list.edges, err
}

// Grid reads rows of the format's two Symbols, and gives each cell that holds the second as its row and column.
// Spaced tells whether the judge puts spaces between them.
func (r *Reader) Grid(rows, cols int, spaced bool) (cells []matching.Edge, _ error) {
	err := r.eachRow(rows, cols, "formats.row_cells", func(row int) error {
		return r.row(cols, spaced, func(column int) { cells = append(cells, matching.Edge{Left: int32(row), Right: int32(column)}) })
	})
	return cells, err
}

// row reads one record of that many symbols, spaced or not, and calls set for each that is the second symbol.
func (r *Reader) row(width int, spaced bool, set func(column int)) error {
	if err := r.begin(); err != nil {
		return err
	}
	column := 0
	for column < width && len(r.rest) > 0 {
		word := firstWord(r.rest)
		if r.Strictness == problem.Strict && (spaced && len(word) > 1 || !spaced && len(word) < width) {
			return errShort
		}
		for i, b := range word {
			if b != r.symbols[0] && b != r.symbols[1] {
				stray := []rune(paste.Shown(word[i:]))[0]
				return Fault(r.line, "formats.stray", string(stray), r.symbols[:1], r.symbols[1:])
			} else if b == r.symbols[1] && column < width {
				set(column)
			}
			column++
		}
		r.rest = trimGaps(r.rest[len(word):])
	}
	if column != width {
		return errShort
	}
	return nil
}

// eachRow reads the rows that a header announces.
func (r *Reader) eachRow(rows, length int, misfit string, read func(row int) error) error {
	for row := range rows {
		if err := r.oneRow(row, rows, length, misfit, read); err != nil {
			return err
		}
	}
	return nil
}

// oneRow words a row of the wrong length as misfit says.
func (r *Reader) oneRow(row, rows, length int, misfit string, read func(row int) error) error {
	ownLine := r.load() && r.fresh
	switch err := read(row); {
	case errors.Is(err, errEnded):
		return Fault(r.headerLine, "formats.few_rows", message.Count(rows), message.Count(row))
	case errors.Is(err, errShort), err == nil && ownLine && len(r.rest) > 0:
		return Fault(r.line, misfit, length, row+1)
	default:
		return err
	}
}
