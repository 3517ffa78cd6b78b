package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/bombgrid/bombgrid/solver/formats"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems/bombs"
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
	m, isMatrix := in.(*reduce.Matrix)
	if a, ok := in.(*reduce.Assignment); ok {
		a.FromZero = f.FromZero
	}
	if !s.JSON {
		err = f.WriteAnswer(ctx, s.out, in)
	} else if isMatrix {
		err = m.WriteJSON(ctx, s.out)
	}
	switch {
	case err != nil || isMatrix && !s.draws():
		return err
	case !isMatrix:
		return s.jsonAndDrawings(ctx, in.(problem.Instance))
	case m.Rows*m.Cols > maxCells:
		return fmt.Errorf("a matrix of %d by %d is too large to draw; --json lists the answer", m.Rows, m.Cols)
	}
	b, err := m.Board()
	if err != nil {
		return err
	}
	shown := &bombs.Instance{Board: b, Story: bombs.StoryOf(f.Name)}
	solution, err := shown.Solve(ctx)
	if err != nil {
		return err
	}
	return s.draw(ctx, shown, solution)
}
