package course

import (
	"context"
	"log/slog"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

const buttonsInRow = 5

// view shows one place in a lesson.
type view struct {
	command.Localizer
	log *slog.Logger
	store.Bookmark
}

// here addresses a button to this go and step.
func (v view) here(a learn) *learn {
	a.lesson, a.goID, a.step = command.Given(v.Lesson), goID(v.Bookmark), command.Given(v.Step)
	return &a
}

func (v view) menuButton() chat.Button {
	return v.Button(message.New("course.lessons"), &learn{lesson: command.Given(v.Lesson), do: listLessons})
}

func (v view) againButton() chat.Button {
	return v.Button(message.New("course.again"), v.here(learn{do: startAgain}))
}

func (v view) leaveButton() chat.Button {
	return v.Button(message.New("course.leave"), v.here(learn{do: leaveCheck}))
}

// exits are the ways out of a step or a check.
func (v view) exits() []chat.Button {
	if v.Question > 0 && find(v.Lesson).Program {
		return []chat.Button{v.programButton(), v.leaveButton(), v.menuButton()}
	}
	if v.Question > 0 {
		return []chat.Button{v.leaveButton(), v.menuButton()}
	}
	return []chat.Button{v.againButton(), v.Button(message.New("course.skip"), OpenCheck(v.Lesson)), v.menuButton()}
}

func (v view) reply(f problem.Figure) chat.Reply {
	heading := message.New("course.heading", v.Lesson, Title(v.Lesson), v.Step, Steps(v.Lesson))
	if v.Question > 0 {
		heading = message.New("course.check_heading", v.Lesson, Title(v.Lesson), v.Question, len(find(v.Lesson).Check))
	}
	f.Text = message.Lines(heading, f.Text)
	return figures.Reply(f, v.Language, "step", v.log)
}

// posed is reply for a question, which may come with pseudocode.
func (v view) posed(e *exercise, f problem.Figure) chat.Reply {
	reply := v.reply(f)
	if code := e.code(); !code.Listing.IsZero() {
		listing, caption := figures.Pseudocode(code, v.Language), "course.code"
		if code.Line > 0 {
			caption = "course.code_at"
		}
		listing.Text = v.Words(message.New(caption))
		reply.Parts = append(reply.Parts, listing)
	}
	return reply
}

// open shows a step that is still to be solved.
func (v view) open(e *exercise, remark message.Message) (chat.Reply, error) {
	f, err := e.question(v.Draft, remark, v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	if v.Question == 1 && v.Draft == "" {
		f.Text = message.Lines(message.New("course.check_rules"), f.Text)
	}
	if e.task == nil {
		var buttons []chat.Button
		for i, c := range e.choices {
			buttons = append(buttons, v.Button(c.Label, v.here(learn{choice: strconv.Itoa(i + 1)})))
		}
		reply := v.posed(e, f)
		reply.Buttons = append(command.Rows(buttons), v.exits())
		return reply, nil
	}
	draft, err := e.picks(v.Draft)
	reply := picks.Controls(e.task.Editor(draft), v.Localizer, draft, func(t picks.Tap) command.Args { return v.here(learn{add: t.Add, drop: t.Drop, do: action(t.Do)}) })
	// Done names the try that it hands in, so that a double tap is one try.
	done := picks.DoneButton(v.Localizer, func(picks.Tap) command.Args { return v.here(learn{do: handIn, choice: strconv.Itoa(v.Misses)}) })
	row := []chat.Button{done, v.Button(message.New("course.clear"), v.here(learn{do: clearPicks}))}
	if e.guided() {
		row[0] = v.Button(message.New("course.hint"), v.here(learn{do: takeHint}))
	} else if e.round != nil {
		row = slices.Insert(row, 1, v.Button(message.New("play.type"), v.here(learn{do: typePicks})))
	}
	exits := v.exits() // picks leave room for one row, so the first of these may have to give way
	reply.Parts, reply.Buttons = v.posed(e, f).Parts, [][]chat.Button{append(row, exits[max(len(row)+len(exits)-buttonsInRow, 0):]...)}
	return reply, err
}

func (v view) solved(ctx context.Context, e *exercise, remark message.Message) (chat.Reply, error) {
	f, err := e.answer(ctx, v.Draft, v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	f.Text = message.Lines(f.Text, remark)
	return v.onward(f, "course.next"), nil
}

// missed gives the reason and the answer, for a question that will not come again.
func (v view) missed(ctx context.Context, e *exercise, opening, reason message.Message) (chat.Reply, error) {
	f, err := e.answer(ctx, "", v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	f.Text = message.Lines(opening, reason, f.Text)
	return v.onward(f, "course.fresh"), nil
}

func (v view) onward(f problem.Figure, label string) chat.Reply {
	reply := v.reply(f)
	reply.Buttons = [][]chat.Button{{v.MainButton(message.New(label), Open(v.Lesson)), v.menuButton()}}
	return reply
}

// ending offers the check, and sends the student on to online judges.
func (v view) ending() chat.Reply {
	l := find(v.Lesson)
	text := message.Lines(message.New("course.passed", l.ID, l.Title.say(nil)), l.End.say(nil))
	check, next := v.Button(message.New("course.check_again"), OpenCheck(l.ID)), v.MainButton
	if v.Passed.IsZero() {
		text = message.Lines(message.New("course.finished", l.ID, l.Title.say(nil)), l.End.say(nil), message.New("course.to_pass", len(l.Check)))
		check, next = v.MainButton(message.New("course.check"), OpenCheck(l.ID)), v.Button
	}
	buttons := []chat.Button{check, v.againButton(), v.menuButton()}
	if after := slices.Index(lessons(), l) + 1; after < len(lessons()) {
		buttons = slices.Insert(buttons, 1, next(message.New("course.next_lesson"), Open(lessons()[after].ID)))
	}
	if l.Program {
		buttons = slices.Insert(buttons, 1, v.programButton())
	}
	reply := v.Offer(text, buttons...)
	reply.Parts[0].Text = append(reply.Parts[0].Text, v.recommended(l)...)
	return reply
}
