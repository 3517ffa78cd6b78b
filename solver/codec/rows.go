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
	return r.Rows(rows, always(cols), take)
}

// Rows is Table for rows whose lengths differ.
func (r *Reader) Rows(rows int, length func(row int) int, take func(row []int64) error) error {
	var row []int64
	return r.eachRow(rows, length, "formats.row_numbers", func(i int) error {
		row = slices.Grow(row[:0], length(i))[:length(i)]
		if err := r.numbers(row); err != nil {
			return err
		}
		err := take(row)
		if why, ok := errors.AsType[message.Message](err); ok {
			return atLine(r.line, why)
		}
		return err
	})
}

// Lists reads, for each left vertex, a count and then that many right vertices, which count from 1.
func (r *Reader) Lists(lefts, rights int) ([]matching.Edge, error) {
	list := &edgeList{left: Span{1, lefts}, right: Span{1, rights}, most: r.Limits.Edges}
	err := r.eachRow(lefts, always(rights), "formats.row_list", func(row int) error {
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
	err := r.eachRow(rows, always(cols), "formats.row_cells", func(row int) error {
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

// eachRow reads the rows that a header announces, and words a row of the wrong length as misfit says.
func (r *Reader) eachRow(rows int, length func(row int) int, misfit string, read func(row int) error) error {
	for row := range rows {
		ownLine := r.load() && r.fresh
		switch err := read(row); {
		case errors.Is(err, errEnded):
			return Fault(r.headerLine, "formats.few_rows", message.Count(rows), message.Count(row))
		case errors.Is(err, errShort), err == nil && ownLine && len(r.rest) > 0:
			return Fault(r.line, misfit, length(row), row+1)
		case err != nil:
			return err
		}
	}
	return nil
}

func always(length int) func(int) int { return func(int) int { return length } }
