package bombs

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs/board"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// Solve implements problem.Instance.
func (in *Instance) Solve(ctx context.Context) (problem.Solution, error) {
	s, err := solve(ctx, in.Board)
	return solution{s, in}, err
}

func solve(ctx context.Context, b *board.Board) (*board.Solution, error) {
	if problem.Textbook(ctx) && hasSteps(b) {
		bombs, err := board.AfterSteps(b, nil)
		return board.Optimal(b, bombs), err
	}
	return board.Solve(ctx, b)
}

type solution struct {
	*board.Solution
	of *Instance
}

func (s solution) Value() int64 { return int64(s.Count()) }

func (s solution) Answer(ctx context.Context) (problem.Answer, error) {
	if !s.of.Story.Cover {
		return answerOf(s.Bombs()), nil
	}
	cover, err := s.Cover(ctx)
	return coverAnswer(cover), err
}

// Scene implements problem.SelfDrawing.
func (s solution) Scene(ctx context.Context) (scene.Scene, error) {
	if !s.of.Story.Cover {
		return answerScene(s.of.Board, s.BombsSeq(), nil), nil
	}
	cover, err := s.CoverSeq(ctx)
	if err != nil {
		return scene.Scene{}, err
	}
	drawn := answerScene(s.of.Board, nil, cover)
	drawn.Key = problem.Wording{Tables: s.of.Story.tables()}.Say("text_key")
	return s.of.Story.dress(drawn), nil
}

// WriteJSON writes as it goes, since the lists may have millions of entries.
func (s solution) WriteJSON(ctx context.Context, out io.Writer) error {
	cover, err := s.CoverSeq(ctx)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out) // it keeps its first error for Flush
	fmt.Fprintf(w, `{"rows":%d,"cols":%d,"count":%d,"bombs":[`, s.of.Board.Rows(), s.of.Board.Cols(), s.Count())
	comma := ""
	for p := range s.BombsSeq() {
		fmt.Fprintf(w, "%s[%d,%d]", comma, p.Row+1, p.Col+1)
		comma = ","
	}
	fmt.Fprint(w, `],"cover":[`)
	comma = ""
	for segment := range cover {
		dir := [...]string{board.Across: "row", board.Down: "col"}[segment.Dir]
		fmt.Fprintf(w, `%s{"dir":"%s","row":%d,"col":%d,"length":%d}`, comma, dir, segment.Start.Row+1, segment.Start.Col+1, segment.Length)
		comma = ","
	}
	fmt.Fprintln(w, "]}")
	return w.Flush()
}
