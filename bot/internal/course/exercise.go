package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// exercise is a step with its example. It has either choices or a task.
type exercise struct {
	step
	*example
	choices []problem.Option
	task    play.Task
}

// newExercise gives the same exercise for the same arguments.
func newExercise(ctx context.Context, l *lesson, stepID int, seed int64) (_ *exercise, err error) {
	e := &exercise{step: l.Steps[stepID-1]}
	e.example, err = newExample(ctx, cmp.Or(e.source, l.source), rand.New(rand.NewPCG(uint64(seed), e.Draw)))
	if err == nil {
		err = e.checkNames()
	}
	if err == nil && e.Task != "" {
		err = e.setTask(ctx)
	} else if err == nil {
		err = e.setChoices(rand.New(rand.NewPCG(uint64(stepID), uint64(seed))))
	}
	if err != nil {
		// The fault is the lesson's and not the student's, so it must not be shown to them as a message.
		return nil, fmt.Errorf("lesson %d, step %d: %s", l.ID, stepID, err.Error())
	}
	return e, nil
}

// checkNames finds the views and facts that the step names and its example lacks.
func (e *exercise) checkNames() error {
	for _, name := range []string{e.Show, e.Then} {
		if _, found := e.Views[name]; !found {
			return fmt.Errorf("the view %q is not among %q", name, slices.Sorted(maps.Keys(e.Views)))
		}
	}
	for _, t := range e.texts() {
		for _, name := range t.facts() {
			if e.Facts[name] == nil {
				return fmt.Errorf("the fact %q is not among %q", name, slices.Sorted(maps.Keys(e.Facts)))
			}
		}
	}
	return nil
}

func (e *exercise) setTask(ctx context.Context) (err error) {
	p := problems.Of(e.puzzle.ID()).Problem()
	kind, found := play.KindNamed(p, e.Task)
	if !found || kind.Puzzles > 1 {
		return fmt.Errorf("%s has no task %q for one instance", p.Name, e.Task)
	}
	e.task, err = kind.Set(ctx, []*play.Puzzle{e.puzzle}, 1)
	return err
}

func (e *exercise) setChoices(random *rand.Rand) error {
	switch {
	case e.Number != "":
		right, isNumber := e.Facts[e.Number].(int)
		if !isNumber {
			return fmt.Errorf("no fact %q is a number", e.Number)
		}
		e.choices = around(right, random)
		return nil
	case e.Among != "":
		if e.choices = e.Questions[e.Among]; e.choices == nil {
			return fmt.Errorf("the question %q is not among %q", e.Among, slices.Sorted(maps.Keys(e.Questions)))
		}
	default:
		e.choices = []problem.Option{{Label: e.say(e.Right), Right: true}}
		for _, wrong := range e.Wrong {
			e.choices = append(e.choices, problem.Option{Label: e.say(wrong.Choice), Reason: e.say(wrong.Reason)})
		}
	}
	random.Shuffle(len(e.choices), func(i, j int) { e.choices[i], e.choices[j] = e.choices[j], e.choices[i] })
	return nil
}

// around offers a run of numbers, with the right one anywhere in it.
func around(right int, random *rand.Rand) (choices []problem.Option) {
	first := max(right-random.IntN(problem.MaxOptions), min(right, 0))
	for n := first; n < first+problem.MaxOptions; n++ {
		choices = append(choices, problem.Option{Label: message.Join(n), Right: n == right})
	}
	return choices
}

func (e *exercise) say(t text) message.Message { return t.say(e.Facts) }

// outcome is what a try comes to.
type outcome struct {
	draft  string // to store
	solved bool
	wrong  bool
}

// try applies a button to the draft. The same button a second time changes nothing.
func (e *exercise) try(draft string, a *learn) (outcome, error) {
	if e.task == nil {
		chosen, given := e.chosen(a.choice)
		if !given {
			return outcome{draft: draft}, nil
		}
		return outcome{draft: a.choice, solved: chosen.Right, wrong: !chosen.Right && a.choice != draft}, nil
	}
	before, err := e.picks(draft)
	if err != nil || a.do == clearPicks {
		return outcome{}, err
	}
	after, chosenErr := e.task.Read(a.cells + a.add)
	offered, offeredErr := e.task.Read(a.among + a.add + a.drop)
	if err := errors.Join(chosenErr, offeredErr); err != nil {
		return outcome{}, err
	}
	if a.do != choosePicks || a.among != "" {
		after = before.Choose(after, offered)
	}
	verdict := e.task.Judge(after)
	return outcome{draft: after.String(), solved: verdict.Grade == problem.Right, wrong: verdict.Illegal && !e.task.Judge(before).Illegal}, nil
}

// chosen finds a choice by its place, from 1.
func (e *exercise) chosen(place string) (_ problem.Option, found bool) {
	n, err := strconv.Atoi(place)
	if err != nil || n < 1 || n > len(e.choices) {
		return problem.Option{}, false
	}
	return e.choices[n-1], true
}

// picks reads a task's draft. With none, they are those that the task starts from.
func (e *exercise) picks(draft string) (play.Draft, error) {
	if draft == "" {
		return e.task.Puzzles()[0].Draft(), nil
	}
	return e.task.Read(draft)
}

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
