package records

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const maxLeaders = 25

// NamedLeader tells whether an admin has made the person a leader.
func (r *Records) NamedLeader(ctx context.Context, in chat.Workspace, person string) (bool, error) {
	leaders, err := r.Store.Leaders(ctx, in)
	return slices.ContainsFunc(leaders, func(l store.Leader) bool { return l.Person == person }), err
}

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
}

func (a *settings) Syntax() command.Syntax {
	return command.Named("settings", command.Choice("auto", &a.auto, store.AutoOn, store.AutoOff, store.AutoReveal),
		command.Value("leaders", &a.leaders, mentioned).Bare(func(word string) bool { return word == "none" || strings.Contains(word, "@") }),
		command.Choice("language", &a.language, append([]message.Language{"auto"}, message.Languages()...)...))
}

// mentioned reads a list of people, as adapters pass mentions on: <@id> or <@id|name>.
func mentioned(text string) (*[]string, error) {
	var people []string
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return &people, nil
	}
	for piece := range strings.SplitAfterSeq(text, ">") {
		if piece = strings.Trim(piece, " ,\n"); piece == "" {
			continue
		}
		id, opens := strings.CutPrefix(piece, "<@")
		id, closes := strings.CutSuffix(id, ">")
		if id, _, _ = strings.Cut(strings.TrimPrefix(id, "!"), "|"); !opens || !closes || id == "" || strings.ContainsAny(id, "&< ") {
			return nil, message.New("settings.who", message.Quoted(piece))
		}
		people = append(people, id)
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
	if a.language != "" {
		if err := r.Languages.Set(ctx, c.Workspace(), strings.TrimPrefix(string(a.language), "auto")); err != nil {
			return chat.Reply{}, err
		}
	}
	language := message.New("settings.language_auto")
	if fixed := r.Languages.Of(c.Workspace()); fixed != "" {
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
