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
	return v.Button(message.New("course.lessons"), &learn{do: listLessons})
}

func (v view) againButton() chat.Button {
	return v.Button(message.New("course.again"), v.here(learn{do: startAgain}))
}

func (v view) reply(f problem.Figure) chat.Reply {
	f.Text = message.Lines(message.New("course.heading", v.Lesson, Title(v.Lesson), v.Step, Steps(v.Lesson)), f.Text)
	return figures.Reply(f, v.Language, "step", v.log)
}

// open shows a step that is still to be solved.
func (v view) open(ctx context.Context, e *exercise, withHint bool) (chat.Reply, error) {
	f, err := e.question(v.Draft, v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	if e.task == nil {
		var buttons []chat.Button
		for i, c := range e.choices {
			buttons = append(buttons, v.Button(c.Label, v.here(learn{choice: strconv.Itoa(i + 1)})))
		}
		reply := v.reply(f)
		reply.Buttons = append(command.Rows(buttons), []chat.Button{v.againButton(), v.menuButton()})
		return reply, nil
	}
	draft, err := e.picks(v.Draft)
	if err == nil && withHint {
		var hint message.Message
		hint, err = e.task.Hint(ctx, draft, 0, 0)
		f.Text = f.Text.Line("course.hinted", hint)
	}
	reply := picks.Controls(e.task.Editor(draft), v.Localizer, draft, func(t picks.Tap) command.Args { return v.here(learn{add: t.Add, drop: t.Drop, do: action(t.Do)}) })
	reply.Parts = v.reply(f).Parts
	reply.Buttons = [][]chat.Button{{v.Button(message.New("course.hint"), v.here(learn{do: takeHint})),
		v.Button(message.New("course.clear"), v.here(learn{do: clearPicks})), v.againButton(), v.menuButton()}}
	return reply, err
}

func (v view) solved(ctx context.Context, e *exercise) (chat.Reply, error) {
	f, err := e.answer(ctx, v.Draft, v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := v.reply(f)
	reply.Buttons = [][]chat.Button{{v.MainButton(message.New("course.next"), Open(v.Lesson)), v.menuButton()}}
	return reply, nil
}

// reviewed shows a step and then its answer, for a channel.
func (v view) reviewed(ctx context.Context, e *exercise) (chat.Reply, error) {
	question, err := e.question("", v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	answer, err := e.answer(ctx, "", v.Plain)
	if err != nil {
		return chat.Reply{}, err
	}
	if e.task == nil {
		var choices message.Message
		for _, c := range e.choices {
			if choices = choices.Line("course.choice", c.Label); e.Right != nil && !c.Right {
				answer.Text = answer.Text.Line("course.wrong_because", c.Label, c.Reason)
			}
		}
		question.Text = question.Text.Line("course.choices", choices)
		if e.Then == "" {
			answer = problem.Figure{Text: answer.Text}
		}
	}
	reply := v.reply(question)
	reply.Parts = append(reply.Parts, figures.Part(answer, v.Language, "answer", figures.TextRoom, v.log))
	reply.Buttons = [][]chat.Button{{v.Button(message.New("course.try_it"), Open(v.Lesson))}}
	return reply, nil
}

// ending sends the student on to online judges.
func (v view) ending() chat.Reply {
	l := find(v.Lesson)
	text := message.Lines(message.New("course.finished", l.ID, l.Title.say(nil)), l.End.say(nil))
	if len(l.Judges) > 0 {
		text = text.Line("course.judges")
	}
	for _, judge := range l.Judges {
		text = text.Line("course.judge", judge.Title, judge.Format)
	}
	buttons := []chat.Button{v.againButton(), v.menuButton()}
	if next := slices.Index(lessons(), l) + 1; next < len(lessons()) {
		buttons = slices.Insert(buttons, 0, v.MainButton(message.New("course.next_lesson"), Open(lessons()[next].ID)))
	}
	return v.Offer(text, buttons...)
}
