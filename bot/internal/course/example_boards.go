package course

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/bombs"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// boardSide lets a board's cells be laid out as buttons.
const boardSide = 5

// board is an example of the bomb puzzle.
type board struct {
	*example
	*solver.Board
	rows, columns []solver.Segment
	empty         []solver.Pos
	turns         []solver.Step // of the textbook algorithm
	best          []solver.Pos  // where those end
}

// newBoard draws a board on which neither all the rows nor all the columns are a smallest cover.
func newBoard(seed int64) (*board, error) {
	b, err := generate.CoverBoard(generate.Easy, boardSide, boardSide, seed)
	if err != nil {
		return nil, err
	}
	return studyBoard(b)
}

func studyBoard(grid *solver.Board) (*board, error) {
	trace, err := solver.Steps(grid, nil)
	if err != nil {
		return nil, err
	}
	b := &board{Board: grid, rows: grid.Segments(solver.Across), columns: grid.Segments(solver.Down), turns: slices.Collect(trace)}
	for _, row := range b.rows {
		b.empty = append(b.empty, b.cellsOf(row)...)
	}
	b.best = b.turns[len(b.turns)-1].Bombs
	b.example = &example{problem: bombs.Problem{}, puzzle: bombs.New(grid), lineUps: map[string][]choice{},
		facts: map[string]any{"best": len(b.best), "edges": len(b.empty),
			"rows": len(b.rows), "row_names": list(b.rows), "columns": len(b.columns), "column_names": list(b.columns)},
		views: map[string]problem.Figure{"": b.view(render.Scene{}), "best": b.view(render.Scene{Bombs: b.best}),
			"segments": b.segmentsView(), "graph": b.graphView()}}
	return b, nil
}

func (b *board) cellsOf(s solver.Segment) []solver.Pos {
	var cells []solver.Pos
	for i := range s.Length {
		if b.At(s.Cell(i)) == solver.Empty {
			cells = append(cells, s.Cell(i))
		}
	}
	return cells
}

func (b *board) rowOf(p solver.Pos) solver.Segment {
	s, _ := b.SegmentAt(p, solver.Across)
	return s
}

func (b *board) columnOf(p solver.Pos) solver.Segment {
	s, _ := b.SegmentAt(p, solver.Down)
	return s
}

func (b *board) view(s render.Scene) problem.Figure {
	s.Board = b.Board
	f := problem.Figure{Legend: bombs.Legend(s), Picture: func() ([]byte, error) { return render.Picture(s) },
		Grid: func(i18n.Localizer) string { return render.KeyedGrid(s) }}
	switch {
	case s.Cover != nil:
		f.Text, f.Grid = message.New("course.key_cover"), func(i18n.Localizer) string { return render.CoverGrid(s.Board, s.Cover) }
	case s.Moves != nil:
		f.Text = message.New("course.key_moves")
	case s.Marks != nil:
		f.Text = message.New("course.key_tried")
	}
	return f
}

func (b *board) segmentsView() problem.Figure {
	f := b.view(render.Scene{})
	f.Picture = func() ([]byte, error) { return render.Segments(b.Board) }
	f.Legend = bombs.Legend(render.Scene{Board: b.Board, Cover: slices.Concat(b.rows, b.columns)})
	return f
}

// graphView's text has a line for each row segment, with its neighbours.
func (b *board) graphView() problem.Figure {
	lines := []string{render.Grid(b.Board, nil), ""}
	for _, row := range b.rows {
		lines = append(lines, fmt.Sprint(row, ": ", strings.Join(mapped(mapped(b.cellsOf(row), b.columnOf), solver.Segment.String), " ")))
	}
	return problem.Figure{Grid: func(i18n.Localizer) string { return strings.Join(lines, "\n") },
		Picture: func() ([]byte, error) { return render.Graph(render.Scene{Board: b.Board}) }}
}

// findBlast picks a bomb whose blast passes a soft stone, and asks for a cell that it spares.
func (b *board) findBlast(spared func(bomb, cell solver.Pos) bool) bool {
	for _, bomb := range b.empty {
		var safe, hit []choice
		passesSoft := false
		for _, cell := range b.empty {
			switch fault := solver.Check(b.Board, []solver.Pos{bomb, cell}); {
			case fault == nil && spared(bomb, cell):
				safe = append(safe, choice{label: message.Join(cell), right: true})
			case fault != nil && fault.ThroughSoft:
				hit, passesSoft = slices.Insert(hit, 0, choice{label: message.Join(cell), reason: message.New("course.through_soft")}), true
			case fault != nil && cell != bomb:
				hit = append(hit, choice{label: message.Join(cell)})
			}
		}
		if passesSoft && len(safe) > 0 && len(hit) > 1 {
			b.facts["bomb"], b.lineUps["safe"] = bomb, slices.Concat(safe[:1], hit[:min(len(hit), maxChoices-1)])
			b.views["bomb"], b.views["blast"] = b.view(render.Scene{Bombs: []solver.Pos{bomb}}), b.view(render.Scene{Bombs: []solver.Pos{bomb}, Blasts: true})
			return true
		}
	}
	return false
}

// findCrossing picks a cell that starts neither of its segments, so that their names do not give it away.
func (b *board) findCrossing() bool {
	for _, cell := range slices.Backward(b.empty) {
		row, column := b.rowOf(cell), b.columnOf(cell)
		if cell == row.Start || cell == column.Start {
			continue
		}
		near, _ := split(b.empty, func(p solver.Pos) bool { return row.Contains(p) != column.Contains(p) })
		others, _ := split(b.columns, func(s solver.Segment) bool { return s != column && s.Start.Col == cell.Col })
		b.facts["cell"], b.facts["across"], b.facts["down"] = cell, row, column
		b.lineUps["crossing"] = lineUp(cell, near)
		b.lineUps["column"] = lineUp(column, append(others, row, solver.Segment{Dir: solver.Down, Start: cell}))
		if len(near) > 1 {
			return true
		}
	}
	return false
}

func cellsOfPath(moves []solver.Move) (added, dropped []solver.Pos) {
	for _, m := range moves {
		if added = append(added, m.Add); m.Pushes {
			dropped = append(dropped, m.Out)
		}
	}
	return added, dropped
}

// rooks is a board with no hard stone, which is a graph written as a table.
func rooks(_ context.Context, seed int64) (*example, error) {
	in, err := generate.Instance("graph", generate.Easy, boardSide, boardSide, seed)
	if err != nil {
		return nil, err
	}
	grid, err := (&reduce.Matrix{Rows: boardSide, Cols: boardSide, Marked: in.(*reduce.Graph).Edges}).Board()
	if err != nil {
		return nil, err
	}
	b, err := studyBoard(grid)
	if err != nil {
		return nil, err
	}
	if len(b.best) == boardSide || !b.findBlast(func(_, _ solver.Pos) bool { return true }) || !b.findCrossing() {
		return nil, errUnsuitable
	}
	return b.example, nil
}

// stones is a board where both kinds of stone matter, and where greedy gets stuck.
func stones(ctx context.Context, seed int64) (*example, error) {
	b, err := newBoard(seed)
	if err != nil {
		return nil, err
	}
	greedy := generate.FirstFit(b.Board)
	moves, err := solver.Improve(ctx, b.Board, greedy)
	if err != nil {
		return nil, err
	}
	inLine := func(bomb, cell solver.Pos) bool { return bomb.Row == cell.Row || bomb.Col == cell.Col }
	if len(moves) < 2 || !b.findBlast(inLine) || !b.findCrossing() {
		return nil, errUnsuitable
	}
	added, dropped := cellsOfPath(moves)
	staying, _ := split(greedy, func(p solver.Pos) bool { return p != dropped[0] })
	b.facts["greedy"], b.facts["improved"] = len(greedy), len(greedy)+len(added)-len(dropped)
	b.facts["added"], b.facts["dropped"], b.facts["first_added"], b.facts["first_pushed"] = list(added), list(dropped), added[0], dropped[0]
	b.views["greedy"], b.views["path"] = b.view(render.Scene{Bombs: greedy}), b.view(render.Scene{Bombs: greedy, Moves: moves})
	b.lineUps["pushed"] = lineUp(dropped[0], staying)
	return b.example, nil
}

// turns is a board on which the algorithm finds a free cell, pushes a bomb and gets stuck, in that order.
func turns(_ context.Context, seed int64) (*example, error) {
	b, err := newBoard(seed)
	if err != nil {
		return nil, err
	}
	wanted := []string{"free", "push", "stuck"}
	var before []solver.Pos
	for _, turn := range b.turns {
		kind := [...]string{"stuck", "free", "push"}[min(len(turn.Moves), 2)]
		isPlain := kind == "stuck" || len(b.cellsOf(turn.Segment)) > 1 && len(turn.Tried) == len(turn.Moves)
		if len(wanted) > 0 && kind == wanted[0] && isPlain {
			b.addTurn(kind, before, turn)
			wanted = wanted[1:]
		}
		before = turn.Bombs
	}
	if len(wanted) > 0 {
		return nil, errUnsuitable
	}
	return b.example, nil
}

// addTurn asks where a turn puts its row segment's bomb.
func (b *board) addTurn(name string, before []solver.Pos, turn solver.Step) {
	added, dropped := cellsOfPath(turn.Moves)
	b.facts[name+"_row"], b.facts[name+"_tried"] = turn.Segment, list(turn.Tried)
	b.facts[name+"_added"], b.facts[name+"_dropped"] = list(added), list(dropped)
	b.views[name] = b.view(render.Scene{Bombs: before, Focus: &turn.Segment})
	b.views[name+"_after"] = b.view(render.Scene{Bombs: before, Focus: &turn.Segment, Marks: turn.Tried, Moves: turn.Moves})
	b.lineUps[name] = append(mapped(b.cellsOf(turn.Segment), func(cell solver.Pos) choice {
		return choice{label: message.Join(cell), right: slices.Contains(added, cell)}
	}), choice{label: message.New("course.nowhere"), right: added == nil})
}

// search is a board with the search that finds its cover, which is long enough to pass a bomb.
func search(ctx context.Context, seed int64) (*example, error) {
	b, err := newBoard(seed)
	if err != nil {
		return nil, err
	}
	solution, err := solver.Solve(ctx, b.Board)
	if err != nil {
		return nil, err
	}
	// Every best placement gives this same cover, so it tells what the search from ours reaches.
	cover, err := solution.Cover(ctx)
	if err != nil {
		return nil, err
	}
	inCover := func(s solver.Segment) bool { return slices.Contains(cover, s) }
	held, free := split(b.rows, func(s solver.Segment) bool { return slices.ContainsFunc(b.best, s.Contains) })
	_, reachedRows := split(b.rows, inCover)
	reachedColumns, otherColumns := split(b.columns, inCover)
	far, _ := split(reachedColumns, func(column solver.Segment) bool {
		return !slices.ContainsFunc(b.cellsOf(column), func(p solver.Pos) bool { return slices.Contains(free, b.rowOf(p)) })
	})
	if len(far) == 0 || len(free) == 0 {
		return nil, errUnsuitable
	}
	moves := bombs.Search(b.Board, b.best)
	tried, _ := cellsOfPath(moves)
	b.facts["free_rows"], b.facts["cover"] = list(free), list(cover)
	b.facts["reached_rows"], b.facts["reached_columns"] = list(reachedRows), list(reachedColumns)
	b.views["all_rows"], b.views["cover"] = b.view(render.Scene{Cover: b.rows}), b.view(render.Scene{Bombs: b.best, Cover: cover})
	b.views["search"] = b.view(render.Scene{Bombs: b.best, Marks: tried, Search: moves})
	b.lineUps["start"], b.lineUps["reached"] = lineUp(free[0], held), lineUp(far[0], otherColumns)
	return b.example, nil
}
