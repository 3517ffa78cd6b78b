package course

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// question shows the step with its draft, and a remark on that.
func (e *exercise) question(draft string, remark message.Message, say scene.Say) (problem.Figure, error) {
	if e.task == nil {
		return e.figure(e.Show, message.Lines(e.say(e.Ask), remark), say), nil
	}
	picks, err := e.picks(draft)
	if err != nil {
		return problem.Figure{}, err
	}
	f, ask := e.task.Draw(picks, e.task.Preview(picks)), e.say(e.Ask)
	if e.Ask == nil { // the task asks its own question, and gives its rules
		ask = e.round.Rules()
	}
	f.Text = message.Lines(ask, f.Text, remark)
	return f, nil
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

// code is the pseudocode that goes beside the step's figure. It has no Listing if there is none.
func (e *exercise) code() problem.Pseudocode {
	switch {
	case e.Pseudocode != "":
		return problem.Pseudocode{Listing: message.New(e.Pseudocode), Line: e.Line}
	case e.task != nil:
		return problem.Pseudocode{Listing: e.say(e.Listing), Line: e.Line}
	}
	return problem.Pseudocode{}
}
