package bombs

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// mostMissed is how many cells a cover may miss, and still be worth something.
const mostMissed = 2

// covering are the rules of a cover: segments that hold every empty cell. A Choice is a
// segment's first cell, with its direction as the Amount.
type covering struct{ common }

func coverAnswer(segments []board.Segment) (a problem.Answer) {
	for _, s := range segments {
		a = append(a, problem.Choice{A: int32(s.Start.Row), B: int32(s.Start.Col), Amount: int64(s.Dir)})
	}
	return a
}

func (r covering) segments(a problem.Answer) (segments []board.Segment) {
	for _, c := range a {
		s, _ := r.Board.SegmentAt(cellOf(c), board.Dir(c.Amount))
		segments = append(segments, s)
	}
	return segments
}

func (r covering) Wording() problem.Wording {
	var tables []string
	for _, table := range r.Story.tables() {
		tables = append(tables, table+"_cover")
	}
	remark := func(best problem.Answer) message.Message {
		const named = 12
		return r.Story.reword(message.New("bombs.cover_key", r.Story.Title, message.ListOf(r.segments(best[:min(len(best), named)]), len(best))))
	}
	return problem.Wording{Tables: append(tables, r.Story.tables()...), Size: message.Join(sizeOf(r.Board)), Remark: remark}
}

func (r covering) Dual() problem.Rules { return placing(r) }

func (covering) Name(c problem.Choice) string {
	return board.Segment{Dir: board.Dir(c.Amount), Start: cellOf(c)}.String()
}

func (r covering) Parse(text string) (problem.Answer, error) {
	segments, err := parseSegments(text, r.Board)
	return coverAnswer(segments), err
}

func (r covering) uncovered(a problem.Answer) (left []board.Pos) {
	for i, cell := range without(r.Board, r.segments(a)) {
		if board.Cell(cell) == board.Empty {
			left = append(left, cellAt(r.Board, i))
		}
	}
	return left
}

func (r covering) Check(a problem.Answer) (int64, *problem.Fault) {
	if left := r.uncovered(a); left != nil {
		return int64(len(a)), &problem.Fault{Text: message.New("bombs.not_covered", message.List(left, 12)), Unfinished: true}
	}
	return int64(len(a)), nil
}

func (r covering) Grade(a problem.Answer, best int64) problem.Grade {
	switch left := len(r.uncovered(a)); {
	case left == 0:
		return problem.GradeOf(len(a) - int(best))
	case left <= mostMissed:
		return problem.Weak
	}
	return problem.Nothing
}

// Scene shows all the segments to choose from, until one is chosen.
func (r covering) Scene(v problem.View) scene.Scene {
	m := Marks{Cover: r.segments(v.Answer)}
	if len(v.Answer) > 0 {
		m.Marks = r.uncovered(v.Answer)
	} else if !v.Best && segmentsFit(r.Board) {
		all := r.segmentsScene()
		all.Text = r.scene(m).Text
		return all
	}
	return r.scene(m)
}

func (r covering) Choices(problem.Answer) (groups []problem.Answer, layout [][]string) {
	return []problem.Answer{coverAnswer(r.Board.Segments(board.Across)), coverAnswer(r.Board.Segments(board.Down))}, nil
}

func (r covering) Complete(ctx context.Context, fixed problem.Answer) (problem.Answer, error) {
	_, rest, err := solveWithout(ctx, r.Board, r.segments(fixed))
	if err != nil {
		return nil, err
	}
	cover, err := rest.Cover(ctx)
	return slices.Concat(fixed, coverAnswer(cover)), err
}

// NextMove keeps the person's segments for as long as some smallest cover has them all.
func (r covering) NextMove(ctx context.Context, a problem.Answer, _, best int64) (_ problem.Change, err error) {
	var whole problem.Answer
	for kept := range len(a) + 1 {
		if whole, err = r.Complete(ctx, a[:kept]); err != nil {
			return problem.Change{}, err
		}
		if len(whole) > int(best) {
			return problem.Change{Text: message.New("hint.drop_segment", r.Name(a[kept-1])), Drop: a[kept-1 : kept]}, nil
		}
	}
	return problem.Change{Text: message.New("hint.add_segment", r.Name(whole[len(a)])), Add: whole[len(a):][:1]}, nil
}
