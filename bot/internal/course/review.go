package course

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

type review struct{ lesson, step command.Number }

func (a *review) Syntax() command.Syntax {
	return command.Named("review", command.Integer("lesson", &a.lesson).Hidden(), command.Integer("step", &a.step).Hidden())
}

// Review is the action by which a leader shows the channel a step, with its answer and the reason.
func Review(lesson, step int) command.Args {
	return &review{command.Given(lesson), command.Given(step)}
}

// review draws an example of its own, since every student had another.
func (k *Course) review(ctx context.Context, c *command.Call, a *review) (chat.Reply, error) {
	v := view{c.Localizer, k.Log, store.Bookmark{Lesson: int(a.lesson.N), Step: int(a.step.N), Seed: k.Seed()}}
	if find(v.Lesson) == nil || v.Step < 1 || atEnd(v.Bookmark) {
		return chat.Reply{}, message.New("course.no_step")
	}
	e, err := exerciseAt(ctx, v.Bookmark)
	if err != nil {
		return chat.Reply{}, err
	}
	if k.withheld(ctx, c, e) {
		return chat.Reply{}, message.New("course.review_withheld")
	}
	return v.reviewed(ctx, e)
}

// reviewed shows a step and then its answer, for a channel.
func (v view) reviewed(ctx context.Context, e *exercise) (chat.Reply, error) {
	question, err := e.question("", message.Message{}, v.Plain)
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
	reply := v.posed(e, question)
	reply.Parts = append(reply.Parts, figures.Part(answer, v.Language, "answer", figures.TextRoom, v.log))
	reply.Buttons = [][]chat.Button{{v.Button(message.New("course.try_it"), Open(v.Lesson))}}
	return reply, nil
}
