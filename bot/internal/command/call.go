package command

import (
	"cmp"
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	profileWait = 3 * time.Second
	// nameWait is all that a reply waits for a name.
	nameWait = 300 * time.Millisecond
	// channelsWait allows for a list of several pages.
	channelsWait = 5 * time.Second
)

// Call is a request as its handler sees it.
type Call struct {
	chat.Request
	Localizer
	Named bool // the person typed the command's name
	// LeadsElsewhere tells that a leaders' command may act only on the classes that the person leads in other workspaces.
	LeadsElsewhere bool

	table    *Table
	typedIn  string            // the language of the command's name, unless that is English
	channels map[string]string // the names of the person's channels by id, once they are looked up
}

// Work is what a handler will do. With neither Reply nor Do, the bot stays silent.
type Work struct {
	Reply chat.Reply                                // the whole answer, if it needs no work
	Do    func(context.Context) (chat.Reply, error) // may download, solve and store
	Large bool                                      // it may take much time or memory
	// Stored is set if a Stateless command needs the database after all.
	Stored bool
	// View makes the reply a private view, changed in place if the request came from one.
	View bool
	// Shared makes a public reply take the place of the message whose button was pressed.
	Shared bool
	// Aside marks a question or remark to the asker, from a command whose answers the channel sees.
	Aside bool
	// Quiet tells whether the bot should say nothing at all, not even of a mistake.
	Quiet func(context.Context) bool
	// Gist, if set, stands for the Rest option in telling whether an edit asks anything new.
	Gist *string
}

// IsMessage tells whether the request is a message, rather than an interaction.
func (c *Call) IsMessage() bool { return c.Via == chat.ViaMessage || c.Via == chat.ViaMention }

// FromControl tells whether the request is a button's or a form's.
func (c *Call) FromControl() bool { return c.Via == chat.ViaButton || c.Via == chat.ViaForm }

// Workspace is where the request's data belongs.
func (c *Call) Workspace() chat.Workspace { return chat.WorkspaceOf(c.Place) }

// ClassParent is the channel whose class a thread is part of. A private thread is a class
// of its own, since its names must not show in the channel.
func (c *Call) ClassParent() string {
	if c.PrivateThread {
		return ""
	}
	return c.Parent
}

// PostLocale is what the request says of the language for later posts in its place.
func (c *Call) PostLocale() string {
	if c.Place.Direct {
		return cmp.Or(c.typedIn, c.Locale)
	}
	return cmp.Or(c.typedIn, c.GroupLocale)
}

// speak chooses the language for a reply that only the asker sees, or for one that all do.
func (c *Call) speak(alone bool) {
	own := ""
	if alone || c.Place.Direct {
		own = c.Locale
	}
	c.Language = i18n.In(c.typedIn, own, c.table.Fixed(c.Place, c.ClassParent()), c.GroupLocale, c.table.Fallback)
}

// Say makes a reply of one message.
func (c *Call) Say(id string, args ...any) chat.Reply { return c.Tell(message.New(id, args...)) }

// Ask opens a form for what is missing. A message cannot, so it gets a button that does.
func (c *Call) Ask(title message.Message, action Args, missing message.Message, fields ...chat.Field) (Work, error) {
	switch {
	case c.Via == chat.ViaForm || c.Via == chat.ViaMenu:
		return Work{}, missing
	case c.IsMessage():
		return Work{Reply: c.Offer(missing, c.Button(message.New("form.open"), action))}, nil
	}
	return Work{Reply: chat.Reply{Form: &chat.Form{Title: c.Plain(title), Action: Encode(action), Fields: fields}}}, nil
}

// DisplayName is the person's name, fit to be stored. It is "" if the platform does not say at once.
func (c *Call) DisplayName(ctx context.Context) (string, error) {
	if c.Name != "" || c.Profile == nil {
		if c.Admin != nil {
			c.table.NoteAdmin(ctx, c, *c.Admin)
		}
		return message.Quoted(c.Name), nil
	}
	profile, err := c.lookUp(ctx, nameWait)
	return message.Quoted(profile.Name), err
}

func (c *Call) lookUp(ctx context.Context, wait time.Duration) (chat.Profile, error) {
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	profile, err := c.Profile(limited)
	if err == nil {
		c.table.NoteAdmin(ctx, c, profile.Admin)
	}
	return profile, err
}

// IsAdmin asks the platform anew each time, since roles change and anyone can press
// a button. If it cannot ask, the person is told so.
func (c *Call) IsAdmin(ctx context.Context) (bool, error) {
	if c.Profile == nil {
		return false, nil
	}
	profile, err := c.lookUp(ctx, profileWait)
	if err != nil {
		c.table.Log.Warn("could not look a person up", "platform", c.Place.Platform, "error", err)
		return false, message.New("leaders.unknown")
	}
	return profile.Admin, nil
}

// IsLeader tells whether the person is an admin, or was named by one.
func (c *Call) IsLeader(ctx context.Context) (bool, error) {
	if named, err := c.table.NamedLeader(ctx, c.Workspace(), c.Person); named || err != nil {
		return named, err
	}
	return c.IsAdmin(ctx)
}

// IsIn tells whether the person is in that channel of the workspace. It asks the platform
// about any but the request's own. If it cannot ask, the person is told so.
func (c *Call) IsIn(ctx context.Context, channel string) (bool, error) {
	if channel == c.Place.Channel || channel == c.Parent {
		return true, nil
	}
	if c.channels == nil && c.Channels != nil {
		ctx, cancel := context.WithTimeout(ctx, channelsWait)
		defer cancel()
		channels, err := c.Channels(ctx)
		if err != nil {
			c.table.Log.Warn("could not look up a person's channels", "platform", c.Place.Platform, "error", err)
			return false, message.New("channels.unknown")
		}
		c.channels = map[string]string{}
		for _, channel := range channels {
			c.channels[channel.ID] = channel.Name
		}
	}
	_, in := c.channels[channel]
	return in, nil
}

// ChannelName names a channel that IsIn has found. It is zero for the request's own.
func (c *Call) ChannelName(channel string) message.Message {
	if name := c.channels[channel]; name != "" && channel != c.Place.Channel {
		return message.Join("#", message.Quoted(name))
	}
	return message.Message{}
}

// InChannel puts the ChannelName, if there is one, before a heading.
func (c *Call) InChannel(channel string, heading message.Message) message.Message {
	if name := c.ChannelName(channel); !name.IsZero() {
		return message.New("channels.heading", name, heading)
	}
	return heading
}
