package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// search is König's: from every row segment with no bomb, along a cell to its column
// segment, and on through that one's bomb to another row segment.
type search struct {
	moves              []board.Move
	starts, cols, rows []board.Segment
}

// searchFrom takes an optimal placement, in which every column segment that it reaches has a bomb.
func searchFrom(b *board.Board, bombs []board.Pos) (s search) {
	unreached := map[board.Segment]board.Pos{}
	for _, bomb := range bombs {
		for _, segment := range crossing(b, bomb) {
			unreached[segment] = bomb
		}
	}
	s.starts = slices.DeleteFunc(b.Segments(board.Across), func(row board.Segment) bool { _, held := unreached[row]; return held })
	for queue := slices.Clone(s.starts); len(queue) > 0; queue = queue[1:] {
		for _, cell := range emptyCells(b, queue[0]) {
			col := crossing(b, cell)[1]
			if bomb, isNew := unreached[col]; isNew {
				delete(unreached, col)
				row := crossing(b, bomb)[0]
				s.moves = append(s.moves, board.Move{Add: cell, Out: bomb, Pushes: true})
				s.cols, s.rows, queue = append(s.cols, col), append(s.rows, row), append(queue, row)
			}
		}
	}
	return s
}

func (e explanation) proof(ctx context.Context) (problem.Figure, error) {
	cover, err := e.solution.Cover(ctx)
	n, marks := len(cover), Marks{Bombs: e.best, Cover: cover, WithGraph: true}
	if err != nil || n == 0 {
		return problem.Figure{Text: message.New("bombs.proof_empty")}, err
	}
	text := message.New("bombs.proof", sizeOf(e.Board), nSegments(n), message.List(cover, 12), n)
	if hasSteps(e.Board) {
		s := searchFrom(e.Board, e.best)
		if marks.Search = s.moves; len(s.starts) == 0 {
			text = text.Line("bombs.search_none")
		} else {
			text = text.Line("bombs.search", message.List(s.starts, 8), message.List(s.cols, 12), message.List(s.rows, 12))
		}
	}
	f := problem.Figure{Text: text, Alt: message.New("bombs.alt_proof", nSegments(n), message.List(cover, 60)), Scene: e.scene(marks)}
	// The board stands twice, since a B would hide which way its segment runs.
	f.Scene.Text = scene.Said(e.Story.id("bombs.grid_proof"), f.Scene.Text, e.scene(Marks{Bombs: e.best}).Text)
	return f, nil
}
