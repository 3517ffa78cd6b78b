package class

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// rosterPage is how many names fit in one message, escaped.
const rosterPage = 25

// Commands gives the rows of the table.
func (k *Classes) Commands() []command.Command {
	own, leaders := command.Row{Audience: command.Secret}, command.Row{Audience: command.Asker, Leaders: true, OfClass: true}
	return []command.Command{
		command.Define(own, k.prepareShow),
		command.Define(own, command.Later(k.join)),
		command.Define(own, command.Later(k.leave)),
		command.Define(leaders, command.Later(k.add)),
		command.Define(leaders, command.Later(k.remove)),
		command.Define(command.Row{Audience: command.Asker, Leaders: true}, command.Later(k.name)),
	}
}

// withClass is With for a command that means nothing without a real class.
func (k *Classes) withClass(ctx context.Context, c *command.Call, id string, again func(id string) command.Args, do func(store.Class) (chat.Reply, error)) (chat.Reply, error) {
	return k.With(ctx, c, id, again, func(class store.Class) (chat.Reply, error) {
		if c.Place.Direct && class.Has(c.Place) {
			return chat.Reply{}, message.New("class.none")
		}
		return do(class)
	})
}

// standing is how the caller stands with a class.
func (k *Classes) standing(ctx context.Context, c *command.Call, class store.Class) (store.Member, error) {
	leads, err := k.Leads(ctx, c, class.Workspace)
	if err != nil {
		return store.Member{}, err
	}
	m, err := k.Store.Member(ctx, class, c.Person)
	m.Name, m.Leads = "", leads
	if class.Workspace == c.Workspace() { // elsewhere they go by another name
		m.Name, _ = c.DisplayName(ctx) // their next answer asks again
	}
	return m, err
}

type show struct {
	class string
	page  command.Number
}

func (a *show) Syntax() command.Syntax {
	return command.Named("class show", Option(&a.class), command.Integer("page", &a.page).Hidden())
}

func (k *Classes) prepareShow(_ context.Context, c *command.Call, a *show) (command.Work, error) {
	return command.Work{View: a.page.Given, Do: func(ctx context.Context) (chat.Reply, error) {
		return k.withClass(ctx, c, a.class, func(id string) command.Args { return &show{class: id} }, func(class store.Class) (chat.Reply, error) {
			switch m, err := k.standing(ctx, c, class); {
			case err != nil:
				return chat.Reply{}, err
			case m.Leads:
				return k.showRoster(ctx, c, class, a.page)
			case m.OnRoster():
				return c.Offer(Heading(c, class, message.New("class.you_are_in")), c.Button(message.New("class.leave_button"), &leave{class.ID})), nil
			case m.State == store.Removed:
				return c.Tell(Heading(c, class, message.New("class.you_were_removed"))), nil
			}
			return c.Offer(Heading(c, class, message.New("class.you_are_out")), c.MainButton(message.New("class.join_button"), &join{class.ID})), nil
		})
	}}, nil
}

func (k *Classes) showRoster(ctx context.Context, c *command.Call, class store.Class, number command.Number) (chat.Reply, error) {
	roster, err := k.Store.Roster(ctx, class)
	text := Heading(c, class, message.New("class.roster", len(roster), len(class.Terms)+1))
	if n := len(class.Channels); n > 1 {
		text = text.And("class.channels", n)
	}
	page := command.PageOf(roster, rosterPage, number)
	for i, m := range page.Items {
		text = text.Line("class.entry", page.Before+i+1, Name(m.Person, m.Name))
	}
	turn := page.Turn(c.Localizer, "progress.page", func(to command.Number) command.Args { return &show{class.ID, to} })
	reply := c.Offer(text.Line("class.who_is_in"), turn...)
	reply.Title = c.Plain(message.New("class.heading"))
	return reply, err
}

type join struct{ class string }

func (a *join) Syntax() command.Syntax { return command.Named("class join", Option(&a.class)) }

func (k *Classes) join(ctx context.Context, c *command.Call, a *join) (chat.Reply, error) {
	return k.withClass(ctx, c, a.class, func(id string) command.Args { return &join{id} }, func(class store.Class) (chat.Reply, error) {
		m, err := k.standing(ctx, c, class)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case m.Leads:
			return chat.Reply{}, message.New("class.you_lead")
		case m.State == store.Removed:
			return chat.Reply{}, message.New("class.you_were_removed")
		}
		m.State, m.Told = store.Joined, true
		return c.Tell(Heading(c, class, message.New("class.joined")).And("class.leaders_see")), k.Store.SetMembers(ctx, class, []store.Member{m}, k.Now())
	})
}

type leave struct{ class string }

func (a *leave) Syntax() command.Syntax { return command.Named("class leave", Option(&a.class)) }

func (k *Classes) leave(ctx context.Context, c *command.Call, a *leave) (chat.Reply, error) {
	return k.withClass(ctx, c, a.class, func(id string) command.Args { return &leave{id} }, func(class store.Class) (chat.Reply, error) {
		m, err := k.Store.Member(ctx, class, c.Person)
		// Leaving is no way around a removal, since those who left may join again.
		if err != nil || m.Gone() {
			return c.Tell(Heading(c, class, message.New("class.you_are_gone"))), err
		}
		m.State, m.Told = store.Left, false
		return c.Tell(Heading(c, class, message.New("class.left"))), k.Store.SetMembers(ctx, class, []store.Member{m}, k.Now())
	})
}
