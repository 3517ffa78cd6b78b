package puzzles

import (
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// badge records a test set that was passed, and tells the person. The verdict stands without it.
func (b *Puzzles) badge(ctx context.Context, c *command.Call, format string) message.Message {
	name, _ := c.DisplayName(ctx) // the next badge asks again
	if !b.Optional.Write(ctx, "storing a mark", func(ctx context.Context) error {
		if err := b.Store.SetName(ctx, c.Workspace(), c.Person, name); err != nil {
			return err
		}
		return b.Store.AddBadge(ctx, c.Workspace(), c.Person, cmp.Or(format, "bombs"), b.Now())
	}) {
		return message.New("mark.not_stored")
	}
	return message.New("mark.earned")
}
