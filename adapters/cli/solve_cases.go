package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/solver"
	"github.com/bombgrid/bombgrid/solver/notation/formats"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// cases answers each case of a problem other than the bombs.
func (s *solving) cases(ctx context.Context, f formats.Format, source io.Reader, where string) error {
	for in, err := range f.Read(ctx, source, formats.CommandLine) {
		if err == nil {
			err = s.instance(ctx, f, in)
		}
		if err != nil {
			return fmt.Errorf("%s%w", where, err)
		}
	}
	return nil
}

func (s *solving) instance(ctx context.Context, f formats.Format, in reduce.Instance) (err error) {
	if s.JSON {
		err = writeInstanceJSON(ctx, s.out, f, in)
	} else {
		err = f.WriteAnswer(ctx, s.out, in)
	}
	if err != nil || !s.draws() {
		return err
	}
	if m, ok := in.(*reduce.Matrix); ok {
		return s.drawMatrix(ctx, f, m)
	}
	if s.Show {
		text, err := bot.Draw(ctx, in, false)
		if err != nil {
			return err
		}
		fmt.Fprintf(s.out, "%s\n", text)
	}
	return s.saveBoth(func() ([]byte, error) { return bot.Draw(ctx, in, true) }, func() ([]byte, error) { return bot.Animate(ctx, in) })
}

func (s *solving) drawMatrix(ctx context.Context, f formats.Format, m *reduce.Matrix) error {
	if m.Rows*m.Cols > maxCells {
		return fmt.Errorf("a matrix of %d by %d is too large to draw; --json lists the answer", m.Rows, m.Cols)
	}
	board, err := m.Board()
	if err != nil {
		return err
	}
	solution, err := solver.Solve(ctx, board)
	if err != nil {
		return err
	}
	return s.draw(ctx, board, solution, f.Cover)
}
