// Package records has the commands about what is stored for a group: standings,
// progress, results, terms and settings.
package records

import (
	"context"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// Records is what the commands need.
type Records struct {
	Store     *store.Store
	Classes   *class.Classes
	Optional  *store.Optional
	Languages *store.Languages
	Now       func() time.Time
	// Present gives the action that explains a puzzle to the channel, if it can.
	Present func(context.Context, chat.Place, *play.Puzzle) (command.Args, bool)

	quiet sync.Map // store.Auto by chat.Place, for the channels where it was last seen not to be on
}

// Commands gives the rows of the table.
func (r *Records) Commands() []command.Command {
	own, leaders := command.Row{Audience: command.Secret}, command.Row{Audience: command.Asker, Leaders: true, OfClass: true}
	return []command.Command{
		command.Define(command.Row{Rerun: true}, command.Later(r.leaderboard)),
		command.Define(own, command.Later(r.stats)),
		command.Define(leaders, r.prepareProgress),
		command.Define(leaders, r.prepareExport),
		command.Define(leaders, command.Later(r.reset)),
		command.Define(own, command.Later(r.forget)),
		command.Define(command.Row{Audience: command.Asker, Leaders: true}, command.Later(r.settings)),
	}
}

type forget struct{ confirm string }

func (a *forget) Syntax() command.Syntax {
	return command.Named("forget", command.Text("confirm", &a.confirm).Hidden())
}

func (r *Records) forget(ctx context.Context, c *command.Call, a *forget) (chat.Reply, error) {
	// A direct message is the only way left for someone who is no longer in a server.
	where := message.New("forget.here")
	if c.Place.Direct {
		where = message.New("forget.everywhere")
	}
	if a.confirm == "" {
		return c.Offer(message.New("forget.ask", where), c.Button(message.New("forget.yes"), &forget{"yes"})), nil
	}
	return c.Say("forget.done", where), r.Store.Forget(ctx, c.Workspace(), c.Person, c.Place.Direct)
}
