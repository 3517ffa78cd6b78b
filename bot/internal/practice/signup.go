package practice

import (
	"cmp"
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const maxSignupTitle = 80

func (p *Practice) signupCommands() []command.Command {
	leaders := command.Row{Audience: command.Asker, Leaders: true, Openly: true}
	return []command.Command{
		command.Define(leaders, p.prepareSignup),
		command.Define(command.Row{Audience: command.Secret, Rerun: true}, p.prepareChoose),
		command.Define(command.Row{Audience: command.Secret}, command.Later(p.why)),
		command.Simple("signup close", leaders, p.closeSignup),
	}
}

type signupStart struct{ options, due, seats, title string }

func (a *signupStart) Syntax() command.Syntax {
	return command.Named("signup start", command.Text("options", &a.options).Verbatim(), command.Text("due", &a.due).Verbatim().Described(message.New("option.signup_due")),
		command.Text("seats", &a.seats).Verbatim(), command.Text("title", &a.title).Verbatim().Described(message.New("option.signup_title")))
}

func (p *Practice) prepareSignup(_ context.Context, c *command.Call, a *signupStart) (command.Work, error) {
	if a.options == "" || a.due == "" {
		field := func(name string, kind chat.FieldKind, label, hint message.Message, value string, required bool) chat.Field {
			f := c.Field(name, kind, label, hint, message.Clip(value, 3000))
			f.Required = required
			return f
		}
		return c.Ask(message.New("signup.title"), &signupStart{}, message.New("signup.missing"),
			field("options", chat.ParagraphField, message.New("signup.field_options"), message.New("signup.options_hint"), a.options, true),
			field("due", chat.LineField, message.New("signup.field_due"), message.Join("fri 18:00 Berlin"), a.due, true),
			field("seats", chat.LineField, message.New("match.field_seats"), message.New("match.seats_hint"), a.seats, false),
			field("title", chat.LineField, message.New("signup.field_title"), message.Message{}, a.title, false))
	}
	signup, err := session.NewSignup(a.options, a.seats)
	if err != nil {
		return command.Work{}, err
	}
	due, err := session.ParseDue(i18n.EnglishValues(a.due))
	if err != nil {
		return command.Work{}, err
	}
	signup.Title = message.Clip(session.TypedName(a.title), maxSignupTitle)
	return command.Work{Do: func(ctx context.Context) (chat.Reply, error) { return p.startSignup(ctx, c, signup, due) }}, nil
}

func (p *Practice) startSignup(ctx context.Context, c *command.Call, signup session.Signup, due session.Due) (chat.Reply, error) {
	class, err := p.Classes.Here(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	homework, err := p.Store.AssignedTo(ctx, class, c.Person)
	if err != nil {
		return chat.Reply{}, err
	}
	zone, err := p.usualZone(ctx, c.Place, homework)
	if err != nil {
		return chat.Reply{}, err
	}
	if signup.Closes, err = due.At(c.Arrived, zone); err != nil {
		return chat.Reply{}, err
	}
	signup.Seed = p.Seed()
	if err = p.create(ctx, c, session.StartSignup(newSessionID(), c.Place, c.Person, signup, p.Now())); errors.Is(err, store.ErrRunning) {
		err = message.New("signup.running")
	}
	text := message.New("signup.started", signup.Closes)
	if due.Zoned() && due.Zone() == nil {
		return c.Tell(text.Line("signup.zone_used", zone)), err
	}
	return done(c, text), err
}

// signupFor is the sign-up that a button names, or else the latest of the channel, or of the one that holds this thread.
func (p *Practice) signupFor(ctx context.Context, c *command.Call, id string) (*session.Session, error) {
	if id != "" {
		return p.namedIn(ctx, c, session.SignupMode, id)
	}
	place := c.Place
	for _, place.Channel = range []string{c.Place.Channel, cmp.Or(c.Parent, c.Place.Channel)} {
		if s, err := p.Store.Latest(ctx, place, session.SignupMode); !errors.Is(err, store.ErrNotFound) {
			return s, err
		}
	}
	return nil, message.New("signup.none")
}

func (p *Practice) closeSignup(ctx context.Context, c *command.Call) (chat.Reply, error) {
	s, err := p.signupFor(ctx, c, "")
	if err != nil {
		return chat.Reply{}, err
	}
	return done(c, message.New("signup.closed_now")), p.stopConfirmed(ctx, c, session.SignupMode, s.ID, message.New("signup.over", s.Signup.Closes))
}
