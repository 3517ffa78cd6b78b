package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

// search is König's: from every row segment with no bomb, along a cell to its column
// segment, and on through that one's bomb to another row segment.
type search struct {
	moves              []solver.Move
	starts, cols, rows []solver.Segment
}

// Search gives the moves of the search that finds the cover, as render.Scene takes them.
func Search(b *solver.Board, best []solver.Pos) []solver.Move { return searchFrom(b, best).moves }

// searchFrom takes an optimal placement, in which every column segment that it reaches has a bomb.
func searchFrom(b *solver.Board, bombs []solver.Pos) (s search) {
	unreached := map[solver.Segment]solver.Pos{}
	for _, bomb := range bombs {
		for _, segment := range crossing(b, bomb) {
			unreached[segment] = bomb
		}
	}
	s.starts = slices.DeleteFunc(b.Segments(solver.Across), func(row solver.Segment) bool { _, held := unreached[row]; return held })
	for queue := slices.Clone(s.starts); len(queue) > 0; queue = queue[1:] {
		for _, cell := range emptyCells(b, queue[0]) {
			col := crossing(b, cell)[1]
			if bomb, isNew := unreached[col]; isNew {
				delete(unreached, col)
				row := crossing(b, bomb)[0]
				s.moves = append(s.moves, solver.Move{Add: cell, Out: bomb, Pushes: true})
				s.cols, s.rows, queue = append(s.cols, col), append(s.rows, row), append(queue, row)
			}
		}
	}
	return s
}

func (l lesson) proof(ctx context.Context) (problem.Figure, error) {
	cover, err := l.solution.Cover(ctx)
	n, scene := len(cover), render.Scene{Board: l.board, Bombs: l.best, Picks: l.picks, Cover: cover}
	if err != nil || n == 0 {
		return problem.Figure{Text: message.New("bombs.proof_empty")}, err
	}
	text := message.New("bombs.proof", sizeOf(l.board), nSegments(n), message.List(cover, 12), n)
	if hasSteps(l.board) {
		s := searchFrom(l.board, l.best)
		if scene.Search = s.moves; len(s.starts) == 0 {
			text = text.Line("bombs.search_none")
		} else {
			text = text.Line("bombs.search", message.List(s.starts, 8), message.List(s.cols, 12), message.List(s.rows, 12))
		}
	}
	f := beside(text, message.New("bombs.alt_proof", nSegments(n), message.List(cover, 60)), scene)
	// The board stands twice, since a B would hide which way its segment runs.
	f.GridBytes, f.Grid = 2*render.GridSize(l.board), func(in i18n.Localizer) string {
		return in.Plain(message.New("bombs.grid_proof", render.CoverGrid(l.board, cover), render.Grid(l.board, l.best)))
	}
	return f, nil
}
