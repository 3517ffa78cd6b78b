package bombs

import (
	"context"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/render"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/notation"
)

// mostMissed is how many cells a cover may miss, and still be worth something.
const mostMissed = 2

// covering asks for the fewest segments that cover every empty cell.
type covering struct{ boardTask }

func (t covering) Record() problem.Record {
	return problem.Record{Kind: coverKind, Counts: strconv.Itoa(t.best)}
}

func (t covering) Puzzles() []problem.Puzzle { return []problem.Puzzle{New(t.board)} }

func (t covering) Pose() problem.Figure {
	f := figure(message.New("bombs.ask_cover", nSegments(t.best)), bombsAlt(t.board, nil), render.Scene{Board: t.board})
	if render.SegmentsFit(t.board) {
		all := segmentsFigure(t.board)
		f.Picture, f.Legend, f.Alt = all.Picture, all.Legend, all.Alt
	}
	return f
}

func (t covering) Read(text string) (problem.Answer, error) {
	segments, err := notation.ParseSegments(strings.ReplaceAll(text, "`", " "), t.board)
	if err != nil {
		return nil, message.Of(err)
	}
	return answerOf(segments), nil
}

func (t covering) segments(a problem.Answer) []solver.Segment {
	segments, _ := notation.ParseSegments(a.String(), t.board) // Read has accepted them
	return segments
}

func (t covering) uncovered(a problem.Answer) (left []solver.Pos) {
	for i, cell := range without(t.board, t.segments(a)) {
		if solver.Cell(cell) == solver.Empty {
			left = append(left, cellAt(t.board, i))
		}
	}
	return left
}

func (t covering) Judge(a problem.Answer) problem.Verdict {
	switch left := t.uncovered(a); {
	case len(a) == 0:
		return problem.Verdict{Text: t.Pose().Text}
	case len(left) > 0:
		v := problem.Verdict{Text: message.New("bombs.not_covered", nSegments(len(a)), t.best, message.List(left, 12))}
		if len(left) <= mostMissed {
			v.Grade = problem.Weak
		}
		return v
	case len(a) > t.best:
		return problem.Verdict{Grade: problem.GradeOf(len(a) - t.best), Text: message.New("bombs.cover_too_large", nSegments(len(a)), t.best)}
	}
	return problem.Verdict{Grade: problem.Right, Text: message.New("verdict.right", nSegments(len(a)))}
}

func (covering) PartCredit() (near, weak message.Message) {
	return message.New("credit.one_segment"), message.New("credit.cover", mostMissed)
}

func (t covering) Draw(a problem.Answer, v problem.Verdict) problem.Figure {
	if len(a) == 0 {
		f := t.Pose()
		f.Text = v.Text
		return f
	}
	scene := render.Scene{Board: t.board, Cover: t.segments(a), Marks: t.uncovered(a)}
	return figure(v.Text, message.New("verdict.alt", a.String(), v.Text), scene)
}

func (t covering) Input(a problem.Answer) problem.Input {
	return problem.Input{Picks: [][]string{answerOf(t.board.Segments(solver.Across)), answerOf(t.board.Segments(solver.Down))},
		Label: message.New("bombs.field_segments"), Hint: message.New("bombs.field_segments_hint"), Value: a.String(), Example: "a1h c2v"}
}

func (t covering) Hint(ctx context.Context, a problem.Answer, _, ahead int) (message.Message, error) {
	return problem.HintByMoves(ctx, t, a, ahead, t.nextMove)
}

// nextMove keeps the person's segments for as long as some smallest cover has
// them all, which holds while each one lowers the count of what is left by one.
func (t covering) nextMove(ctx context.Context, a problem.Answer) (_ problem.Move, err error) {
	var rest *solver.Solution
	for kept := range len(a) + 1 {
		if _, rest, err = solveWithout(ctx, t.board, t.segments(a[:kept])); err != nil {
			return problem.Move{}, err
		}
		if rest.Count() != t.best-kept {
			return problem.Move{Text: message.New("hint.drop_segment", a[kept-1]), Drop: a[kept-1 : kept]}, nil
		}
	}
	cover, err := rest.Cover(ctx)
	if err != nil {
		return problem.Move{}, err
	}
	return problem.Move{Text: message.New("hint.add_segment", cover[0]), Add: answerOf(cover[:1])}, nil
}

func (t covering) Solution(ctx context.Context) (problem.Figure, error) {
	solution, err := solver.Solve(ctx, t.board)
	if err != nil {
		return problem.Figure{}, err
	}
	cover, err := solution.Cover(ctx)
	text := message.New("bombs.solution_cover", message.List(cover, 16))
	return figure(text, text, render.Scene{Board: t.board, Cover: cover}), err
}
