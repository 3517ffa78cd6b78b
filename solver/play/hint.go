package play

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Hint gives the next useful move from the person's own answer. Asked again with no
// change, it goes on from the last hint.
func (t choosing) Hint(ctx context.Context, d Draft, _, ahead int) (message.Message, error) {
	for step, a := 0, t.answer(d); ; step++ {
		if t.judge(a).Grade == problem.Right {
			return message.Message{}, message.New("hint.enough")
		}
		move, err := t.nextMove(ctx, a)
		switch {
		case err != nil || ahead == 0:
			return move.Text, err
		case step == ahead:
			return message.New("hint.after_last", move.Text), nil
		}
		a = move.Apply(a)
	}
}

// nextMove keeps each choice that some best answer has along with those kept before
// it, and adds one more of that answer. Just any free choice will not do: that is greedy.
func (t choosing) nextMove(ctx context.Context, a problem.Answer) (problem.Change, error) {
	if hinter, ok := t.rules.(problem.Hinter); ok {
		return hinter.NextMove(ctx, a, t.goal, t.best)
	}
	clash := func(choices ...problem.Choice) bool {
		_, fault := t.rules.Check(choices)
		return fault != nil && !fault.Unfinished
	}
	best, err := t.playable.Complete(ctx, nil)
	if err != nil {
		return problem.Change{}, err
	}
	var kept, astray problem.Answer
	for _, c := range a {
		if with := append(slices.Clone(kept), c); !clash(with...) {
			whole, err := t.playable.Complete(ctx, with)
			if err != nil {
				return problem.Change{}, err
			}
			if value, _ := t.rules.Check(whole); value == t.best {
				kept, best = with, whole
				continue
			}
		}
		astray = append(astray, c)
	}
	wanted := slices.DeleteFunc(best, func(c problem.Choice) bool { return slices.Contains(kept, c) })
	if len(wanted) == 0 {
		return problem.Change{Text: message.New("hint.drop", problem.Told(t.rules, astray)), Drop: astray}, nil
	}
	// A move that mends a mistake helps the most.
	add := wanted[max(slices.IndexFunc(wanted, func(c problem.Choice) bool { return len(astray) > 0 && clash(c, astray[0]) }), 0)]
	drop := slices.DeleteFunc(astray, func(c problem.Choice) bool { return !clash(c, add) })
	text := message.New("hint.pick", problem.Tell(t.rules, add))
	if len(drop) > 0 {
		text = message.New("hint.pick_instead", problem.Tell(t.rules, add), problem.Told(t.rules, drop))
	}
	return problem.Change{Text: text, Add: problem.Answer{add}, Drop: drop}, nil
}
