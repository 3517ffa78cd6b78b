// Package class says which class a request is about and who is in it, and has the `class` commands.
package class

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// mostOffered is how many classes one question has buttons for.
	mostOffered = 19
	// QuestionLife is how long a command waits for the person to say which class.
	QuestionLife = 15 * time.Minute
)

// Classes is what the commands need.
type Classes struct {
	Store     *store.Store
	Optional  *store.Optional
	Languages *store.Languages
	Log       *slog.Logger
	Now       func() time.Time

	posters sync.Map // chat.Poster by platform
}

// Here is the class of the request's own channel. In a direct message that is the conversation itself.
func (k *Classes) Here(ctx context.Context, c *command.Call) (store.Class, error) {
	return k.Store.ClassOf(ctx, channelOf(c))
}

// channelOf is the request's channel, even if it comes from a thread.
func channelOf(c *command.Call) chat.Place {
	place := c.Place
	place.Channel = cmp.Or(c.ClassParent(), place.Channel)
	return place
}

// Attach names the Poster of a platform, which may be a chat.Directory.
func (k *Classes) Attach(platform string, p chat.Poster) { k.posters.Store(platform, p) }

// Poster is the one that is attached, or nil.
func (k *Classes) Poster(platform string) chat.Poster {
	attached, _ := k.posters.Load(platform)
	poster, _ := attached.(chat.Poster)
	return poster
}

func keep[T any](list []T, wanted func(T) (bool, error)) (kept []T, _ error) {
	for _, item := range list {
		if ok, err := wanted(item); err != nil {
			return nil, err
		} else if ok {
			kept = append(kept, item)
		}
	}
	return kept, nil
}

// Option is how a button names the class that the person chose.
func Option(id *string) command.Option { return command.Text("class", id).Hidden() }

// With runs a command on the class that is meant: the channel's or, in a direct message, the
// person's. If they have several it asks, and again gives each button's action, whose Option
// comes back as id. If they have none, the direct message stands for a class.
func (k *Classes) With(ctx context.Context, c *command.Call, id string, again func(id string) command.Args, do func(store.Class) (chat.Reply, error)) (chat.Reply, error) {
	classes, err := k.meant(ctx, c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(classes) == 1 {
		return do(classes[0])
	}
	return c.Offer(message.New("class.which"), Buttons(c, classes, again)...), nil
}

// Buttons has one for each class, as far as there is room.
func Buttons(c *command.Call, classes []store.Class, action func(id string) command.Args) (buttons []chat.Button) {
	for _, class := range classes[:min(len(classes), mostOffered)] {
		buttons = append(buttons, c.Button(Label(c, class), action(class.ID)))
	}
	return buttons
}

// Chosen gives the class that a button names, if it is still within the request's reach.
func (k *Classes) Chosen(ctx context.Context, c *command.Call, id string) (store.Class, error) {
	classes, err := k.Within(ctx, c)
	if err != nil {
		return store.Class{}, err
	}
	for _, class := range classes {
		if class.ID == id || class.HasChannel(id) {
			return class, nil
		}
	}
	return store.Class{}, message.New("class.not_yours")
}

// meant gives at least one class, or an error.
func (k *Classes) meant(ctx context.Context, c *command.Call, id string) ([]store.Class, error) {
	if id != "" && id != c.Place.Channel {
		class, err := k.Chosen(ctx, c, id)
		return []store.Class{class}, err
	}
	classes, err := k.Within(ctx, c)
	if err != nil {
		return nil, err
	}
	if len(classes) == 0 {
		own, err := k.Here(ctx, c)
		return []store.Class{own}, err
	}
	if len(classes) == 1 {
		return classes, nil
	}
	// Being in a channel where others practise is no reason for a question.
	enrolled, err := keep(classes, func(class store.Class) (bool, error) {
		m, err := k.Store.Member(ctx, class, c.Person)
		return m.OnRoster(), err
	})
	if err != nil || len(enrolled) > 0 {
		return enrolled, err
	}
	return classes, nil
}

// Label names a class to someone who is in it.
func Label(c *command.Call, class store.Class) message.Message {
	if class.Name != "" {
		return message.Join(class.Name)
	}
	if name := c.ChannelName(class.Channels[0]); !name.IsZero() {
		return name
	}
	return message.Join("#", cmp.Or(class.Title, class.Channels[0]))
}

// Heading puts the class's Label before a heading, unless it is the nameless class of the request's own channel.
func Heading(c *command.Call, class store.Class, heading message.Message) message.Message {
	if class.Name == "" && class.Has(channelOf(c)) {
		return heading
	}
	return message.New("channels.heading", Label(c, class), heading)
}
