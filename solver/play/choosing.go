package play

import (
	"context"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// choosing is a task whose answer is a list of choices: a best one or, if some are given, one better than those.
type choosing struct {
	problem.Wording
	kind       string
	puzzle     *Puzzle
	rules      problem.Rules
	playable   problem.Playable
	given      problem.Answer
	best, goal int64
}

func (t choosing) Record() Record {
	return Record{t.kind, strconv.FormatInt(t.best, 10), t.draft(t.given).String()}
}

func (t choosing) Puzzles() []*Puzzle      { return []*Puzzle{t.puzzle.withAnswer(t.rules, t.given)} }
func (t choosing) Rules() message.Message  { return t.Say("rules") }
func (choosing) Tries() int                { return 0 }
func (choosing) HidesOptimum() bool        { return false }
func (t choosing) Preview(d Draft) Verdict { return t.Judge(d) }

func (t choosing) PartCredit() (near, weak message.Message) {
	if t.given != nil {
		return t.Say("improve_near"), t.Say("improve_weak")
	}
	return t.Say("credit_near"), t.Say("credit_weak")
}

func (t choosing) question() message.Message {
	if t.given != nil {
		return t.Say("ask_improve", len(t.given), t.Quantity(t.goal), t.givenValue())
	}
	return t.Say("ask", t.Quantity(t.goal))
}

func (t choosing) givenValue() message.Message {
	value, _ := t.rules.Check(t.given)
	return t.Quantity(value)
}

func (t choosing) Pose() problem.Figure {
	return figure(t.rules, t.question(), problem.View{Answer: t.given})
}

func (t choosing) draft(a problem.Answer) Draft { return problem.Names(t.rules, a) }

func (t choosing) Read(text string) (Draft, error) {
	a, err := parse(t.rules, text)
	return t.draft(a), err
}

func (t choosing) answer(d Draft) problem.Answer {
	a, _ := t.rules.Parse(d.String()) // Read has accepted it
	return a
}

func (t choosing) allGiven(a problem.Answer) bool {
	return !slices.ContainsFunc(a, func(c problem.Choice) bool { return !slices.Contains(t.given, c) })
}

func (t choosing) Judge(d Draft) Verdict { return t.judge(t.answer(d)) }

func (t choosing) judge(a problem.Answer) Verdict {
	value, fault := t.rules.Check(a)
	have := t.Quantity(value)
	allGiven := t.allGiven(a)
	switch {
	case fault != nil && !fault.Unfinished:
		return Verdict{Text: message.New("verdict.illegal", fault.Text), Illegal: true, Misread: fault.Misread}
	case len(a) == 0 || allGiven && len(a) == len(t.given):
		return Verdict{Text: t.question()}
	case fault == nil && distance(value, t.best) <= distance(t.goal, t.best):
		return Verdict{Grade: problem.Right, Text: t.Say("right", have)}
	case allGiven:
		return Verdict{Text: t.Say("all_given", have, t.goal)}
	}
	var v Verdict
	switch {
	case fault != nil:
		v.Text = t.Say("unfinished", fault.Text, have, t.goal)
	case t.given != nil:
		v.Text = t.Say("legal_improve", have, t.Quantity(t.goal), t.goal)
	default:
		v.Text = t.Say("legal", have, t.Quantity(t.goal), t.goal)
	}
	if grader, ok := t.rules.(problem.Grader); ok {
		v.Grade = grader.Grade(a, t.best)
	} else if fault == nil { // each choice is worth one
		v.Grade = problem.GradeOfShare(int(distance(value, t.goal)), int64(len(a)), int64(len(a))+distance(value, t.best))
	}
	return v
}

func (t choosing) Draw(d Draft, v Verdict) problem.Figure {
	view := problem.View{Answer: t.answer(d)}
	if len(view.Answer) > 0 {
		_, view.Fault = t.rules.Check(view.Answer)
	}
	return figure(t.rules, v.Text, view)
}

func (t choosing) Editor(d Draft) Editor {
	groups, layout := t.playable.Choices(t.answer(d))
	e := Editor{Layout: layout, Label: t.Say("field"), Value: d.String()}
	for _, group := range groups {
		e.Picks = append(e.Picks, t.draft(group))
	}
	all := slices.Concat(e.Picks...)
	e.Example = all[0] + " " + all[len(all)-1]
	if e.Hint = t.Say("field_hint", e.Example); t.Edit != nil {
		e.Value = t.Edit(t.answer(d))
	}
	return e
}

func (t choosing) Solution(ctx context.Context) (problem.Figure, error) {
	if t.given != nil {
		return t.improvement(ctx)
	}
	return t.optimum(ctx)
}

func (t choosing) optimum(ctx context.Context) (problem.Figure, error) {
	best, err := t.playable.Complete(ctx, nil)
	if err != nil {
		return problem.Figure{}, err
	}
	count, item, err := items(ctx, t.rules, best)
	return figure(t.rules, t.Say("solution", t.Quantity(t.goal), problem.Listed(count, item)), problem.View{Answer: best, Best: true}), err
}

// improvement has the change in its picture, and where that leads in its text.
func (t choosing) improvement(ctx context.Context) (problem.Figure, error) {
	change, err := t.rules.(problem.Improver).Improve(ctx, t.given)
	if err != nil {
		return problem.Figure{}, err
	}
	reached, _ := t.rules.Check(change.Apply(t.given))
	text := t.Say("solution_improve", t.Quantity(reached), changeText(t.rules, change))
	f, after := figure(t.rules, text, problem.View{Answer: t.given, Change: change}), figure(t.rules, text, problem.View{Answer: change.Apply(t.given)})
	f.Alt, f.Scene.Text = after.Alt, after.Scene.Text
	return f, nil
}
