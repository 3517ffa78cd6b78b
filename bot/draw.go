package bot

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/diagram"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/problem/reduced"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/reduce"
)

// Draw shows a best answer to any instance but a matrix, which package render draws
// as a board. It gives a PNG if picture is set, and otherwise text with no final newline.
func Draw(ctx context.Context, in reduce.Instance, picture bool) ([]byte, error) {
	scene, err := reduced.Solved(ctx, in)
	switch {
	case err != nil:
		return nil, err
	case picture && diagram.Fits(scene):
		return diagram.Picture(scene)
	case !picture:
		if text := diagram.Text(scene); text != "" {
			return []byte(text), nil
		}
	}
	return nil, message.New("reduced.too_large_to_draw")
}

// Animate draws the search for a best answer as a GIF in 16:9. Like Draw, it takes no matrix.
func Animate(ctx context.Context, in reduce.Instance) ([]byte, error) {
	puzzle := reduced.New(in, message.Message{})
	for _, page := range puzzle.Pages() {
		if page.Name != problem.StepsPage || !page.Unfit.IsZero() {
			continue
		}
		steps, err := puzzle.Explain(ctx, page.Name, 1)
		if err != nil {
			return nil, err
		}
		if steps.Animation != nil {
			gif, _, err := steps.Animation(ctx)
			return gif, err
		}
	}
	return nil, message.New("reduced.no_animation")
}
