package course

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// A check's questions must all be right in a row. If a miss only repeated its own question,
// guessing would get through them one at a time.

// pose gives the place at a question of the check, or out of it for 0. Each question has a
// seed of its own, so no instance comes twice and no button outlives its question.
func (k *Course) pose(ctx context.Context, place store.Bookmark, question int) (store.Bookmark, error) {
	place.Question, place.Seed, place.Draft, place.Misses, place.Puzzle = question, k.Seed(), "", 0, ""
	if question == 0 {
		return place, nil
	}
	e, err := exerciseAt(ctx, place)
	if err == nil {
		place.Puzzle = e.puzzle.ID()
	}
	return place, err
}

// check does what a button asks in an open check. Nothing is judged until the student is done.
func (k *Course) check(ctx context.Context, c *command.Call, a *learn, v view) (chat.Reply, error) {
	e, err := exerciseAt(ctx, v.Bookmark)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case k.withheld(ctx, c, e):
		return c.Offer(message.New("course.withheld"), v.leaveButton(), v.menuButton()), nil
	case a.goID != goID(v.Bookmark):
		return v.open(e, message.Message{})
	}
	result, err := e.try(v.Bookmark, a)
	if err != nil {
		return chat.Reply{}, err
	}
	next := v.Bookmark
	switch next.Draft = result.draft; {
	case result.wrong:
		next, err = k.pose(ctx, next, 1)
	case result.solved && v.Question < len(find(v.Lesson).Check):
		next, err = k.pose(ctx, next, v.Question+1)
	case result.solved:
		next.Step, next.Completed, next.ByPassing = Steps(v.Lesson)+1, k.Now(), true
		next, err = k.pose(ctx, next, 0)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if moved, err := k.move(ctx, c, v.Bookmark, next, false); !moved {
		return chat.Reply{}, err
	}
	switch v.Draft = result.draft; {
	case result.wrong:
		return v.missedCheck(ctx, e, message.Sentences(result.reason, result.help))
	case result.solved && next.Question == 0:
		return v.solved(ctx, e, message.New("course.check_passed"))
	case result.solved:
		return v.solved(ctx, e, message.Message{})
	}
	return v.open(e, result.reason)
}

// missedCheck shows how to better a legal answer, as `check` does, which says more than another answer would.
func (v view) missedCheck(ctx context.Context, e *exercise, reason message.Message) (chat.Reply, error) {
	opening := message.New("course.check_missed")
	if e.round == nil {
		return v.missed(ctx, e, opening, reason)
	}
	attempt := e.round.Puzzles()[0].Input
	attempt.Attempt, _ = attempt.Under.Parse(v.Draft) // try has accepted it
	if _, improves := attempt.Under.(problem.Improver); !improves {
		return v.missed(ctx, e, opening, reason)
	}
	checked, err := play.New(attempt).Check(ctx)
	checked.Text = message.Lines(opening, checked.Text)
	return v.onward(checked.Figure, "course.fresh"), err
}
