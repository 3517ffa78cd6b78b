package practice

import (
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/generate"
)

// Hint charges for a hint and adds it to the entry's advice: the next useful move from
// the person's own answer. Asked again with no change, it goes on from the last hint.
func (r *Round) Hint(ctx context.Context, e *Entry) error {
	switch {
	case e.Grade == Right:
		return refuse("You have solved this one, so you need no hint.")
	case e.Hints >= MaxHints:
		return refuse("You have had your %d hints for this round.", MaxHints)
	case r.Kind == Code && e.Tries >= CodeTries:
		return refuse("You have used your %d tries, so a hint could only cost you points.", CodeTries)
	}
	answer, err := r.Read(e.Draft)
	if err != nil {
		return err
	}
	var hint string
	if r.Kind == Code {
		hint = r.codeHint(answer, *e)
	} else if hint, err = r.moveHint(ctx, answer, e.Ahead); err != nil {
		return err
	}
	// Only hints that build on each other stay together.
	if e.Ahead == 0 {
		e.Advice = ""
	}
	e.Hints++
	e.Ahead++
	e.Advice += fmt.Sprintf("Hint %d of %d: %s\n", e.Hints, MaxHints, hint)
	return nil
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
	board := t.Board()
	if fault := solver.Check(board, a.Cells); fault != nil {
		return fmt.Sprintf("Take the bomb off %v: %v.", fault.At, fault), Answer{Cells: []solver.Pos{fault.At}}, nil
	}
	add, why, err := t.usefulCell(ctx, a.Cells)
	if err != nil {
		return "", Answer{}, err
	}
	through := crossing(board, add)
	hit := slices.DeleteFunc(slices.Clone(a.Cells), func(p solver.Pos) bool { return !through[0].Contains(p) && !through[1].Contains(p) })
	hint := fmt.Sprintf("Add a bomb at %v.", add)
	switch len(hit) {
	case 1:
		hint = fmt.Sprintf("Move the bomb on %v to %v.", hit[0], add)
	case 2:
		hint = fmt.Sprintf("Put one bomb at %v, in place of those on %v and %v.", add, hit[0], hit[1])
	}
	return hint + why, Answer{Cells: append(hit, add)}, nil
}

// usefulCell finds a cell of a right answer that is near the person's own. Just any
// free cell will not do: that is first fit, which these boards are made to defeat.
func (t Task) usefulCell(ctx context.Context, bombs []solver.Pos) (cell solver.Pos, why string, err error) {
	board := t.Board()
	if len(bombs)+1 == t.Target() {
		moves, err := solver.Improve(ctx, board, bombs)
		if err != nil {
			return cell, "", err
		}
		if moves[0].Pushes {
			why = fmt.Sprintf(" That frees %v's row segment for another.", moves[0].Out)
		}
		return moves[0].Add, why, nil
	}
	// Keep each bomb that some optimal placement has along with those kept before it.
	var used []solver.Segment
	var astray []solver.Pos
	for _, bomb := range bombs {
		with := slices.Concat(used, crossing(board, bomb))
		_, rest, err := solveWithout(ctx, board, with)
		if err != nil {
			return cell, "", err
		}
		if rest.Count() == t.Counts[0]-len(with)/2 {
			used = with
		} else {
			astray = append(astray, bomb)
		}
	}
	left, rest, err := solveWithout(ctx, board, used)
	if err != nil {
		return cell, "", err
	}
	wanted := rest.Bombs()
	for _, p := range wanted {
		for _, s := range crossing(left, p) {
			switch {
			case len(astray) > 0 && s.Contains(astray[0]):
				return p, "", nil
			case len(astray) == 0 && emptyCells(left, s) == 1:
				return p, fmt.Sprintf(" It is the only usable cell left in the segment %v.", s), nil
			}
		}
	}
	return wanted[0], "", nil
}

// crossing gives the row segment and the column segment of a cell.
func crossing(b *solver.Board, p solver.Pos) []solver.Segment {
	row, _ := b.SegmentAt(p, solver.Across)
	col, _ := b.SegmentAt(p, solver.Down)
	return []solver.Segment{row, col}
}

func emptyCells(b *solver.Board, s solver.Segment) (n int) {
	for i := range s.Length {
		if b.At(s.Cell(i)) == solver.Empty {
			n++
		}
	}
	return n
}

// solveWithout solves what is left of a board once the segments are taken.
func solveWithout(ctx context.Context, b *solver.Board, taken []solver.Segment) (*solver.Board, *solver.Solution, error) {
	left, err := solver.NewBoard(b.Rows(), b.Cols(), without(b, taken))
	if err != nil {
		return nil, nil, err
	}
	solution, err := solver.Solve(ctx, left)
	return left, solution, err
}

// nextSegment keeps the person's segments for as long as some smallest cover has
// them all, which holds while each one lowers the count of what is left by one.
func (t Task) nextSegment(ctx context.Context, a Answer) (hint string, move Answer, err error) {
	var rest *solver.Solution
	for kept := range len(a.Segments) + 1 {
		if _, rest, err = solveWithout(ctx, t.Board(), a.Segments[:kept]); err != nil {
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
