package course

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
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
