package bombs

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// crossing gives the row segment and the column segment of a cell.
func crossing(b *board.Board, p board.Pos) []board.Segment {
	row, _ := b.SegmentAt(p, board.Across)
	col, _ := b.SegmentAt(p, board.Down)
	return []board.Segment{row, col}
}

func emptyCells(b *board.Board, s board.Segment) (cells []board.Pos) {
	for i := range s.Length {
		if b.At(s.Cell(i)) == board.Empty {
			cells = append(cells, s.Cell(i))
		}
	}
	return cells
}

// solveWithout solves what is left of a board once the segments are taken.
func solveWithout(ctx context.Context, b *board.Board, taken []board.Segment) (*board.Board, *board.Solution, error) {
	left, err := board.NewBoard(b.Rows(), b.Cols(), without(b, taken))
	if err != nil {
		return nil, nil, err
	}
	solution, err := board.Solve(ctx, left)
	return left, solution, err
}

// without gives the board's cells with the covered ones turned into soft stones.
func without(b *board.Board, cover []board.Segment) []byte {
	cells := b.Cells()
	for _, s := range cover {
		for i := range s.Length {
			cells[s.Cell(i).Row*b.Cols()+s.Cell(i).Col] = byte(board.Soft)
		}
	}
	return cells
}

// The next cell's letters may touch an h or a v, but in "c2 h3v" the h is a column.
var direction = paste.Lazy(`(?i)^[ ,:)\]-]*(?:(horizontal|across|row|vertical|down|column|col)\b|([hv])(?:\D|$))`)

// parseSegments reads a list of b's segments, each named by any of its cells
// and a direction: "c2h" along the row, "C2 V" down the column. Repeats are dropped.
func parseSegments(text string, b *board.Board) ([]board.Segment, error) {
	return grid.ParseList(text, func(rest *string) (none board.Segment, _ error) {
		p, err := grid.CutCell(rest, b.Rows(), b.Cols(), "read.not_a_segment")
		if err != nil {
			return none, err
		}
		groups, dir := grid.CutGroups(rest, direction()), board.Across
		if groups == nil {
			return none, message.New("read.no_direction", p.String())
		} else if strings.IndexAny(groups[1]+groups[2], "vVdDcC") == 0 {
			dir = board.Down
		}
		if segment, ok := b.SegmentAt(p, dir); ok {
			return segment, nil
		}
		return none, message.New("read.in_no_segment", p.String())
	})
}
