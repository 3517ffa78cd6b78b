package boards

import (
	"cmp"
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// mark records a pack that was passed, and tells the person. The verdict stands without it.
func (b *Boards) mark(ctx context.Context, c *command.Call, format string) message.Message {
	name, _ := c.DisplayName(ctx) // the next mark asks again
	if !b.Optional.Write(ctx, "storing a mark", func(ctx context.Context) error {
		if err := b.Store.SetName(ctx, c.Workspace(), c.Person, name); err != nil {
			return err
		}
		return b.Store.AddMark(ctx, c.Workspace(), c.Person, cmp.Or(format, "bombs"), b.Now())
	}) {
		return message.New("mark.not_stored")
	}
	return message.New("mark.earned")
}
