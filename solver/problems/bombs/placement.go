package bombs

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/grid"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// maxMovesTold keeps three boards' paths inside one message.
const maxMovesTold = 6

// placing are the rules of a placement. A Choice is the cell in row A and column B.
type placing struct{ common }

func choiceOf(p board.Pos) problem.Choice { return problem.Choice{A: int32(p.Row), B: int32(p.Col)} }
func cellOf(c problem.Choice) board.Pos   { return board.Pos{Row: int(c.A), Col: int(c.B)} }

func answerOf(cells []board.Pos) (a problem.Answer) {
	for _, p := range cells {
		a = append(a, choiceOf(p))
	}
	return a
}

func cellsOf(a problem.Answer) (cells []board.Pos) {
	for _, c := range a {
		cells = append(cells, cellOf(c))
	}
	return cells
}

func (r placing) Wording() problem.Wording {
	return problem.Wording{Tables: r.Story.tables(), Size: message.Join(sizeOf(r.Board)), Remark: r.remark,
		Edit: func(a problem.Answer) string { return plainGrid(r.Board, cellsOf(a)) }}
}

func (r placing) remark(best problem.Answer) message.Message {
	switch {
	case !r.Story.Swaps:
		return message.Message{}
	case len(best) == r.Board.Rows():
		return message.New("bombs.swaps_yes", r.Story.Title)
	}
	return message.New("bombs.swaps_no", r.Story.Title, r.Board.Rows())
}

func (r placing) Dual() problem.Rules        { return covering(r) }
func (placing) Name(c problem.Choice) string { return cellOf(c).String() }

// Parse takes a list of cells, or the whole board with a B on each.
func (r placing) Parse(text string) (problem.Answer, error) {
	cells, err := grid.ParseCells(text, r.Board.Rows(), r.Board.Cols())
	if err != nil && (strings.ContainsAny(text, "*#＊＃") || strings.Contains(strings.TrimSpace(text), "\n")) {
		cells, err = r.parseGrid(text)
	}
	return answerOf(cells), err
}

func (r placing) parseGrid(text string) ([]board.Pos, error) {
	p, err := firstBoard(context.Background(), strings.NewReader(text), max(r.Weight(), problem.MaxRoundWeight))
	if err != nil {
		return nil, message.Of(err)
	}
	if sizeOf(p.Board) != sizeOf(r.Board) {
		return nil, message.New("bombs.grid_size", sizeOf(p.Board), sizeOf(r.Board))
	}
	want, got := r.Board.Cells(), p.Board.Cells()
	for _, bomb := range p.Bombs {
		at := bomb.Row*r.Board.Cols() + bomb.Col
		got[at] = want[at]
	}
	for i := range want {
		if got[i] != want[i] {
			return nil, message.New("bombs.grid_differs", cellAt(r.Board, i), string(rune(want[i])))
		}
	}
	return p.Bombs, nil
}

func (r placing) Check(a problem.Answer) (int64, *problem.Fault) {
	bombs := cellsOf(a)
	f := board.Check(r.Board, bombs)
	if f == nil {
		return int64(len(a)), nil
	}
	fault := &problem.Fault{Text: r.faultText(f), At: problem.Answer{choiceOf(f.At)}, Misread: f.ThroughSoft}
	// The grid shows the stone, and not a bomb on it.
	if others := slices.DeleteFunc(bombs, func(p board.Pos) bool { return r.Board.At(p) == board.Empty || p == f.At }); len(others) > 0 {
		fault.Text = fault.Text.Line("bombs.check_stones", message.List(others, 20))
	}
	fault.Text = r.Story.reword(fault.Text)
	return int64(len(a)), fault
}

func (r placing) faultText(f *board.Fault) message.Message {
	switch {
	case f.Kind != board.Clash && r.Board.At(f.At) == board.Soft:
		return message.New("bombs.on_soft", f.At)
	case f.Kind != board.Clash:
		return message.New("bombs.on_hard", f.At)
	}
	text := message.New("bombs.clash_row", f.At, f.Other, f.At.Row+1)
	if f.At.Col == f.Other.Col {
		text = message.New("bombs.clash_column", f.At, f.Other, grid.ColumnName(f.At.Col))
	}
	if f.ThroughSoft {
		text = text.And("bombs.through_soft")
	}
	return text
}

// Scene keeps its text to symbols that can be pasted back, unless the sentences cannot tell the rest.
func (r placing) Scene(v problem.View) scene.Scene {
	m := Marks{Bombs: cellsOf(v.Answer), Moves: movesOf(v.Change), Keyed: len(v.Change.Add) > maxMovesTold}
	if m.Blasts = v.Fault == nil && m.Moves == nil; v.Fault != nil {
		m.Fault = board.Check(r.Board, m.Bombs)
	}
	return r.scene(m)
}

func (r placing) Choices(draft problem.Answer) (groups []problem.Answer, layout [][]string) {
	groups, layout = make([]problem.Answer, r.Board.Rows()), make([][]string, r.Board.Rows())
	for i, cell := range r.Board.Cells() {
		p, word := cellAt(r.Board, i), string(rune(cell))
		// A typed bomb on a stone needs a button too, to take it off again.
		if board.Cell(cell) == board.Empty || slices.Contains(draft, choiceOf(p)) {
			word, groups[p.Row] = p.String(), append(groups[p.Row], choiceOf(p))
		}
		layout[p.Row] = append(layout[p.Row], word)
	}
	return groups, layout
}

func (r placing) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	if len(fixed) == 0 {
		bombs, err := shownPlacement(ctx, r.Board)
		return answerOf(bombs), err
	}
	var used []board.Segment
	for _, c := range fixed {
		used = append(used, crossing(r.Board, cellOf(c))...)
	}
	_, rest, err := solveWithout(ctx, r.Board, used)
	if err != nil {
		return nil, err
	}
	return slices.Concat(fixed, answerOf(rest.Bombs())), nil
}

// shownPlacement is the one optimal placement that all replies show: where Steps ends, if there are steps.
func shownPlacement(ctx context.Context, b *board.Board) ([]board.Pos, error) {
	s, err := solve(problem.WithTextbook(ctx), b)
	if err != nil {
		return nil, err
	}
	return s.Bombs(), nil
}

// Improve lists an augmenting path in order: each bomb that is added pushes out the one in the same place of Drop.
func (r placing) Improve(ctx context.Context, a problem.Answer) (problem.Change, error) {
	moves, err := board.Improve(ctx, r.Board, cellsOf(a))
	change := problem.Change{Text: movesText(moves, maxMovesTold)}
	for _, m := range moves {
		if change.Add = append(change.Add, choiceOf(m.Add)); m.Pushes {
			change.Drop = append(change.Drop, choiceOf(m.Out))
		}
	}
	return change, err
}

// movesOf undoes Improve.
func movesOf(change problem.Change) (moves []board.Move) {
	for i, c := range change.Add {
		if moves = append(moves, board.Move{Add: cellOf(c)}); i < len(change.Drop) {
			moves[i].Out, moves[i].Pushes = cellOf(change.Drop[i]), true
		}
	}
	return moves
}

func movesText(moves []board.Move, most int) (text message.Message) {
	for i, m := range moves[:min(len(moves), most+1)] {
		step := message.New("bombs.move_add", m.Add)
		if i == most {
			step = message.New("bombs.moves_more", len(moves)-most, moves[len(moves)-1].Add)
		} else if m.Pushes {
			step = message.New("bombs.move_push", m.Add, m.Out)
		}
		if i > 0 {
			step = message.New("join.then", text, step)
		}
		text = step
	}
	return text
}
