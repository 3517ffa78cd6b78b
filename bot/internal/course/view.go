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
	f, err := e.question(v.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	if e.task == nil {
		var buttons []chat.Button
		for i, c := range e.choices {
			buttons = append(buttons, v.Button(c.label, v.here(learn{choice: strconv.Itoa(i + 1)})))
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
	f, err := e.answer(ctx, v.Draft)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := v.reply(f)
	reply.Buttons = [][]chat.Button{{v.MainButton(message.New("course.next"), Open(v.Lesson)), v.menuButton()}}
	return reply, nil
}

// reviewed shows a step and then its answer, for a channel.
func (v view) reviewed(ctx context.Context, e *exercise) (chat.Reply, error) {
	question, err := e.question("")
	if err != nil {
		return chat.Reply{}, err
	}
	answer, err := e.answer(ctx, "")
	if err != nil {
		return chat.Reply{}, err
	}
	if e.task == nil {
		question.Text = question.Text.Line("course.choices", message.Lines(mapped(e.choices, func(c choice) message.Message {
			if e.Wrong > 0 && !c.right {
				answer.Text = answer.Text.Line("course.wrong_because", c.label, c.reason)
			}
			return message.New("course.choice", c.label)
		})...))
		if e.Then == "" {
			answer = problem.Figure{Text: answer.Text}
		}
	}
	reply := v.reply(question)
	reply.Parts = append(reply.Parts, figures.Part(answer, v.Language, "answer", figures.TextRoom, v.log))
	reply.Buttons = [][]chat.Button{{v.Button(message.New("course.try_it"), Open(v.Lesson))}}
	return reply, nil
}

// ending sends the student on to real judges.
func (v view) ending() chat.Reply {
	l := lessons()[v.Lesson-1]
	text := message.Lines(message.New("course.finished", v.Lesson, Title(v.Lesson)), message.New("course."+l.Name+".end")).Line("course.judges")
	for _, judge := range l.Judges {
		text = text.Line("course.judge", judge.Problem, judge.Format)
	}
	buttons := []chat.Button{v.againButton(), v.menuButton()}
	if v.Lesson < Count {
		buttons = slices.Insert(buttons, 0, v.MainButton(message.New("course.next_lesson"), Open(v.Lesson+1)))
	}
	return v.Offer(text, buttons...)
}

func menu(v command.Localizer, places []store.Bookmark) chat.Reply {
	text, lessons := message.New("course.menu"), &chat.Menu{Label: v.Plain(message.New("course.open"))}
	for number := 1; number <= Count; number++ {
		name := message.New("course.numbered", number, Title(number))
		switch place := placeIn(places, number); {
		case !place.Finished.IsZero():
			text = text.Line("course.menu_done", name)
		case place.Step > 0:
			text = text.Line("course.menu_begun", name, place.Step, Steps(number))
		default:
			text = message.Lines(text, name)
		}
		lessons.Options = append(lessons.Options, v.Button(name, Open(number)))
	}
	reply := v.Tell(text)
	reply.Menu = lessons
	return reply
}
