// Package picks lets people change an answer by tapping, or in a form.
package picks

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// What the platforms have room for.
const (
	maxPicks      = 100
	maxPickGroups = 25
	maxInGroup    = 25
	maxInRow      = 5
	maxGridSide   = 5
	maxFormValue  = 3000
)

// What a Tap can do, beside adding or dropping a pick.
const (
	TypeIt  = "type"
	ClearIt = "clear"
	Choose  = "choose"
	Done    = "done" // hands the answer in
)

// Tap is a change to someone's answer, as part of a command's arguments.
type Tap struct{ Cells, Add, Drop, Among, Do string }

// Options binds the tap's fields but for Cells, which each command describes itself.
func (t *Tap) Options() []command.Option {
	return []command.Option{command.Text("add", &t.Add).Hidden(), command.Text("drop", &t.Drop).Hidden(),
		command.Text("among", &t.Among).Hidden(), command.Text("do", &t.Do).Hidden()}
}

// doneAtEnd is how people type Done, after an answer or alone.
var doneAtEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(\bdone|完成)[\s.!。！` + "`" + `]*$`) })

// HandsIn tells whether the answer after the tap is to be judged, and not only previewed.
func (t Tap) HandsIn(task play.Task) bool {
	return !task.HidesOptimum() || t.Do == Done || doneAtEnd().MatchString(t.Cells)
}

// Apply gives what was typed, or else the draft with some picks changed. A tap says
// what it wants, not "toggle", so a double tap does no harm.
func (t Tap) Apply(task play.Task, draft string) (play.Draft, error) {
	if t.Do == ClearIt {
		return task.Puzzles()[0].Draft(), nil
	}
	if t.Cells == chat.NoPicks {
		return nil, nil
	}
	if task.HidesOptimum() && t.HandsIn(task) {
		return task.Read(cmp.Or(strings.Trim(doneAtEnd().ReplaceAllString(t.Cells, ""), " `\n"), draft))
	}
	chosen, err := task.Read(strings.TrimSpace(t.Cells) + t.Add)
	among := t.Among + t.Add + t.Drop
	if err != nil || among == "" {
		return chosen, err
	}
	offered, offerErr := task.Read(among)
	before, draftErr := task.Read(draft)
	return before.Choose(chosen, offered), errors.Join(offerErr, draftErr)
}

// Controls gives a reply that has only the picks, unless they are too many, and a row
// of buttons to type instead and to start over. Action makes the command of each.
func Controls(in play.Editor, v command.Localizer, draft play.Draft, action func(Tap) command.Args) (r chat.Reply) {
	r.Buttons = [][]chat.Button{{v.Button(message.New("play.type"), action(Tap{Do: TypeIt})), v.Button(message.New("play.clear"), action(Tap{Do: ClearIt}))}}
	if in.NeedsDone {
		r.Buttons[0] = slices.Insert(r.Buttons[0], 0, DoneButton(v, action))
	}
	all := slices.Concat(in.Picks...)
	buttons := func(names []string) []chat.Button {
		row := make([]chat.Button, len(names))
		for i, name := range names {
			row[i].Label = name
			if label, worded := in.Labels[name]; worded {
				row[i].Label, row[i].Word = v.Plain(label), name
			}
			switch {
			case slices.Contains(draft, name):
				row[i].Action, row[i].On = command.Encode(action(Tap{Drop: name})), true
			case slices.Contains(all, name):
				row[i].Action = command.Encode(action(Tap{Add: name}))
			}
		}
		return row
	}
	var groups [][]string
	for _, group := range in.Picks {
		groups = slices.AppendSeq(groups, slices.Chunk(group, maxInGroup))
	}
	if len(all) > maxPicks || len(groups) > maxPickGroups {
		return r
	}
	for _, group := range groups {
		r.Picks = append(r.Picks, buttons(group))
	}
	if r.Choose = command.Encode(action(Tap{Do: Choose})); len(in.Layout) > 0 && max(len(in.Layout), len(in.Layout[0])) <= maxGridSide {
		for _, row := range in.Layout {
			r.Grid = append(r.Grid, buttons(row))
		}
	}
	return r
}

// OneRow fits buttons into the one row that picks leave. Starting over gives way, since taps can do that.
func OneRow(row []chat.Button, v command.Localizer) []chat.Button {
	if len(row) <= maxInRow {
		return row
	}
	return slices.DeleteFunc(row, func(b chat.Button) bool { return b.Label == v.Plain(message.New("play.clear")) })
}

// DoneButton hands the draft in.
func DoneButton(v command.Localizer, action func(Tap) command.Args) chat.Button {
	done := v.MainButton(message.New("hidden.done"), action(Tap{Do: Done}))
	done.HandsIn = true
	return done
}

// Form holds the answer, to edit as text. Its field is "cells".
func Form(in play.Editor, v command.Localizer, title message.Message, action command.Args) *chat.Form {
	field := v.Field("cells", chat.ParagraphField, in.Label, in.Hint, in.Value)
	if field.Required = true; in.OneLine {
		field.Kind = chat.LineField
	}
	if len(field.Value) > maxFormValue {
		field.Value = ""
	}
	return &chat.Form{Title: v.Plain(title), Action: command.Encode(action), Fields: []chat.Field{field}}
}
