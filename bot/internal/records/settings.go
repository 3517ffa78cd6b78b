package records

import (
	"context"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const maxLeaders = 25

// Auto is the channel's setting or, if the database does not answer, what it was last.
func (r *Records) Auto(ctx context.Context, c *command.Call) store.Auto {
	r.Optional.Read(ctx, "reading a channel's setting", func(ctx context.Context) error {
		_, err := r.readAuto(ctx, c)
		return err
	})
	if auto, ok := r.quiet.Load(c.Place); ok {
		return auto.(store.Auto)
	}
	return store.AutoOn
}

func (r *Records) readAuto(ctx context.Context, c *command.Call) (store.Auto, error) {
	auto, err := r.Store.Auto(ctx, c.Workspace(), c.Place.Channel, c.Parent)
	if err == nil && auto == store.AutoOn {
		r.quiet.Delete(c.Place)
	} else if err == nil {
		r.quiet.Store(c.Place, auto)
	}
	return auto, err
}

type settings struct {
	auto     store.Auto
	language message.Language
	leaders  *[]string // nil leaves them as they are
	class    string
}

func (a *settings) Syntax() command.Syntax {
	return command.Named("settings", command.Choice("auto", &a.auto, store.AutoOn, store.AutoOff, store.AutoReveal),
		command.Value("leaders", &a.leaders, someLeaders).Bare(func(word string) bool { return word == "none" || strings.Contains(word, "@") }),
		command.Choice("language", &a.language, append([]message.Language{"auto"}, message.Languages()...)...), class.Option(&a.class))
}

func someLeaders(text string) (*[]string, error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return new([]string), nil
	}
	people, unknown := class.Mentions(text)
	if unknown != "" {
		return nil, message.New("settings.who", message.Quoted(unknown))
	}
	if len(people) == 0 || len(people) > maxLeaders {
		return nil, message.New("settings.how_many", maxLeaders)
	}
	return &people, nil
}

func (r *Records) settings(ctx context.Context, c *command.Call, a *settings) (chat.Reply, error) {
	if a.leaders != nil {
		if admin, err := c.IsAdmin(ctx); err != nil {
			return chat.Reply{}, err
		} else if !admin {
			return chat.Reply{}, message.New("settings.admins_only")
		}
		if err := r.Store.SetLeaders(ctx, c.Workspace(), *a.leaders); err != nil {
			return chat.Reply{}, err
		}
	}
	if a.auto != "" {
		if err := r.Store.SetAuto(ctx, c.Workspace(), c.Place.Channel, a.auto); err != nil {
			return chat.Reply{}, err
		}
	}
	if a.language == "" {
		return r.showSettings(ctx, c, r.Languages.Of(c.Place, c.ClassParent()))
	}
	return r.Classes.With(ctx, c, a.class, func(id string) command.Args { return &settings{language: a.language, class: id} }, func(in store.Class) (chat.Reply, error) {
		fixed := strings.TrimPrefix(string(a.language), "auto")
		if err := r.Languages.Set(ctx, in, fixed); err != nil {
			return chat.Reply{}, err
		}
		return r.showSettings(ctx, c, fixed)
	})
}

func (r *Records) showSettings(ctx context.Context, c *command.Call, fixed string) (chat.Reply, error) {
	language := message.New("settings.language_auto")
	if fixed != "" {
		language = message.New("settings.language_fixed", fixed)
	}
	auto, err := r.readAuto(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	leaders, err := r.Store.Leaders(ctx, c.Workspace())
	names := []message.Message{message.New("settings.admins")}
	for _, leader := range leaders {
		names = append(names, Name(leader.Person, leader.Name))
	}
	return c.Tell(message.Lines(message.New("settings.are", auto, message.New("auto."+string(auto)), message.List(names, len(names))), language)), err
}
