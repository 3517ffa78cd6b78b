package course

import (
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// step does what a button asks at one of a lesson's steps.
func (k *Course) step(ctx context.Context, c *command.Call, a *learn, v view) (chat.Reply, error) {
	place, asked, sameGo := v.Bookmark, int(a.step.N), a.goID == goID(v.Bookmark)
	// A second tap on a step that is solved shows its reason again.
	solvedBefore := sameGo && asked >= 1 && asked < place.Step
	if solvedBefore {
		v.Step, v.Draft, v.Misses = asked, "", 0
	}
	if atEnd(v.Bookmark) {
		return v.ending(), nil
	}
	e, err := exerciseAt(ctx, v.Bookmark)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case k.withheld(ctx, c, e):
		return c.Offer(message.New("course.withheld"), v.againButton(), v.menuButton()), nil
	case solvedBefore:
		return v.solved(ctx, e, message.Message{})
	case !sameGo || asked != place.Step:
		return v.open(e, tryAgain(e.retort(place.Draft)))
	}

	result, err := e.try(place, a)
	if err != nil {
		return chat.Reply{}, err
	}
	next := place
	switch next.Draft = result.draft; {
	case result.solved:
		if next.Step, next.Draft, next.Misses = place.Step+1, "", 0; atEnd(next) {
			next.Completed = k.Now()
			next.Finished = cmp.Or(next.Finished, next.Completed)
		}
	case result.wrong && !e.guided(): // there, a clash is often the way to an augmenting path
		if next.Misses++; next.Misses%triesEach == 0 {
			next.Seed, next.Draft = k.Seed(), ""
		}
	}
	if moved, err := k.move(ctx, c, place, next, result.wrong); !moved {
		return chat.Reply{}, err
	}
	switch v.Draft, v.Misses = result.draft, next.Misses; {
	case result.solved:
		return v.solved(ctx, e, message.Message{})
	case next.Seed != place.Seed:
		return v.missed(ctx, e, message.New("course.missed_twice"), result.reason)
	case a.do == takeHint && e.guided():
		hint, err := e.hint(ctx, v.Draft)
		if err != nil {
			return chat.Reply{}, err
		}
		return v.open(e, message.New("course.hinted", hint))
	}
	return v.open(e, tryAgain(message.Sentences(result.reason, result.help)))
}

func tryAgain(reason message.Message) message.Message {
	if reason.IsZero() {
		return reason
	}
	return message.New("course.try_again", reason)
}

func (e *exercise) hint(ctx context.Context, draft string) (message.Message, error) {
	picks, err := e.picks(draft)
	if err != nil {
		return message.Message{}, err
	}
	return e.round.Hint(ctx, picks, 0, 0)
}
