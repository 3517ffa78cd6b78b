package course

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// exercise is a step or a check's question, with its example. It has either choices or a task.
type exercise struct {
	step
	*example
	choices []problem.Option
	task    task
	round   play.Task // the task again, if it is a round's
}

// guided tells whether each tap is judged, and there are hints. Otherwise the student says when they are done.
func (e *exercise) guided() bool { return e.round != nil && !e.round.HidesOptimum() }

// triesEach is how many wrong tries a step's question takes before a fresh one is drawn.
const triesEach = 2

// exerciseAt gives the same exercise for the same place.
func exerciseAt(ctx context.Context, place store.Bookmark) (_ *exercise, err error) {
	l, e := find(place.Lesson), new(exercise)
	if place.Question > 0 {
		e.step = l.Check[place.Question-1]
	} else if e.step = l.Steps[place.Step-1]; e.Fresh != nil && place.Misses/triesEach%2 == 1 {
		e.step = *e.Fresh
	}
	if e.source = cmp.Or(e.source, l.source); place.Puzzle != "" && e.source.Example == "" {
		e.source = source{Instance: place.Puzzle} // a hard one takes long to find again
	}
	e.example, err = newExample(ctx, e.step, rand.New(rand.NewPCG(uint64(place.Seed), e.Draw)))
	if err == nil {
		err = e.checkNames()
	}
	switch {
	case err != nil:
	case e.Task != "":
		err = e.setTask(ctx, place.Question > 0)
	case e.Build != "":
		err = e.setBuilding()
	default:
		err = e.setChoices(rand.New(rand.NewPCG(uint64(place.Step), uint64(place.Seed))))
	}
	if err != nil {
		// The fault is the lesson's and not the student's, so it must not be shown to them as a message.
		return nil, fmt.Errorf("lesson %d, step %d, question %d: %s", l.ID, place.Step, place.Question, err.Error())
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

func (e *exercise) setTask(ctx context.Context, inCheck bool) (err error) {
	p := problems.Of(e.puzzle.ID()).Problem()
	kind, found := play.KindNamed(p, e.Task)
	if !found || kind.Puzzles > 1 {
		return fmt.Errorf("%s has no task %q for one instance", p.Name, e.Task)
	}
	kind.HidesOptimum = inCheck
	e.round, err = kind.Set(ctx, []*play.Puzzle{e.puzzle}, 1)
	e.task = e.round
	return err
}

func (e *exercise) setBuilding() error {
	b := building{Exercise: e.Exercises[e.Build], before: e.Views[e.Show]}
	if b.Exercise == nil {
		return fmt.Errorf("the exercise %q needs an example", e.Build)
	}
	if e.Then != "" {
		b.after = e.Views[e.Then]
	}
	e.task = b
	return nil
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
