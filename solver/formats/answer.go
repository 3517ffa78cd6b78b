package formats

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/reduction"
)

type answerStyle uint8

const (
	numberOnly answerStyle = iota
	pairList               // the count, then "left right"
	namedPairs             // the count, then "Ann - tea"
	lineList               // "2 r1 c3"
	everyRow               // Yes if every row is matched, or No
	everyCell              // YES if every free cell is tiled, or NO
	tileGrid               // the count, then the grid with >< and v over ^
	pathList               // a path a line, then the count
	cellList               // the total, then "row column"
	columnList             // the total, then each row's column on one line
)

// WriteAnswer solves a case of f's problem, and writes just what f's judge accepts.
func (f Format) WriteAnswer(ctx context.Context, w io.Writer, in reduce.Instance) error {
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	var err error
	if a, ok := in.(*reduce.Assignment); ok {
		err = f.writeAssignment(ctx, out, a)
	} else {
		err = f.writeMatching(ctx, out, in.(reduce.Reducible))
	}
	if err != nil || out == w { // the caller's own buffer is the caller's to flush
		return err
	}
	return out.Flush()
}

func writeLine[N int | int32 | int64](out *bufio.Writer, offset int, numbers ...N) {
	_, _ = out.Write(appendLine(out.AvailableBuffer(), offset, numbers...))
}

func (f Format) writeAssignment(ctx context.Context, out *bufio.Writer, a *reduce.Assignment) error {
	best, err := a.Assign(ctx)
	if err != nil {
		return err
	}
	writeLine(out, 0, best.Total)
	first, _ := f.firsts(a.Size)
	if f.answer == columnList {
		writeLine(out, first, best.Columns...)
	}
	for row := 0; f.answer == cellList && row < a.Size; row++ {
		writeLine(out, first, int32(row), best.Columns[row])
	}
	return nil
}

func (f Format) writeMatching(ctx context.Context, out *bufio.Writer, in reduce.Reducible) error {
	s, err := reduction.Solve(ctx, in)
	if err != nil {
		return err
	}
	count := s.Count()
	lefts, rights := s.Size()
	switch f.answer {
	case pairList:
		writeLine(out, 0, count)
		left, right := f.firsts(lefts)
		for e := range s.Pairs() {
			writeLine(out, 0, int(e.Left)+left, int(e.Right)+right)
		}
	case namedPairs:
		writeLine(out, 0, count)
		g := in.(*reduce.Graph)
		for e := range s.Pairs() {
			fmt.Fprintln(out, g.Left.Name(e.Left), "-", g.Right.Name(e.Right))
		}
	case lineList:
		return writeLines(ctx, out, s)
	case everyRow:
		fmt.Fprintln(out, verdict(count == lefts, "Yes", "No"))
	case everyCell:
		fmt.Fprintln(out, verdict(2*count == lefts+rights, "YES", "NO"))
	case tileGrid:
		writeLine(out, 0, count)
		f.writeTiles(out, in.(*reduce.Dominoes), s)
	case pathList:
		paths, err := in.(*reduce.Paths).Paths(ctx, s.Matching)
		if err != nil {
			return err
		}
		for _, path := range paths {
			writeLine(out, 1, path...)
		}
		writeLine(out, 0, len(paths))
	default:
		writeLine(out, 0, in.Answer(count))
	}
	return nil
}

func verdict(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}

func writeLines(ctx context.Context, out *bufio.Writer, s reduce.Solution) error {
	cover, err := s.Cover(ctx)
	if err != nil {
		return err
	}
	rows, cols := s.Size()
	fmt.Fprint(out, s.Count())
	for row := range int32(rows) {
		if cover.HasLeft(row) {
			fmt.Fprintf(out, " r%d", row+1)
		}
	}
	for col := range int32(cols) {
		if cover.HasRight(col) {
			fmt.Fprintf(out, " c%d", col+1)
		}
	}
	return out.WriteByte('\n')
}

func (f Format) writeTiles(out *bufio.Writer, d *reduce.Dominoes, s reduce.Solution) {
	cells := f.cells(shape(d))
	for _, tile := range d.Pairs(s) {
		row, col := min(tile[0].Row, tile[1].Row), min(tile[0].Col, tile[1].Col)
		if tile[0].Row == tile[1].Row {
			cells[row][col], cells[row][col+1] = '>', '<'
		} else {
			cells[row][col], cells[row+1][col] = 'v', '^'
		}
	}
	for _, row := range cells {
		fmt.Fprintf(out, "%s\n", row)
	}
}
