package play

import (
	"context"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// modelling is a task whose answer is a model of a story. A counterexample says
// so much about the right graph that it is given only for a model that is handed in.
type modelling struct {
	hidden
	modeller problem.Modeller
}

func (t modelling) story() message.Message { return t.Say("question", t.Size) }

func (t modelling) Pose() problem.Figure { return t.Draw(nil, Verdict{}) }

func (t modelling) Preview(d Draft) Verdict {
	ask, whole := t.modeller.Next(t.answer(d))
	return Verdict{Text: message.Lines(t.story(), ask), Void: !whole}
}

func (t modelling) Judge(d Draft) Verdict {
	if v := t.Preview(d); v.Void {
		return v
	}
	a := t.answer(d)
	value, fault := t.rules.Check(a)
	if fault != nil {
		return Verdict{Grade: t.modeller.Grade(a, t.best), Text: t.Say("check_illegal", fault.Text), Illegal: true}
	}
	return Verdict{Grade: problem.Right, Text: t.Say("right", t.Quantity(value))}
}

// Draw has the story while there is anything to work out.
func (t modelling) Draw(d Draft, v Verdict) problem.Figure {
	if v.Text.IsZero() {
		v = t.Preview(d)
	} else if v.Illegal {
		v.Text = message.Lines(v.Text, t.story())
	}
	return problem.Figure{Text: v.Text, Scene: t.rules.Scene(problem.View{Answer: t.answer(d)}), Alt: t.Say("alt_bare", t.Size)}
}

func (t modelling) Editor(d Draft) Editor {
	e := t.hidden.Editor(d)
	e.Labels, e.Example = map[string]message.Message{}, t.modeller.Example()
	groups, _ := t.playable.Choices(t.answer(d))
	for _, group := range groups {
		for _, c := range group {
			if label := t.modeller.Label(c); !label.IsZero() {
				e.Labels[t.rules.Name(c)] = label
			}
		}
	}
	return e
}

// Hint repeats those before it that the draft has not followed, since only the latest stays in view.
func (t modelling) Hint(_ context.Context, d Draft, taken, ahead int) (message.Message, error) {
	hints, last := t.modeller.Hints(t.answer(d)), max(taken, ahead)
	if last >= len(hints) {
		return message.Message{}, message.New("hint.enough")
	}
	return message.Sentences(hints[:last+1]...), nil
}

func (t modelling) Solution(ctx context.Context) (problem.Figure, error) {
	own, err := t.playable.Complete(ctx, nil)
	return t.Draw(t.draft(own), Verdict{Text: message.Sentences(t.Say("solution"), t.Remark(own))}), err
}
