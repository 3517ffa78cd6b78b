package course

import (
	"errors"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/internal/picks"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// outcome is what a try comes to.
type outcome struct {
	draft  string // to store
	solved bool
	wrong  bool
	reason message.Message // why it is not solved
}

// try applies a button to the place's draft. The same button a second time changes nothing.
func (e *exercise) try(place store.Bookmark, a *learn) (outcome, error) {
	draft := place.Draft
	if e.task == nil {
		chosen, given := e.chosen(a.choice)
		if !given {
			return outcome{draft: draft}, nil
		}
		return outcome{a.choice, chosen.Right, !chosen.Right && a.choice != draft, e.retort(a.choice)}, nil
	}
	before, err := e.picks(draft)
	if err != nil || a.do == clearPicks {
		return outcome{}, err
	}
	typed := picks.Tap{Cells: a.cells}
	typedDone := e.round != nil && !e.guided() && typed.HandsIn(e.round)
	if typedDone {
		if before, err = typed.Apply(e.round, before.String()); err != nil {
			return outcome{}, err
		}
		draft = before.String()
	}
	if typedDone || a.do == handIn && !e.guided() && a.choice == strconv.Itoa(place.Misses) {
		if !typedDone && a.cells != "" { // picks that came with the press
			if before, err = e.task.Read(a.cells); err != nil {
				return outcome{}, err
			}
			draft = before.String()
		}
		verdict := e.task.Judge(before)
		if verdict.Void {
			return outcome{draft: draft, reason: message.New("course.void")}, nil
		}
		return outcome{draft, verdict.Grade == problem.Right, verdict.Grade != problem.Right, message.Sentences(verdict.Text, e.say(e.Help))}, nil
	}
	after, chosenErr := e.task.Read(a.cells + a.add)
	offered, offeredErr := e.task.Read(a.among + a.add + a.drop)
	if err := errors.Join(chosenErr, offeredErr); err != nil {
		return outcome{}, err
	}
	if a.do != choosePicks || a.among != "" {
		after = before.Choose(after, offered)
	}
	if !e.guided() {
		return outcome{draft: after.String()}, nil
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

// retort says why a choice is wrong. It is zero if there is no such choice.
func (e *exercise) retort(place string) message.Message {
	wrong, tried := e.chosen(place)
	if !tried {
		return message.Message{}
	}
	return message.Sentences(message.New("course.chose", wrong.Label), wrong.Reason, e.say(e.Help))
}

// picks reads a task's draft. With none, they are those that the task starts from.
func (e *exercise) picks(draft string) (play.Draft, error) {
	if draft == "" && e.round != nil {
		return e.round.Puzzles()[0].Draft(), nil
	}
	return e.task.Read(draft)
}
