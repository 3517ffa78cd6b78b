package practice

import (
	"context"
	"fmt"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

// Hint charges for a hint and gives it: the next useful move from the person's own
// answer. Asked again with no change, it goes on from where the last hint led.
func (r *Round) Hint(ctx context.Context, e *Entry) (string, error) {
	switch {
	case e.Grade == Right:
		return "", refuse("You have solved this one, so you need no hint.")
	case e.Hints >= MaxHints:
		return "", refuse("You have had your %d hints for this round.", MaxHints)
	case r.Kind == Code && e.Tries >= CodeTries:
		return "", refuse("You have used your %d tries, so a hint could only cost you points.", CodeTries)
	}
	answer, err := r.Read(e.Draft)
	if err != nil {
		return "", err
	}
	var hint string
	if r.Kind == Code {
		hint = r.codeHint(answer, *e)
	} else if hint, err = r.moveHint(ctx, answer, e.Ahead); err != nil {
		return "", err
	}
	e.Hints++
	e.Ahead++
	return hint, nil
}

func (t Task) moveHint(ctx context.Context, a Answer, ahead int) (hint string, err error) {
	nextMove := t.nextBomb
	if t.Kind == Cover {
		nextMove = t.nextSegment
	}
	for range ahead + 1 {
		if t.Judge(a).Grade == Right {
			return "", refuse("The hints that you have lead to a right answer: make those moves. This cost nothing.")
		}
		var move Answer
		if hint, move, err = nextMove(ctx, a); err != nil {
			return "", err
		}
		a = a.Toggle(move)
	}
	if ahead > 0 {
		hint = "After the last hint: " + hint
	}
	return hint, nil
}

func (t Task) nextBomb(ctx context.Context, a Answer) (string, Answer, error) {
	if fault := solver.Check(t.Board(), a.Cells); fault != nil {
		return fmt.Sprintf("Take the bomb off %v: %v.", fault.At, fault), Answer{Cells: []solver.Pos{fault.At}}, nil
	}
	moves, err := solver.Improve(ctx, t.Board(), a.Cells)
	if err != nil {
		return "", Answer{}, err
	}
	m := moves[0]
	if !m.Pushes {
		return fmt.Sprintf("Add a bomb at %v.", m.Add), Answer{Cells: []solver.Pos{m.Add}}, nil
	}
	return fmt.Sprintf("Move the bomb on %v to %v. That frees %[1]v's row segment for another.", m.Out, m.Add),
		Answer{Cells: []solver.Pos{m.Add, m.Out}}, nil
}

// nextSegment keeps the person's segments for as long as some smallest cover has
// them all, which holds while each one lowers the count of what is left by one.
func (t Task) nextSegment(ctx context.Context, a Answer) (string, Answer, error) {
	board := t.Board()
	var rest *solver.Solution
	for kept := range len(a.Segments) + 1 {
		left, err := solver.NewBoard(board.Rows(), board.Cols(), without(board, a.Segments[:kept]))
		if err != nil {
			return "", Answer{}, err
		}
		if rest, err = solver.Solve(ctx, left); err != nil {
			return "", Answer{}, err
		}
		if rest.Count() != t.Target()-kept {
			drop := a.Segments[kept-1 : kept]
			return fmt.Sprintf("Drop %v: no smallest cover has it and all that you picked before it.", drop[0]), Answer{Segments: drop}, nil
		}
	}
	cover, err := rest.Cover(ctx)
	if err != nil {
		return "", Answer{}, err
	}
	return fmt.Sprintf("Add the segment %v.", cover[0]), Answer{Segments: cover[:1]}, nil
}

var codeAdvice = [MaxHints]string{
	"Number the runs between `#` stones in each row, and those in each column. `x` does not end a run.",
	"Each `*` is an edge between its row run and its column run. The count is a maximum matching of that graph, which has up to 1,250 vertices a side.",
	"For each row run, search depth first for a free column run, passing through matched ones to their partners. Clear the visited marks before each search.",
}

// codeHint never gives a count away, or three hints would do the round.
func (t Task) codeHint(a Answer, e Entry) string {
	if len(a.Counts) == 0 || e.Ahead > 0 {
		return codeAdvice[e.Hints]
	}
	tests, got := make([]generate.Test, len(t.Boards)), make([]generate.Outcome, len(t.Boards))
	for i, board := range t.Boards {
		tests[i], got[i] = generate.Test{Board: board, Want: t.Counts[i]}, generate.Outcome{Count: a.Counts[i], OK: true}
	}
	if found := generate.Diagnose(tests, got); len(found) > 0 {
		return "Your counts fit a classic mistake. " + found[0].Advice
	}
	wrong := 0
	for a.Counts[wrong] == t.Counts[wrong] {
		wrong++
	}
	way := "low"
	if a.Counts[wrong] > t.Counts[wrong] {
		way = "high"
	}
	return fmt.Sprintf("Your count for board %d is too %s.", wrong+1, way)
}
