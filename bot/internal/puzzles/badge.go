package puzzles

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// badge records a test set that was passed, and tells the person. The verdict stands without it.
func (b *Puzzles) badge(ctx context.Context, c *command.Call, f *problem.Format) message.Message {
	badge := f.Name
	if f == problems.DefaultFormat() { // Its badge is stored under its problem's name.
		badge = problems.ProblemOf(f).Name
	}
	name, _ := c.DisplayName(ctx) // the next badge asks again
	if !b.Optional.Write(ctx, "storing a badge", func(ctx context.Context) error {
		if err := b.Store.SetName(ctx, c.Workspace(), c.Person, name); err != nil {
			return err
		}
		return b.Store.AddBadge(ctx, c.Workspace(), c.Person, badge, b.Now())
	}) {
		return message.New("badge.not_stored")
	}
	return message.New("badge.earned")
}
