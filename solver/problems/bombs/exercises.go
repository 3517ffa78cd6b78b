package bombs

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// cellsExercise asks for some of the empty cells.
func (b *boardExample) cellsExercise(name string, answer []board.Pos) *problem.Exercise {
	r := placing{b.Instance.(*Instance).common()}
	groups, layout := r.Choices(nil)
	x := &problem.Exercise{Layout: layout, Answer: problem.Spelled(answer)}
	for _, group := range groups {
		x.Picks = append(x.Picks, problem.Names(r, group))
	}
	b.Exercises[name] = x
	return x
}

// askSafe asks for all the cells that a bomb spares.
func (b *boardExample) askSafe(bomb board.Pos) {
	b.cellsExercise("safe", problem.Where(b.empty, func(p board.Pos) bool { return board.Check(b.Board, []board.Pos{bomb, p}) == nil }))
}

// askMatched asks for the bombs of a matching that is shown only on the graph.
func (b *boardExample) askMatched() {
	s := Marks{Board: b.Board, WithGraph: true}.Scene()
	s.Beside = Marks{Board: b.Board, Bombs: b.best}.graph()
	for i := range s.Beside.Edges {
		s.Beside.Edges[i].Label = ""
	}
	s.Text, s.Legend, s.Key = scene.Stacked(s.Text, b.graphText(b.best)), message.Message{}, scene.Paired.Key(nil)
	b.Views["matching"], b.Views["matched"] = problem.Figure{Scene: s}, b.view(Marks{Bombs: b.best, WithGraph: true})
	b.cellsExercise("matched", b.best)
}

// graphText has a line for each row segment, with its neighbours, and the matched ones in brackets.
func (b *boardExample) graphText(bombs []board.Pos) scene.Text {
	lines := []string{""}
	for _, row := range b.rows {
		line := row.String() + ":"
		for _, cell := range b.cellsOf(row) {
			var mark scene.Mark
			if slices.Contains(bombs, cell) {
				mark = scene.Paired
			}
			line += " " + mark.Around(b.columnOf(cell).String())
		}
		lines = append(lines, line)
	}
	return scene.Literal(strings.Join(lines, "\n"))
}

// maximalExample has bombs that were placed in a random order until none fitted. In reading order, the path would often be in one corner.
func maximalExample(ctx context.Context, seed int64) (*problem.Example, error) {
	b, err := drawExample(seed)
	if err != nil {
		return nil, err
	}
	var bombs []board.Pos
	for _, i := range seeded.New(seed).Order(len(b.empty)) {
		if more := append(slices.Clip(bombs), b.empty[i]); board.Check(b.Board, more) == nil {
			bombs = more
		}
	}
	moves, err := board.Improve(ctx, b.Board, bombs)
	if err != nil {
		return nil, err
	}
	if len(moves) == 0 {
		return nil, problem.ErrUnsuitable
	}
	b.Views["maximal"], b.Views["path"] = b.view(Marks{Bombs: bombs}), b.view(Marks{Bombs: bombs, Moves: moves, WithGraph: true})
	b.askPath(bombs, moves)
	return b.Example, nil
}

// askPath asks for the cells of an augmenting path, on a board where none can simply be added.
func (b *boardExample) askPath(bombs []board.Pos, moves []board.Move) {
	added, dropped := cellsOfPath(moves)
	b.cellsExercise("path", slices.Concat(added, dropped)).Fault = func(picks []string) message.Message {
		flipped := problem.Picked(b.empty, picks)
		after := problem.Flipped(b.empty, bombs, flipped)
		if _, fault := (placing{b.Instance.(*Instance).common()}).Check(answerOf(after)); fault != nil {
			return message.New("bombs.exercise_clash", fault.Text)
		}
		if len(after) != len(bombs)+1 {
			return message.New("bombs.exercise_no_gain", len(bombs), len(after))
		}
		if !problem.Connected(flipped, func(p, q board.Pos) bool { return b.rowOf(p) == b.rowOf(q) || b.columnOf(p) == b.columnOf(q) }) {
			return message.New("exercise.not_one_path")
		}
		return message.Message{}
	}
}

// traceExample is a board on which a turn tries several cells, and moves bombs that earlier turns placed.
func traceExample(_ context.Context, seed int64) (*problem.Example, error) {
	b, err := drawExample(seed)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(b.turns, func(turn board.Step) bool { return len(turn.Tried) >= 3 && len(turn.Moves) >= 2 })
	if at < 0 {
		return nil, problem.ErrUnsuitable
	}
	b.addTurn("turn", b.turns[at-1].Bombs, b.turns[at])
	b.cellsExercise("tried", b.turns[at].Tried)
	b.cellsExercise("after", b.turns[at].Bombs)
	b.cellsExercise("end", b.best).Draw = func(picks []string) scene.Scene { return b.view(Marks{Bombs: problem.Picked(b.empty, picks)}).Scene }
	return b.Example, nil
}
