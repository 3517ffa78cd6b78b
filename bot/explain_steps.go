package bot

import (
	"fmt"

	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
)

const maxMenuOptions = 25

// steps shows one row segment's turn, counted from 1.
func (l *lesson) steps() (Reply, error) {
	rows := l.board.Segments(solver.Across)
	if len(rows) == 0 {
		return textReply("**Steps.** This board has no empty cell, so there is no step to take."), nil
	}
	l.step = min(max(l.step, 1), len(rows))
	trace, err := solver.Steps(l.board, l.start)
	if err != nil {
		return Reply{}, err
	}
	var step solver.Step
	before, number := l.start, 0
	for step = range trace {
		if number++; number == l.step {
			break
		}
		before = step.Bombs
	}

	name := label(rows, step.Segment)
	text := say("**Step %v of %v: %v** (%v).", l.step, len(rows), name, extent(step.Segment))
	if l.step == 1 {
		from := "an empty board"
		if len(l.start) > 0 {
			from = "your " + count(len(l.start), "bomb")
		}
		text = text.line("Starting from %v, each row segment in turn tries its empty cells from left to right. If a cell's column segment has a bomb, that bomb's row segment is asked to move it, in the same way. No column segment is tried twice in one step.", from)
	}
	text = text.line("%v", stepText(name, step))
	if l.step < len(rows) {
		text = text.line("%v so far.", count(len(step.Bombs), "bomb"))
	} else {
		text = text.line("Done: %v, at %v. Proof shows why that is the most.", count(len(step.Bombs), "bomb"), listed(step.Bombs, 20))
	}
	scene := render.Scene{Board: l.board, Bombs: before, Focus: &step.Segment, Marks: step.Tried, Moves: step.Moves}
	reply := Reply{Parts: []Part{{Text: text, Grid: render.KeyedGrid(scene), Picture: l.picture(fmt.Sprint("step-", l.step), text.String(), l.drawing(), scene)}}}
	l.addStepControls(&reply, rows)
	return reply, nil
}

func stepText(name string, step solver.Step) Text {
	switch {
	case step.Held:
		return say("%v has a bomb already, so there is nothing to search for.", name)
	case len(step.Moves) == 0:
		return say("The search tries %v, and every way ends at a bomb that cannot move. %v stays empty, and no later step can change that.", listed(step.Tried, 30), name)
	case len(step.Moves) == 1 && len(step.Tried) == 1:
		return say("The column segment of %v is free, so the bomb goes there.", step.Moves[0].Add)
	case len(step.Moves) == 1:
		return say("The search tries %v. The bombs in its way cannot move, but the column segment of %v is free, so the bomb goes there.", listed(step.Tried, 30), step.Moves[0].Add)
	}
	return say("The search tries %v, and reaches a free column segment: %v.", listed(step.Tried, 30), movesText(step.Moves, 10)).
		line("Every row segment that had a bomb still has one, and %v gains one. Such a chain is an **augmenting path**.", name)
}

func (l *lesson) addStepControls(reply *Reply, rows []solver.Segment) {
	if len(rows) == 1 {
		return
	}
	// "by" only keeps these apart from the menu's entries for the same steps.
	var row []Button
	if l.step > 1 {
		row = append(row, Button{Label: "Back", Action: l.action("explain", l.step-1) + " by=back"})
	}
	if l.step < len(rows) {
		row = append(row, Button{Label: "Next", Action: l.action("explain", l.step+1) + " by=next", On: true})
	}
	reply.Buttons, reply.Menu = [][]Button{row}, &Menu{Label: "Jump to a step"}
	entries := min(len(rows), maxMenuOptions)
	for i := range entries {
		step := 1 + i*(len(rows)-1)/(entries-1)
		reply.Menu.Options = append(reply.Menu.Options,
			Button{Label: fmt.Sprintf("Step %d: %s", step, extent(rows[step-1])), Action: l.action("explain", step)})
	}
}
