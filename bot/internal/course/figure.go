package course

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// question shows the step, with what is wrong with the draft.
func (e *exercise) question(draft string, say scene.Say) (problem.Figure, error) {
	if e.task != nil {
		picks, err := e.picks(draft)
		if err != nil {
			return problem.Figure{}, err
		}
		f := e.task.Draw(picks, e.task.Judge(picks))
		f.Text = message.Lines(e.say(e.Ask), f.Text)
		return f, nil
	}
	var retort message.Message
	if wrong, tried := e.chosen(draft); tried {
		retort = message.Sentences(message.New("course.wrong", wrong.Label), wrong.Reason, e.say(e.Help))
	}
	return e.figure(e.Show, message.Lines(e.say(e.Ask), retort), say), nil
}

// answer shows the step solved: for a task, with those picks or else the solver's.
func (e *exercise) answer(ctx context.Context, draft string, say scene.Say) (f problem.Figure, err error) {
	if e.task == nil {
		right := e.choices[slices.IndexFunc(e.choices, func(c problem.Option) bool { return c.Right })]
		return e.figure(cmp.Or(e.Then, e.Show), message.Lines(message.New("course.right", right.Label), e.say(e.Why)), say), nil
	}
	if draft == "" {
		f, err = e.task.Solution(ctx)
	} else {
		picks, _ := e.task.Read(draft) // try has accepted them
		f = e.task.Draw(picks, e.task.Judge(picks))
	}
	f.Text = message.Lines(f.Text, e.say(e.Why))
	return f, err
}

func (e *exercise) figure(view string, words message.Message, say scene.Say) problem.Figure {
	f := e.Views[view]
	if e.Listing != nil {
		f.Text, f.Scene.Key, f.Scene.Text = message.Message{}, message.Message{}, scene.Literal(say(e.say(e.Listing)))
	}
	f.Text, f.Alt = message.Lines(words, f.Text), message.New("course.alt")
	return f
}
