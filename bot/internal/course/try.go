package course

import (
	"errors"
	"strconv"

	"github.com/bombgrid/bombgrid/bot/chat"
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
	help   message.Message // how to go about it, unless the reason has that
}

// try applies a button to the place's draft. The same button a second time changes nothing.
func (e *exercise) try(place store.Bookmark, a *learn) (outcome, error) {
	if e.task == nil {
		return e.choose(place.Draft, a.choice), nil
	}
	draft, err := e.picks(place.Draft)
	if err != nil || a.do == clearPicks {
		return outcome{}, err
	}
	switch typed := (picks.Tap{Cells: a.cells}); {
	case e.guided():
		return e.tap(draft, a)
	case e.round != nil && typed.HandsIn(e.round): // the text ends in "done"
		draft, err = typed.Apply(e.round, draft.String())
	case a.do != handIn || a.choice != strconv.Itoa(place.Misses):
		return e.tap(draft, a)
	case a.cells == chat.NoPicks:
		draft = nil
	case a.cells != "": // picks that came with the press
		draft, err = e.task.Read(a.cells)
	}
	if err != nil {
		return outcome{}, err
	}
	return e.handIn(draft), nil
}

// choose tries a choice, after the one that was last tried.
func (e *exercise) choose(last, choice string) outcome {
	chosen, given := e.chosen(choice)
	if !given {
		return outcome{draft: last}
	}
	return outcome{draft: choice, solved: chosen.Right, wrong: !chosen.Right && choice != last, reason: e.retort(choice)}
}

// tap changes the picks. Only a guided task judges them at once.
func (e *exercise) tap(before play.Draft, a *learn) (outcome, error) {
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

func (e *exercise) handIn(draft play.Draft) outcome {
	verdict := e.task.Judge(draft)
	if verdict.Void {
		return outcome{draft: draft.String(), reason: message.New("course.void")}
	}
	right := verdict.Grade == problem.Right
	return outcome{draft: draft.String(), solved: right, wrong: !right, reason: verdict.Text, help: e.say(e.Help)}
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
