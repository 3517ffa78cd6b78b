package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
)

const (
	maxPicks      = 100
	maxPickGroups = 25
	maxFormValue  = 3000
	maxGridSide   = 5
)

func answerAction(s *practice.Session, r *practice.Round) string {
	action := "answer round=" + roundName(s, r.Number)
	if r.Kind == practice.Code {
		action += " do=type"
	}
	return action
}

func hintButton(s *practice.Session, r *practice.Round) Button {
	return Button{Label: fmt.Sprintf("Hint (-%d points)", practice.HintCost), Action: "hint round=" + roundName(s, r.Number)}
}

func roundTitle(s *practice.Session, r *practice.Round) string {
	if s.Daily != nil {
		return fmt.Sprint("Daily board ", r.Number)
	}
	return fmt.Sprintf("Round %d of %d", r.Number, s.Total)
}

// playView shows a person their own answer and its verdict. A view has the board
// to tap on; a message has a button that opens one.
func (c *call) playView(t turn) (Reply, error) {
	r := t.round
	answer, err := r.Read(t.entry.Draft)
	if err != nil {
		return Reply{}, err
	}
	verdict := r.Judge(answer)
	var text Text
	if t.session.Daily != nil && c.plan.Delivery != View { // a typed answer names no round
		text = say("**%v**", roundTitle(t.session, r))
	}
	if t.entry.Grade != practice.Right {
		for hint := range strings.Lines(t.entry.Advice) {
			text = text.line("%v", ticked(strings.TrimSpace(hint)))
		}
	}
	text = text.line("%v", verdictText(t, verdict))
	if standing := standingText(t); standing != nil {
		text = text.line("%v", standing)
	}
	reply := Reply{Title: roundTitle(t.session, r), Parts: []Part{{Text: text}}, Typed: howToType(r.Kind)}
	if r.Kind != practice.Code {
		scene := render.Scene{Board: r.Board(), Bombs: answer.Cells, Blasts: verdict.Fault == nil, Cover: answer.Segments, Fault: verdict.Fault}
		if len(answer.Segments) > 0 {
			scene.Marks = verdict.Uncovered
		}
		reply.Parts[0] = c.draw(presentation{text: text, scene: scene, alt: "Your answer: " + answer.String() + ". " + text.String()}, "answer", maxDrawnBytes)
	}
	if r.Closed || t.entry.Grade == practice.Right || r.Kind == practice.Code && t.entry.Tries >= practice.CodeTries {
		return reply, nil
	}
	action := "answer round=" + roundName(t.session, r.Number)
	var row []Button
	if c.plan.Delivery == View && r.Kind != practice.Code {
		if reply.Picks = picks(r.Task, answer, action); reply.Picks == nil {
			reply.Parts[0].Text = text.line("This board is too large to tap on, so type your answer.")
		} else {
			reply.Grid, reply.Choose = pickGrid(r.Task, reply.Picks), action+" do=choose"
		}
		row = []Button{{Label: "Type instead", Action: action + " do=type"}, {Label: "Start over", Action: action + " do=clear"}}
	} else {
		row = []Button{{Label: "Answer", Action: answerAction(t.session, r), On: true}}
	}
	if t.entry.Hints < practice.MaxHints {
		hint := hintButton(t.session, r)
		hint.Action += fmt.Sprint(" had=", t.entry.Hints)
		row = append(row, hint)
	}
	reply.Buttons = [][]Button{row}
	return reply, nil
}

func verdictText(t turn, v practice.Verdict) Text {
	r := t.round
	noun := "bomb"
	if r.Kind == practice.Cover {
		noun = "segment"
	}
	switch {
	case r.Kind == practice.Code:
		return codeVerdict(t, v)
	case v.Grade == practice.Right:
		return say("**Right!** %v.", count(v.Size, noun))
	case v.Fault != nil:
		return say("**Illegal.** %v", faultText(r.Board(), v.Fault))
	case v.Size == 0 || v.Given && v.Size == len(r.Given):
		return taskText(r.Task)
	case v.Given:
		return say("%v of the %v to reach, all from the placement that you were given. Now add one of your own.", count(v.Size, noun), r.Target())
	case len(v.Uncovered) > 0:
		return say("%v, and the goal is %v. Not covered yet: %v.", count(v.Size, noun), r.Target(), listed(v.Uncovered, 12))
	case r.Kind == practice.Cover:
		return say("That covers every empty cell with %v, but %v can do it.", count(v.Size, noun), r.Target())
	}
	return say("Legal: %v of the %v to reach.", count(v.Size, noun), r.Target())
}

func codeVerdict(t turn, v practice.Verdict) Text {
	switch {
	case t.entry.Draft == "":
		return taskText(t.round.Task)
	case v.Grade == practice.Right:
		return say("**Right!** Every count is.")
	}
	return say("%v of %v counts are right. Tries left: %v.", v.Size, len(t.round.Boards), practice.CodeTries-t.entry.Tries)
}

func standingText(t turn) Text {
	var text Text
	if points := t.entry.Points(); points > 0 {
		text = say("Your best answer is saved: %v points", points)
		if t.entry.Hints > 0 {
			text = text.and(say(", after %v", count(t.entry.Hints, "hint")))
		}
		text = text.and(say("."))
	}
	if t.entry.Streak > 1 {
		text = text.and(say(" That is %v daily boards in a row.", t.entry.Streak))
	}
	if deadline := t.round.Deadline; t.entry.Grade != practice.Right && !t.round.Closed && !deadline.IsZero() {
		text = text.line("Closes %v.", deadline)
	}
	return text
}

// picks lists the empty cells by row, or the segments by direction. It is nil if
// they are too many for the platforms.
func picks(task practice.Task, answer practice.Answer, action string) [][]Button {
	board := task.Board()
	var groups [][]practice.Answer
	if task.Kind == practice.Cover {
		for _, dir := range [...]solver.Dir{solver.Across, solver.Down} {
			var group []practice.Answer
			for _, s := range board.Segments(dir) {
				group = append(group, practice.Answer{Segments: []solver.Segment{s}})
			}
			groups = append(groups, group)
		}
	} else {
		groups = make([][]practice.Answer, board.Rows())
		for i := range board.Rows() * board.Cols() {
			// A typed bomb on a stone needs a button too, to take it off again.
			if p := (solver.Pos{Row: i / board.Cols(), Col: i % board.Cols()}); board.At(p) == solver.Empty || slices.Contains(answer.Cells, p) {
				groups[p.Row] = append(groups[p.Row], practice.Answer{Cells: []solver.Pos{p}})
			}
		}
	}
	var rows [][]Button
	total := 0
	for _, group := range groups {
		for chunk := range slices.Chunk(group, maxMenuOptions) {
			row := make([]Button, len(chunk))
			for i, pick := range chunk {
				row[i] = Button{Label: pick.String(), Action: action + " add=" + pick.String()}
				if answer.Has(pick) {
					row[i].Action, row[i].On = action+" drop="+pick.String(), true
				}
			}
			rows, total = append(rows, row), total+len(row)
		}
	}
	if total > maxPicks || len(rows) > maxPickGroups {
		return nil
	}
	return rows
}

// pickGrid lays the picks of a small board out as the board. It is nil for any other.
func pickGrid(task practice.Task, picks [][]Button) [][]Button {
	board := task.Board()
	if task.Kind == practice.Cover || board.Rows() > maxGridSide || board.Cols() > maxGridSide {
		return nil
	}
	all := slices.Concat(picks...)
	grid := make([][]Button, board.Rows())
	for i := range board.Rows() * board.Cols() {
		p := solver.Pos{Row: i / board.Cols(), Col: i % board.Cols()}
		button := Button{Label: string(rune(board.At(p)))}
		if len(all) > 0 && all[0].Label == p.String() {
			button, all = all[0], all[1:]
		}
		grid[p.Row] = append(grid[p.Row], button)
	}
	return grid
}

func howToType(kind practice.Kind) Text {
	example := "a1 c2"
	switch kind {
	case practice.Cover:
		example = "a1h c2v"
	case practice.Code:
		example = "12 34 56"
	}
	return say("You can type your answer instead, and it counts just the same: `/bombgrid answer %v`.", example)
}

// form holds the person's last answer, to edit as text.
func (t turn) form() (*Form, error) {
	r := t.round
	field := Field{Name: "cells", Kind: ParagraphField, Value: t.entry.Draft, Required: true}
	switch r.Kind {
	case practice.Code:
		field.Label, field.Kind, field.Hint = "The counts, in the file's order", LineField, "Numbers with spaces between"
	case practice.Cover:
		field.Label, field.Hint = "Segments", "a1h runs along the row of a1, and c2v down the column of c2"
	default:
		answer, err := r.Read(t.entry.Draft)
		if err != nil {
			return nil, err
		}
		field.Label, field.Value = "Change * to B, or list cells (a1 c2)", render.Grid(r.Board(), answer.Cells)
	}
	if len(field.Value) > maxFormValue {
		field.Value = ""
	}
	return &Form{Title: roundTitle(t.session, r), Action: "answer round=" + roundName(t.session, r.Number), Fields: []Field{field}}, nil
}
