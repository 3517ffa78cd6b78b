package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

func (t placing) nextMove(ctx context.Context, a problem.Answer) (problem.Move, error) {
	bombs := t.cells(a)
	if fault := solver.Check(t.board, bombs); fault != nil {
		return problem.Move{Text: message.New("hint.take_off", fault.At, shortFault(fault)), Drop: problem.Answer{fault.At.String()}}, nil
	}
	add, why, err := t.usefulCell(ctx, bombs)
	if err != nil {
		return problem.Move{}, err
	}
	through := crossing(t.board, add)
	hit := slices.DeleteFunc(bombs, func(p solver.Pos) bool { return !through[0].Contains(p) && !through[1].Contains(p) })
	hint := message.New("hint.add_bomb", add)
	switch len(hit) {
	case 1:
		hint = message.New("hint.move_bomb", hit[0], add)
	case 2:
		hint = message.New("hint.replace_bombs", add, hit[0], hit[1])
	}
	return problem.Move{Text: message.Sentences(hint, why), Add: problem.Answer{add.String()}, Drop: answerOf(hit)}, nil
}

// usefulCell finds a cell of a right answer that is near the person's own. Just any
// free cell will not do: that is first fit, which these boards are made to defeat.
func (t placing) usefulCell(ctx context.Context, bombs []solver.Pos) (cell solver.Pos, why message.Message, err error) {
	board := t.board
	if len(bombs)+1 == t.target() {
		moves, err := solver.Improve(ctx, board, bombs)
		if err != nil {
			return cell, why, err
		}
		if moves[0].Pushes {
			why = message.New("hint.frees", moves[0].Out)
		}
		return moves[0].Add, why, nil
	}
	// Keep each bomb that some optimal placement has along with those kept before it.
	var used []solver.Segment
	var astray []solver.Pos
	for _, bomb := range bombs {
		with := slices.Concat(used, crossing(board, bomb))
		_, rest, err := solveWithout(ctx, board, with)
		if err != nil {
			return cell, why, err
		}
		if rest.Count() == t.best-len(with)/2 {
			used = with
		} else {
			astray = append(astray, bomb)
		}
	}
	left, rest, err := solveWithout(ctx, board, used)
	if err != nil {
		return cell, why, err
	}
	wanted := rest.Bombs()
	for _, p := range wanted {
		for _, s := range crossing(left, p) {
			switch {
			case len(astray) > 0 && s.Contains(astray[0]):
				return p, why, nil
			case len(astray) == 0 && len(emptyCells(left, s)) == 1:
				return p, message.New("hint.forced", s), nil
			}
		}
	}
	return wanted[0], why, nil
}

// crossing gives the row segment and the column segment of a cell.
func crossing(b *solver.Board, p solver.Pos) []solver.Segment {
	row, _ := b.SegmentAt(p, solver.Across)
	col, _ := b.SegmentAt(p, solver.Down)
	return []solver.Segment{row, col}
}

func emptyCells(b *solver.Board, s solver.Segment) (cells []solver.Pos) {
	for i := range s.Length {
		if b.At(s.Cell(i)) == solver.Empty {
			cells = append(cells, s.Cell(i))
		}
	}
	return cells
}

// solveWithout solves what is left of a board once the segments are taken.
func solveWithout(ctx context.Context, b *solver.Board, taken []solver.Segment) (*solver.Board, *solver.Solution, error) {
	left, err := solver.NewBoard(b.Rows(), b.Cols(), without(b, taken))
	if err != nil {
		return nil, nil, err
	}
	solution, err := solver.Solve(ctx, left)
	return left, solution, err
}

// without gives the board's cells with the covered ones turned into soft stones.
func without(b *solver.Board, cover []solver.Segment) []byte {
	cells := b.Cells()
	for _, s := range cover {
		for i := range s.Length {
			cells[s.Cell(i).Row*b.Cols()+s.Cell(i).Col] = byte(solver.Soft)
		}
	}
	return cells
}
