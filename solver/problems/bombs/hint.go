package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
)

// NextMove implements problem.Hinter.
func (r placing) NextMove(ctx context.Context, a problem.Answer, goal, best int64) (problem.Change, error) {
	bombs := cellsOf(a)
	if f := board.Check(r.Board, bombs); f != nil {
		why := message.New("bombs.short_stone", f.At)
		if f.Kind == board.Clash {
			why = message.New("bombs.short_clash", f.At, f.Other)
		}
		return problem.Change{Text: message.New("hint.take_off", f.At, why), Drop: problem.Answer{choiceOf(f.At)}}, nil
	}
	add, why, err := usefulCell(ctx, r.Board, bombs, int(goal), int(best))
	if err != nil {
		return problem.Change{}, err
	}
	through := crossing(r.Board, add)
	hit := slices.DeleteFunc(bombs, func(p board.Pos) bool { return !through[0].Contains(p) && !through[1].Contains(p) })
	hint := message.New("hint.add_bomb", add)
	switch len(hit) {
	case 1:
		hint = message.New("hint.move_bomb", hit[0], add)
	case 2:
		hint = message.New("hint.replace_bombs", add, hit[0], hit[1])
	}
	return problem.Change{Text: message.Sentences(hint, why), Add: problem.Answer{choiceOf(add)}, Drop: answerOf(hit)}, nil
}

// usefulCell finds a cell of a right answer that is near the person's own. Just any
// free cell will not do: that is greedy, which these boards are made to defeat.
func usefulCell(ctx context.Context, b *board.Board, bombs []board.Pos, goal, best int) (cell board.Pos, why message.Message, err error) {
	if len(bombs)+1 == goal {
		moves, err := board.Improve(ctx, b, bombs)
		if err != nil {
			return cell, why, err
		}
		if moves[0].Pushes {
			why = message.New("hint.frees", moves[0].Out)
		}
		return moves[0].Add, why, nil
	}
	// Keep each bomb that some optimal placement has along with those kept before it.
	var used []board.Segment
	var astray []board.Pos
	for _, bomb := range bombs {
		with := slices.Concat(used, crossing(b, bomb))
		_, rest, err := solveWithout(ctx, b, with)
		if err != nil {
			return cell, why, err
		}
		if rest.Count() == best-len(with)/2 {
			used = with
		} else {
			astray = append(astray, bomb)
		}
	}
	left, rest, err := solveWithout(ctx, b, used)
	if err != nil {
		return cell, why, err
	}
	wanted := rest.Bombs()
	for _, p := range wanted {
		for _, s := range crossing(left, p) {
			switch {
			case len(astray) > 0 && s.Contains(astray[0]):
				return p, why, nil
			case len(astray) == 0 && len(emptyCells(left, s)) == 1:
				return p, message.New("hint.forced", s), nil
			}
		}
	}
	return wanted[0], why, nil
}
