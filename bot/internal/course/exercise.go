package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// exercise is a step with its example. It has either choices or a task.
type exercise struct {
	step
	*example
	prefix  string // of its messages
	choices []choice
	task    play.Task
}

// newExercise gives the same exercise for the same arguments.
func newExercise(ctx context.Context, lessonNumber, stepNumber int, seed int64) (_ *exercise, err error) {
	l := lessons()[lessonNumber-1]
	e := &exercise{step: l.Steps[stepNumber-1]}
	e.prefix = "course." + l.Name + "." + e.Name + "."
	if e.example, err = firstSuitable(ctx, l.Example, rand.New(rand.NewPCG(uint64(seed), e.Draw))); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(stepNumber), uint64(seed)))
	switch {
	case e.Task != "":
		kind, _ := play.KindNamed(e.problem, e.Task)
		e.task, err = kind.Set(ctx, []*play.Puzzle{e.puzzle}, 1)
		return e, err
	case e.Number != "":
		e.choices = around(e.facts[e.Number].(int), random)
		return e, nil
	case e.Among != "":
		e.choices = e.lineUps[e.Among]
	default:
		e.choices = []choice{{label: e.say("right"), right: true}}
		for i := 1; i <= e.Wrong; i++ {
			e.choices = append(e.choices, choice{label: e.say(fmt.Sprint("wrong", i)), reason: e.say(fmt.Sprint("reason", i))})
		}
	}
	random.Shuffle(len(e.choices), func(i, j int) { e.choices[i], e.choices[j] = e.choices[j], e.choices[i] })
	return e, nil
}

// around offers a run of numbers, with the right one anywhere in it.
func around(right int, random *rand.Rand) (choices []choice) {
	first := max(right-random.IntN(maxChoices), 0)
	for n := first; n < first+maxChoices; n++ {
		choices = append(choices, choice{label: message.Join(n), right: n == right})
	}
	return choices
}

// say gives one of the step's messages.
func (e *exercise) say(what string) message.Message {
	return message.New(e.prefix+what, mapped(e.Facts, func(name string) any { return e.facts[name] })...)
}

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
		return outcome{draft: a.choice, solved: chosen.right, wrong: !chosen.right && a.choice != draft}, nil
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
func (e *exercise) chosen(place string) (_ choice, found bool) {
	n, err := strconv.Atoi(place)
	if err != nil || n < 1 || n > len(e.choices) {
		return choice{}, false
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
func (e *exercise) question(draft string) (problem.Figure, error) {
	if e.task != nil {
		picks, err := e.picks(draft)
		if err != nil {
			return problem.Figure{}, err
		}
		f := e.task.Draw(picks, e.task.Judge(picks))
		f.Text = message.Lines(e.say("ask"), f.Text)
		return f, nil
	}
	var retort message.Message
	if wrong, tried := e.chosen(draft); tried {
		if retort = message.Sentences(message.New("course.wrong", wrong.label), wrong.reason); e.Wrong == 0 {
			retort = message.Sentences(retort, e.say("help"))
		}
	}
	return e.figure(e.Show, message.Lines(e.say("ask"), retort)), nil
}

// answer shows the step solved: for a task, with those picks or else the solver's.
func (e *exercise) answer(ctx context.Context, draft string) (f problem.Figure, err error) {
	if e.task == nil {
		right := e.choices[slices.IndexFunc(e.choices, func(c choice) bool { return c.right })]
		return e.figure(cmp.Or(e.Then, e.Show), message.Lines(message.New("course.right", right.label), e.say("why"))), nil
	}
	if draft == "" {
		f, err = e.task.Solution(ctx)
	} else {
		picks, _ := e.task.Read(draft) // try has accepted them
		f = e.task.Draw(picks, e.task.Judge(picks))
	}
	f.Text = message.Lines(f.Text, e.say("why"))
	return f, err
}

func (e *exercise) figure(view string, text message.Message) problem.Figure {
	f := e.views[view]
	if e.Listing {
		f.Text, f.Scene.Key, f.Scene.Text = message.Message{}, message.Message{}, scene.Said(e.prefix+"listing")
	}
	f.Text, f.Alt = message.Lines(text, f.Text), message.New("course.alt")
	return f
}
