package play

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/seeded"
)

// hidden is a choosing task that does not state its optimum. Nothing that it says before
// an answer is handed in depends on whether that answer is a best one.
type hidden struct {
	choosing
	retries bool
}

// WithRetries lets a task that hides its optimum be answered any number of times.
// The caller must make a wrong answer cost something else.
func WithRetries(task Task) Task {
	switch t := task.(type) {
	case hidden:
		t.retries = true
		return t
	case modelling:
		t.retries = true
		return t
	}
	return task
}

func (t hidden) Record() Record {
	r := t.choosing.Record()
	r.Values = hiddenMark + r.Values
	return r
}

// Tries is one, since with more the verdicts would count up to the optimum.
func (t hidden) Tries() int {
	if t.retries {
		return 0
	}
	return 1
}

func (hidden) HidesOptimum() bool { return true }

func (t hidden) PartCredit() (near, weak message.Message) {
	near, weak = t.Say("credit_near"), t.Say("credit_weak")
	if t.given != nil {
		return message.New("hidden.not_given", near), message.New("hidden.not_given", weak)
	}
	return near, weak
}

func (t hidden) question() message.Message {
	ask := t.Say("ask_best", t.Say("question", t.Size))
	if t.given != nil {
		ask = message.New("hidden.ask_improve", t.givenValue())
	}
	if t.retries {
		return ask.Line("hidden.say_done_retries")
	}
	return ask.Line("hidden.say_done")
}

func (t hidden) Pose() problem.Figure {
	return figure(t.rules, t.question(), problem.View{Answer: t.given})
}

func (t hidden) Preview(d Draft) Verdict {
	a := t.answer(d)
	value, fault := t.rules.Check(a)
	switch {
	case fault != nil && !fault.Unfinished:
		return Verdict{Text: message.New("verdict.illegal", fault.Text), Illegal: true, Misread: fault.Misread, Void: true}
	case len(a) == 0 || t.allGiven(a) && len(a) == len(t.given):
		return Verdict{Text: t.question(), Void: true}
	case fault != nil:
		return Verdict{Text: fault.Text, Void: true}
	}
	return Verdict{Text: message.New("hidden.legal", t.Quantity(value))}
}

func (t hidden) Judge(d Draft) Verdict {
	if v := t.Preview(d); v.Void {
		return v
	}
	v := t.choosing.Judge(d)
	if v.Grade != problem.Right {
		value, _ := t.rules.Check(t.answer(d))
		v.Text = message.New("hidden.short", t.Quantity(value))
	}
	return v
}

func (t hidden) Editor(d Draft) Editor {
	e := t.choosing.Editor(d)
	e.NeedsDone = true
	return e
}

// Hint names the choices of one best answer, whatever the draft is. Those that were not given come first.
func (t hidden) Hint(ctx context.Context, _ Draft, taken, _ int) (message.Message, error) {
	best, err := t.playable.Complete(ctx, nil)
	if err != nil {
		return message.Message{}, err
	}
	seeded.Shuffle(seeded.New(0), best)
	fresh := slices.DeleteFunc(slices.Clone(best), func(c problem.Choice) bool { return slices.Contains(t.given, c) })
	order := slices.Concat(fresh, best).Distinct()
	if taken == 0 {
		return message.New("hint.best_has", problem.Told(t.rules, order[:1])), nil
	}
	return message.New("hint.best_has_all", problem.Told(t.rules, order[:min(taken+1, len(order))])), nil
}

func (t hidden) Solution(ctx context.Context) (problem.Figure, error) { return t.optimum(ctx) }
