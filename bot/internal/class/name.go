package class

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const longestName = 32

type naming struct {
	name    string
	confirm string // the id of the class to join, whose name may not fit in a button
}

func (a *naming) Syntax() command.Syntax {
	return command.Named("class name", command.Text("name", &a.name).Rest().Described(message.New("option.class_name")), command.Text("confirm", &a.confirm).Hidden())
}

func (k *Classes) name(ctx context.Context, c *command.Call, a *naming) (chat.Reply, error) {
	if a.confirm != "" {
		named, err := k.Store.ClassOf(ctx, chat.Place{Platform: c.Place.Platform, Workspace: c.Place.Workspace, Channel: a.confirm})
		if err != nil {
			return chat.Reply{}, err
		}
		a.name = named.Name
	}
	typed := strings.Join(strings.Fields(strings.Trim(strings.TrimSpace(a.name), `"“”`)), " ")
	name := message.Quoted(typed)
	switch {
	case c.Place.Direct:
		return chat.Reply{}, message.New("class.name_in_channel")
	case name == "" || utf8.RuneCountInString(typed) > longestName:
		return chat.Reply{}, message.New("class.say_name", longestName)
	case strings.EqualFold(name, "none"):
		name = ""
	default:
		other, err := k.Store.ClassNamed(ctx, c.Workspace(), name)
		if errors.Is(err, store.ErrNotFound) || other.Has(channelOf(c)) {
			break
		}
		if err == nil {
			err = mayShare(ctx, c, other)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		if a.confirm == "" && k.mayBePrivate(ctx, c, append(other.Channels, channelOf(c).Channel)) {
			return c.Offer(message.New("class.share_ask", other.Name), c.Button(message.New("class.share_yes"), &naming{confirm: other.ID})), nil
		}
	}
	class, err := k.Store.NameClass(ctx, channelOf(c), name, c.Person)
	if err != nil {
		return chat.Reply{}, err
	}
	text := message.New("class.named", name)
	if name == "" {
		text = message.New("class.unnamed")
	} else if n := len(class.Channels); n > 1 {
		text = message.New("class.shared", n, name)
	}
	return c.Tell(text), k.Languages.Load(ctx)
}

// mayShare refuses a class with a channel that the caller is not known to be in.
// Otherwise any leader could show a private channel's names in a public one.
func mayShare(ctx context.Context, c *command.Call, class store.Class) (err error) {
	for i, channel := range class.Channels {
		in := class.NamedBy[i] == c.Person // this shows that they could write there
		if c.Channels != nil {
			if in, err = c.IsIn(ctx, channel); err != nil {
				return err
			}
		}
		if !in {
			return message.New("class.name_taken", class.Name)
		}
	}
	return nil
}

// mayBePrivate tells whether the platform fails to confirm that all the channels are public.
func (k *Classes) mayBePrivate(ctx context.Context, c *command.Call, channels []string) bool {
	if directory, ok := k.Poster(c.Place.Platform).(chat.Directory); ok {
		return slices.ContainsFunc(channels, func(id string) bool {
			channel, err := directory.Channel(ctx, id)
			return err != nil || channel.Private
		})
	}
	if c.Channels == nil { // the platform has no private channels
		return false
	}
	theirs, _ := c.Channels(ctx)
	return slices.ContainsFunc(channels, func(id string) bool {
		return !slices.ContainsFunc(theirs, func(channel chat.Channel) bool { return channel.ID == id && !channel.Private })
	})
}
