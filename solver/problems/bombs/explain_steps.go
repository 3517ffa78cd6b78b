package bombs

import (
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/reduction"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// steps shows one row segment's turn.
func (e explanation) steps(wanted int) (out problem.Explanation, _ error) {
	rows := e.Board.Segments(board.Across)
	if len(rows) == 0 {
		out.Text = message.New("bombs.steps_empty")
		return out, nil
	}
	for _, row := range rows {
		out.Steps = append(out.Steps, e.Story.reword(message.Join(row)))
	}
	trace, err := board.Steps(e.Board, e.start)
	if err != nil {
		return out, err
	}
	var step board.Step
	before := e.start
	for step = range trace {
		if out.Step++; out.Step >= min(wanted, len(rows)) {
			break
		}
		before = step.Bombs
	}

	text := message.New("bombs.step", out.Step, len(rows), step.Segment, extent(step.Segment))
	if from := message.New("bombs.from_empty"); out.Step == 1 {
		if len(e.start) > 0 {
			from = message.New("bombs.from_yours", len(e.start))
		}
		text = text.Line("bombs.steps_rule", from)
	}
	if text = message.Lines(text, stepText(step)); out.Step < len(rows) {
		text = text.Line("bombs.so_far", nBombs(len(step.Bombs)))
	} else {
		text = text.Line("bombs.steps_done", nBombs(len(step.Bombs)), message.List(step.Bombs, 20))
	}
	out.Text = text
	out.Pseudocode = problem.Pseudocode{Listing: e.Story.reword(message.New("bombs.pseudocode")), Line: reduction.KuhnLine(step.Held, len(step.Moves))}
	out.Scene = e.scene(Marks{Bombs: before, Focus: &step.Segment, Marks: step.Tried, Moves: step.Moves, WithGraph: true, Keyed: true})
	out.Animation = func() (scene.Animation, error) {
		animation, err := StepsAnimation(Marks{Board: e.Board, Bombs: e.start, Picks: e.Story.Cover}, e.Story)
		animation.Legend = e.Story.reword(animation.Legend)
		return animation, err
	}
	return out, nil
}

func stepText(step board.Step) message.Message {
	switch tried := message.List(step.Tried, 30); {
	case step.Held:
		return message.New("bombs.step_held", step.Segment)
	case len(step.Moves) == 0:
		return message.New("bombs.step_stuck", tried, step.Segment)
	case len(step.Moves) == 1 && len(step.Tried) == 1:
		return message.New("bombs.step_free", step.Moves[0].Add)
	case len(step.Moves) == 1:
		return message.New("bombs.step_detour", tried, step.Moves[0].Add)
	default:
		return message.New("bombs.step_path", tried, movesText(step.Moves, 10), step.Segment)
	}
}
