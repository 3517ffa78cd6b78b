package bombs

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
)

// steps shows one row segment's turn.
func (l lesson) steps(wanted int) (e problem.Explanation, err error) {
	rows := l.board.Segments(solver.Across)
	if len(rows) == 0 {
		e.Text = message.New("bombs.steps_empty")
		return e, nil
	}
	for _, row := range rows {
		e.Steps = append(e.Steps, message.Join(row))
	}
	trace, err := solver.Steps(l.board, l.start)
	if err != nil {
		return e, err
	}
	var step solver.Step
	before := l.start
	for step = range trace {
		if e.Step++; e.Step >= min(wanted, len(rows)) {
			break
		}
		before = step.Bombs
	}

	name := step.Segment.String()
	text := message.New("bombs.step", e.Step, len(rows), name, extent(step.Segment))
	if from := message.New("bombs.from_empty"); e.Step == 1 {
		if len(l.start) > 0 {
			from = message.New("bombs.from_yours", len(l.start))
		}
		text = text.Line("bombs.steps_rule", from)
	}
	if text = message.Lines(text, stepText(name, step)); e.Step < len(rows) {
		text = text.Line("bombs.so_far", nBombs(len(step.Bombs)))
	} else {
		text = text.Line("bombs.steps_done", nBombs(len(step.Bombs)), message.List(step.Bombs, 20))
	}
	scene := render.Scene{Board: l.board, Bombs: before, Picks: l.picks, Focus: &step.Segment, Marks: step.Tried, Moves: step.Moves}
	e.Figure = beside(text, text, scene)
	e.Grid = func(in i18n.Localizer) string { return keyedGrid(in, scene) }
	e.Animation = func(ctx context.Context) ([]byte, message.Message, error) {
		gif, err := render.Animation(ctx, render.Scene{Board: l.board, Bombs: l.start, Picks: l.picks})
		// For the legend, a scene with every mark that some step has.
		all := render.Scene{Board: l.board, Bombs: l.best, Focus: &rows[0]}
		for step := range trace {
			if all.Marks = append(all.Marks, step.Tried[:min(len(step.Tried), 1)]...); len(step.Moves) > len(all.Moves) {
				all.Moves = step.Moves
			}
		}
		return gif, legend(all, false), err
	}
	return e, nil
}

func stepText(name string, step solver.Step) message.Message {
	switch tried := message.List(step.Tried, 30); {
	case step.Held:
		return message.New("bombs.step_held", name)
	case len(step.Moves) == 0:
		return message.New("bombs.step_stuck", tried, name)
	case len(step.Moves) == 1 && len(step.Tried) == 1:
		return message.New("bombs.step_free", step.Moves[0].Add)
	case len(step.Moves) == 1:
		return message.New("bombs.step_detour", tried, step.Moves[0].Add)
	default:
		return message.New("bombs.step_path", tried, movesText(step.Moves, 10), name)
	}
}
