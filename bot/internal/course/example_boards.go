package course

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/generate"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduce"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// boardSide lets a board's cells be laid out as buttons.
const boardSide = 5

// boardExample is an example of the bomb puzzle.
type boardExample struct {
	*example
	*board.Board
	rows, columns []board.Segment
	empty         []board.Pos
	turns         []board.Step // of the textbook algorithm
	best          []board.Pos  // where those end
}

// newBoard draws a board on which neither all the rows nor all the columns are a smallest cover.
func newBoard(seed int64) (*boardExample, error) {
	b, err := generate.CoverBoard(problem.Easy, boardSide, boardSide, seed)
	if err != nil {
		return nil, err
	}
	return studyBoard(b)
}

func studyBoard(cells *board.Board) (*boardExample, error) {
	trace, err := board.Steps(cells, nil)
	if err != nil {
		return nil, err
	}
	b := &boardExample{Board: cells, rows: cells.Segments(board.Across), columns: cells.Segments(board.Down), turns: slices.Collect(trace)}
	for _, row := range b.rows {
		b.empty = append(b.empty, b.cellsOf(row)...)
	}
	b.best = b.turns[len(b.turns)-1].Bombs
	b.example = &example{problem: bombs.Problem, puzzle: play.Bare(&bombs.Instance{Board: cells}), lineUps: map[string][]choice{},
		facts: map[string]any{"best": len(b.best), "edges": len(b.empty),
			"rows": len(b.rows), "row_names": list(b.rows), "columns": len(b.columns), "column_names": list(b.columns)},
		views: map[string]problem.Figure{"": b.view(bombs.Marks{}), "best": b.view(bombs.Marks{Bombs: b.best}),
			"segments": b.segmentsView(), "graph": b.graphView()}}
	return b, nil
}

func (b *boardExample) cellsOf(s board.Segment) []board.Pos {
	var cells []board.Pos
	for i := range s.Length {
		if b.At(s.Cell(i)) == board.Empty {
			cells = append(cells, s.Cell(i))
		}
	}
	return cells
}

func (b *boardExample) rowOf(p board.Pos) board.Segment {
	s, _ := b.SegmentAt(p, board.Across)
	return s
}

func (b *boardExample) columnOf(p board.Pos) board.Segment {
	s, _ := b.SegmentAt(p, board.Down)
	return s
}

func (b *boardExample) view(s bombs.Marks) problem.Figure {
	s.Board = b.Board
	s.Keyed = s.Cover == nil && s.Marks != nil || s.Moves != nil
	f := problem.Figure{Scene: s.Scene()}
	if s.Cover != nil {
		f.Text = message.New("course.key_cover")
	}
	return f
}

func (b *boardExample) segmentsView() problem.Figure {
	all := bombs.SegmentsScene(b.Board)
	all.Text = b.view(bombs.Marks{}).Scene.Text
	return problem.Figure{Scene: all}
}

// graphView's text has a line for each row segment, with its neighbours.
func (b *boardExample) graphView() problem.Figure {
	lines := []string{""}
	for _, row := range b.rows {
		lines = append(lines, fmt.Sprint(row, ": ", strings.Join(mapped(mapped(b.cellsOf(row), b.columnOf), board.Segment.String), " ")))
	}
	s := bombs.Marks{Board: b.Board, WithGraph: true}.Scene()
	s.Text, s.Legend = scene.Stacked(s.Text, scene.Literal(strings.Join(lines, "\n"))), message.Message{}
	return problem.Figure{Scene: s}
}

// findBlast picks a bomb whose blast passes a soft stone, and asks for a cell that it spares.
func (b *boardExample) findBlast(spared func(bomb, cell board.Pos) bool) bool {
	for _, bomb := range b.empty {
		var safe, hit []choice
		passesSoft := false
		for _, cell := range b.empty {
			switch fault := board.Check(b.Board, []board.Pos{bomb, cell}); {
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
			b.views["bomb"], b.views["blast"] = b.view(bombs.Marks{Bombs: []board.Pos{bomb}}), b.view(bombs.Marks{Bombs: []board.Pos{bomb}, Blasts: true})
			return true
		}
	}
	return false
}

// findCrossing picks a cell that starts neither of its segments, so that their names do not give it away.
func (b *boardExample) findCrossing() bool {
	for _, cell := range slices.Backward(b.empty) {
		row, column := b.rowOf(cell), b.columnOf(cell)
		if cell == row.Start || cell == column.Start {
			continue
		}
		near, _ := split(b.empty, func(p board.Pos) bool { return row.Contains(p) != column.Contains(p) })
		others, _ := split(b.columns, func(s board.Segment) bool { return s != column && s.Start.Col == cell.Col })
		b.facts["cell"], b.facts["across"], b.facts["down"] = cell, row, column
		b.lineUps["crossing"] = lineUp(cell, near)
		b.lineUps["column"] = lineUp(column, append(others, row, board.Segment{Dir: board.Down, Start: cell}))
		if len(near) > 1 {
			return true
		}
	}
	return false
}

func cellsOfPath(moves []board.Move) (added, dropped []board.Pos) {
	for _, m := range moves {
		if added = append(added, m.Add); m.Pushes {
			dropped = append(dropped, m.Out)
		}
	}
	return added, dropped
}

// rooks is a board with no hard stone, which is a graph written as a table.
func rooks(_ context.Context, seed int64) (*example, error) {
	in, err := generate.Instance("graph", problem.Easy, boardSide, boardSide, seed)
	if err != nil {
		return nil, err
	}
	cells, err := (&reduce.Matrix{Rows: boardSide, Cols: boardSide, Marked: in.(*reduce.Graph).Edges}).Board()
	if err != nil {
		return nil, err
	}
	b, err := studyBoard(cells)
	if err != nil {
		return nil, err
	}
	if len(b.best) == boardSide || !b.findBlast(func(_, _ board.Pos) bool { return true }) || !b.findCrossing() {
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
	moves, err := board.Improve(ctx, b.Board, greedy)
	if err != nil {
		return nil, err
	}
	inLine := func(bomb, cell board.Pos) bool { return bomb.Row == cell.Row || bomb.Col == cell.Col }
	if len(moves) < 2 || !b.findBlast(inLine) || !b.findCrossing() {
		return nil, errUnsuitable
	}
	added, dropped := cellsOfPath(moves)
	staying, _ := split(greedy, func(p board.Pos) bool { return p != dropped[0] })
	b.facts["greedy"], b.facts["improved"] = len(greedy), len(greedy)+len(added)-len(dropped)
	b.facts["added"], b.facts["dropped"], b.facts["first_added"], b.facts["first_pushed"] = list(added), list(dropped), added[0], dropped[0]
	b.views["greedy"], b.views["path"] = b.view(bombs.Marks{Bombs: greedy}), b.view(bombs.Marks{Bombs: greedy, Moves: moves})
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
	var before []board.Pos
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
func (b *boardExample) addTurn(name string, before []board.Pos, turn board.Step) {
	added, dropped := cellsOfPath(turn.Moves)
	b.facts[name+"_row"], b.facts[name+"_tried"] = turn.Segment, list(turn.Tried)
	b.facts[name+"_added"], b.facts[name+"_dropped"] = list(added), list(dropped)
	b.views[name] = b.view(bombs.Marks{Bombs: before, Focus: &turn.Segment})
	b.views[name+"_after"] = b.view(bombs.Marks{Bombs: before, Focus: &turn.Segment, Marks: turn.Tried, Moves: turn.Moves})
	b.lineUps[name] = append(mapped(b.cellsOf(turn.Segment), func(cell board.Pos) choice {
		return choice{label: message.Join(cell), right: slices.Contains(added, cell)}
	}), choice{label: message.New("course.nowhere"), right: added == nil})
}

// search is a board with the search that finds its cover, which is long enough to pass a bomb.
func search(ctx context.Context, seed int64) (*example, error) {
	b, err := newBoard(seed)
	if err != nil {
		return nil, err
	}
	solution, err := board.Solve(ctx, b.Board)
	if err != nil {
		return nil, err
	}
	// Every best placement gives this same cover, so it tells what the search from ours reaches.
	cover, err := solution.Cover(ctx)
	if err != nil {
		return nil, err
	}
	inCover := func(s board.Segment) bool { return slices.Contains(cover, s) }
	held, free := split(b.rows, func(s board.Segment) bool { return slices.ContainsFunc(b.best, s.Contains) })
	_, reachedRows := split(b.rows, inCover)
	reachedColumns, otherColumns := split(b.columns, inCover)
	far, _ := split(reachedColumns, func(column board.Segment) bool {
		return !slices.ContainsFunc(b.cellsOf(column), func(p board.Pos) bool { return slices.Contains(free, b.rowOf(p)) })
	})
	if len(far) == 0 || len(free) == 0 {
		return nil, errUnsuitable
	}
	moves := bombs.Search(b.Board, b.best)
	tried, _ := cellsOfPath(moves)
	b.facts["free_rows"], b.facts["cover"] = list(free), list(cover)
	b.facts["reached_rows"], b.facts["reached_columns"] = list(reachedRows), list(reachedColumns)
	b.views["all_rows"], b.views["cover"] = b.view(bombs.Marks{Cover: b.rows}), b.view(bombs.Marks{Bombs: b.best, Cover: cover})
	b.views["search"] = b.view(bombs.Marks{Bombs: b.best, Marks: tried, Search: moves})
	b.lineUps["start"], b.lineUps["reached"] = lineUp(free[0], held), lineUp(far[0], otherColumns)
	return b.example, nil
}
