package records

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// reset's buttons name their term, so that a second press does not start another.
type reset struct {
	term   command.Number
	class  string
	roster string // "new" empties it
}

func (a *reset) Syntax() command.Syntax {
	return command.Named("reset", command.Integer("confirm", &a.term).Hidden(), class.Option(&a.class), command.Text("roster", &a.roster).Hidden())
}

func (r *Records) reset(ctx context.Context, c *command.Call, a *reset) (chat.Reply, error) {
	return r.Classes.With(ctx, c, a.class, func(id string) command.Args { return &reset{class: id} }, func(in store.Class) (chat.Reply, error) {
		if !a.term.Given {
			next := command.Given(len(in.Terms) + 2)
			return c.Offer(class.Heading(c, in, message.New("reset.ask", next)), c.Button(message.New("reset.yes"), &reset{next, in.ID, ""}),
				c.Button(message.New("reset.new_group"), &reset{next, in.ID, "new"})), nil
		}
		started, err := r.Store.StartTerm(ctx, in, int(a.term.N), r.Now())
		if !started {
			return c.Say("reset.already", a.term), err
		}
		if err == nil && a.roster == "new" {
			err = r.Store.EmptyRoster(ctx, in, r.Now())
		}
		return c.Tell(class.Heading(c, in, message.New("reset.done", a.term))), err
	})
}
