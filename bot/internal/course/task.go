package course

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// task is an answer to build. It is the part of a round's play.Task that gives no hints.
type task interface {
	Read(text string) (play.Draft, error)
	Judge(play.Draft) play.Verdict
	Preview(play.Draft) play.Verdict
	Draw(play.Draft, play.Verdict) problem.Figure
	Editor(play.Draft) play.Editor
	Solution(context.Context) (problem.Figure, error)
}

// building is the task of one of an example's exercises.
type building struct {
	*problem.Exercise
	before, after problem.Figure // after has no panels if the step names no view for it
}

func (b building) Read(text string) (d play.Draft, _ error) {
	words := strings.Fields(text)
	d = b.inOrder(words)
	if i := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(d, word) }); i >= 0 {
		return nil, message.New("course.no_pick", message.Quoted(words[i]))
	}
	return d, nil
}

// inOrder gives picks as they are offered, each once.
func (b building) inOrder(picks []string) play.Draft {
	return problem.Picked(slices.Concat(b.Picks...), picks)
}

func (b building) Preview(d play.Draft) play.Verdict {
	if len(d) == 0 {
		return play.Verdict{}
	}
	return play.Verdict{Text: message.New("course.picked", problem.ListFact(b.inOrder(d)))}
}

func (b building) Judge(d play.Draft) play.Verdict {
	if len(d) == 0 {
		return play.Verdict{Void: true}
	}
	fault := b.difference
	if b.Fault != nil {
		fault = b.Fault
	}
	if why := fault(d); !why.IsZero() {
		return play.Verdict{Text: why}
	}
	return play.Verdict{Grade: problem.Right, Text: message.New("course.built", problem.ListFact(b.inOrder(d)))}
}

// difference names only the first pick that is wrong, so that a second try still takes thought.
func (b building) difference(picks []string) message.Message {
	if i := slices.IndexFunc(picks, func(pick string) bool { return !slices.Contains(b.Answer, pick) }); i >= 0 {
		return message.New("course.stray", picks[i])
	}
	if missing := len(b.Answer) - len(picks); missing > 0 {
		return message.New("course.missing", missing)
	}
	return message.Message{}
}

func (b building) Draw(d play.Draft, v play.Verdict) problem.Figure {
	f := b.before
	if v.Grade == problem.Right && b.after.Scene.Panels != nil && b.difference(d).IsZero() { // it shows that answer, and no other
		f = b.after
	} else if b.Exercise.Draw != nil {
		f.Scene = b.Exercise.Draw(d)
	}
	f.Text, f.Alt = message.Lines(v.Text, f.Text), message.New("course.alt")
	return f
}

func (b building) Editor(play.Draft) play.Editor {
	return play.Editor{Picks: b.Picks, Layout: b.Layout}
}

func (b building) Solution(context.Context) (problem.Figure, error) {
	id := "course.right"
	if b.Fault != nil {
		id = "course.one_right"
	}
	return b.Draw(b.Answer, play.Verdict{Grade: problem.Right, Text: message.New(id, problem.ListFact(b.inOrder(b.Answer)))}), nil
}
