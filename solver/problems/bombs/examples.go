package bombs

import (
	"bytes"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/judge/pairs"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// examples are for the lessons. Each has the facts and views of newExample, and some of its own.
var examples = map[string]problem.ExampleMaker{"rooks": rooksExample, "stones": stonesExample, "turns": turnsExample, "search": searchExample, "trace": traceExample,
	"maximal": maximalExample}

// rooksExample is a board with no hard stone, which is a graph written as a table.
func rooksExample(_ context.Context, seed int64) (*problem.Example, error) {
	graph, err := pairs.GradedGraphs.Find(problem.Easy, problem.Size{Rows: exampleSide, Cols: exampleSide}, seed)
	if err != nil {
		return nil, err
	}
	symbols := bytes.Repeat([]byte{byte(board.Soft)}, exampleSide*exampleSide)
	for _, e := range graph.Pairs {
		symbols[e.Left*exampleSide+e.Right] = byte(board.Empty)
	}
	cells, err := board.NewBoard(exampleSide, exampleSide, symbols)
	if err != nil {
		return nil, err
	}
	b, err := newExample(cells)
	if err != nil {
		return nil, err
	}
	if len(b.best) == exampleSide || !b.findBlast(func(_, _ board.Pos) bool { return true }) || !b.findCrossing() {
		return nil, problem.ErrUnsuitable
	}
	return b.Example, nil
}

// stonesExample is a board where both kinds of stone matter, and where greedy gets stuck.
func stonesExample(ctx context.Context, seed int64) (*problem.Example, error) {
	b, err := drawExample(seed)
	if err != nil {
		return nil, err
	}
	greedy := Greedy(b.Board)
	moves, err := board.Improve(ctx, b.Board, greedy)
	if err != nil {
		return nil, err
	}
	inLine := func(bomb, cell board.Pos) bool { return bomb.Row == cell.Row || bomb.Col == cell.Col }
	if len(moves) < 2 || !b.findBlast(inLine) || !b.findCrossing() {
		return nil, problem.ErrUnsuitable
	}
	added, dropped := cellsOfPath(moves)
	staying, _ := partition(greedy, func(p board.Pos) bool { return p != dropped[0] })
	b.Facts["greedy"], b.Facts["improved"] = len(greedy), len(greedy)+len(added)-len(dropped)
	b.Facts["added"], b.Facts["dropped"], b.Facts["first_added"], b.Facts["first_pushed"] = problem.ListFact(added), problem.ListFact(dropped), added[0], dropped[0]
	b.Views["greedy"], b.Views["path"] = b.view(Marks{Bombs: greedy}), b.view(Marks{Bombs: greedy, Moves: moves, WithGraph: true})
	b.Questions["pushed"] = problem.Options(dropped[0], staying)
	return b.Example, nil
}

// findBlast picks a bomb whose blast passes a soft stone, and asks for a cell that it spares.
func (b *boardExample) findBlast(spared func(bomb, cell board.Pos) bool) bool {
	for _, bomb := range b.empty {
		var safe, hit []problem.Option
		passesSoft := false
		for _, cell := range b.empty {
			switch fault := board.Check(b.Board, []board.Pos{bomb, cell}); {
			case fault == nil && spared(bomb, cell):
				safe = append(safe, problem.Option{Label: message.Join(cell), Right: true})
			case fault != nil && fault.ThroughSoft:
				hit, passesSoft = slices.Insert(hit, 0, problem.Option{Label: message.Join(cell), Reason: message.New("bombs.example_through_soft")}), true
			case fault != nil && cell != bomb:
				hit = append(hit, problem.Option{Label: message.Join(cell)})
			}
		}
		if passesSoft && len(safe) > 0 && len(hit) > 1 {
			b.Facts["bomb"], b.Questions["safe"] = bomb, slices.Concat(safe[:1], hit[:min(len(hit), problem.MaxOptions-1)])
			b.Views["bomb"], b.Views["blast"] = b.view(Marks{Bombs: []board.Pos{bomb}}), b.view(Marks{Bombs: []board.Pos{bomb}, Blasts: true})
			b.askSafe(bomb)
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
		near, _ := partition(b.empty, func(p board.Pos) bool { return row.Contains(p) != column.Contains(p) })
		others, _ := partition(b.columns, func(s board.Segment) bool { return s != column && s.Start.Col == cell.Col })
		b.Facts["cell"], b.Facts["across"], b.Facts["down"] = cell, row, column
		b.Questions["crossing"] = problem.Options(cell, near)
		b.Questions["column"] = problem.Options(column, append(others, row, board.Segment{Dir: board.Down, Start: cell}))
		if len(near) > 1 {
			return true
		}
	}
	return false
}

// turnsExample is a board on which the algorithm finds a free cell, pushes a bomb and gets stuck, in that order.
func turnsExample(_ context.Context, seed int64) (*problem.Example, error) {
	b, err := drawExample(seed)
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
		return nil, problem.ErrUnsuitable
	}
	return b.Example, nil
}

// addTurn asks where a turn puts its row segment's bomb.
func (b *boardExample) addTurn(name string, before []board.Pos, turn board.Step) {
	added, dropped := cellsOfPath(turn.Moves)
	b.Facts[name+"_row"], b.Facts[name+"_tried"] = turn.Segment, problem.ListFact(turn.Tried)
	b.Facts[name+"_added"], b.Facts[name+"_dropped"] = problem.ListFact(added), problem.ListFact(dropped)
	b.Views[name] = b.view(Marks{Bombs: before, Focus: &turn.Segment})
	b.Views[name+"_after"] = b.view(Marks{Bombs: before, Focus: &turn.Segment, Marks: turn.Tried, Moves: turn.Moves, WithGraph: true})
	var options []problem.Option
	for _, cell := range b.cellsOf(turn.Segment) {
		options = append(options, problem.Option{Label: message.Join(cell), Right: slices.Contains(added, cell)})
	}
	b.Questions[name] = append(options, problem.Option{Label: message.New("bombs.example_nowhere"), Right: added == nil})
}

// searchExample is a board with the search that finds its cover, which is long enough to pass a bomb.
func searchExample(ctx context.Context, seed int64) (*problem.Example, error) {
	b, err := drawExample(seed)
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
	held, free := partition(b.rows, func(s board.Segment) bool { return slices.ContainsFunc(b.best, s.Contains) })
	_, reachedRows := partition(b.rows, inCover)
	reachedColumns, otherColumns := partition(b.columns, inCover)
	far, _ := partition(reachedColumns, func(column board.Segment) bool {
		return !slices.ContainsFunc(b.cellsOf(column), func(p board.Pos) bool { return slices.Contains(free, b.rowOf(p)) })
	})
	if len(far) == 0 || len(free) == 0 {
		return nil, problem.ErrUnsuitable
	}
	moves := searchFrom(b.Board, b.best).moves
	tried, _ := cellsOfPath(moves)
	b.Facts["free_rows"], b.Facts["cover"] = problem.ListFact(free), problem.ListFact(cover)
	b.Facts["reached_rows"], b.Facts["reached_columns"] = problem.ListFact(reachedRows), problem.ListFact(reachedColumns)
	b.Views["all_rows"], b.Views["cover"] = b.view(Marks{Cover: b.rows}), b.view(Marks{Bombs: b.best, Cover: cover, WithGraph: true})
	b.Views["search"] = b.view(Marks{Bombs: b.best, Marks: tried, Search: moves, WithGraph: true})
	b.Exercises["reached"] = problem.Exactly(slices.Concat(reachedRows, reachedColumns), slices.Concat(b.rows, b.columns))
	b.Views["named"] = b.view(Marks{Bombs: b.best, WithGraph: true})
	b.Questions["start"], b.Questions["reached"] = problem.Options(free[0], held), problem.Options(far[0], otherColumns)
	return b.Example, nil
}
