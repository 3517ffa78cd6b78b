package course

import (
	"errors"
	"strconv"

	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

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
