// Package class says which class a request is about and who is in it, and has the `class` commands.
package class

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// mostOffered is how many classes one question has buttons for.
	mostOffered = 20
	// memberWait leaves time for an answer's form, which must open within three seconds.
	memberWait = time.Second
)

// Classes is what the commands need.
type Classes struct {
	Store     *store.Store
	Optional  *store.Optional
	Languages *store.Languages
	Now       func() time.Time

	posters sync.Map // chat.Poster by platform
}

// NotePlace keeps a thread with its channel, and a channel's name for buttons in direct messages.
func (k *Classes) NotePlace(ctx context.Context, c *command.Call) error {
	switch {
	case c.Place.Direct || c.Visiting:
	case c.ClassParent() != "":
		isNew, err := k.Store.NotePlace(ctx, c.Place, c.Parent, "")
		if err != nil || !isNew {
			return err
		}
		return k.Languages.Load(ctx)
	case c.ChannelTitle != "":
		_, err := k.Store.NotePlace(ctx, c.Place, "", message.Quoted(c.ChannelTitle))
		return err
	}
	return nil
}

// NoteAdmin keeps admins off the rosters, since only their own requests tell who they are.
func (k *Classes) NoteAdmin(ctx context.Context, c *command.Call, admin bool) {
	if !c.Visiting {
		k.Optional.Write(ctx, "noting an admin", func(ctx context.Context) error { return k.Store.NoteAdmin(ctx, c.Workspace(), c.Person, admin) })
	}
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

// Within lists the classes that a request may reach. In a channel that is its own. In a direct
// message it is those with a channel that the person is in or, where the platform does not tell
// that, those whose roster they are on. These may be in other workspaces than the request.
func (k *Classes) Within(ctx context.Context, c *command.Call) ([]store.Class, error) {
	if !c.Place.Direct {
		class, err := k.Here(ctx, c)
		return []store.Class{class}, err
	}
	if c.Channels != nil {
		classes, err := k.Store.Classes(ctx, c.Workspace())
		if err != nil {
			return nil, err
		}
		return keep(classes, func(class store.Class) (bool, error) { return isIn(ctx, c, class) })
	}
	classes, err := k.Store.ClassesMet(ctx, c.Place.Platform, c.Person)
	if err != nil {
		return nil, err
	}
	return keep(classes, func(class store.Class) (bool, error) {
		in, err := k.belongs(ctx, class, c.Person)
		return in && !k.leftWorkspace(ctx, class.Workspace, c.Person), err
	})
}

// belongs tells whether a person is in a class this term, or was in the last and that still has open homework.
func (k *Classes) belongs(ctx context.Context, class store.Class, person string) (bool, error) {
	m, err := k.Store.Member(ctx, class, person)
	if err != nil || m.State != store.Outside || len(class.Terms) == 0 {
		return m.State != store.Outside && !m.Gone(), err
	}
	last := class.InTerm(len(class.Terms))
	homework, err := k.Store.ClassAssignments(ctx, class)
	if err != nil || !slices.ContainsFunc(homework, func(a store.Assignment) bool { return !a.Ended && last.ThisTerm(a.Created) }) {
		return false, err
	}
	m, err = k.Store.Member(ctx, last, person)
	return m.OnRoster(), err
}

// Attach names the Poster of a platform, which may know who is in a workspace.
func (k *Classes) Attach(platform string, p chat.Poster) { k.posters.Store(platform, p) }

// leftWorkspace is true only if the platform says so. Otherwise the roster has the last word.
func (k *Classes) leftWorkspace(ctx context.Context, w chat.Workspace, person string) bool {
	poster, _ := k.posters.Load(w.Platform)
	members, canAsk := poster.(chat.Members)
	if !canAsk {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, memberWait)
	defer cancel()
	in, err := members.IsMember(ctx, w.ID, person)
	return err == nil && !in
}

// Reaches tells whether a request may see what belongs to a place, such as a homework.
func (k *Classes) Reaches(ctx context.Context, c *command.Call, place chat.Place) (bool, error) {
	if place == c.Place {
		return true, nil
	}
	classes, err := k.Within(ctx, c)
	return slices.ContainsFunc(classes, func(class store.Class) bool { return class.Has(place) }), err
}

func isIn(ctx context.Context, c *command.Call, class store.Class) (bool, error) {
	channels, err := keep(class.Channels, func(channel string) (bool, error) { return c.IsIn(ctx, channel) })
	return len(channels) > 0, err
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
	var buttons []chat.Button
	for _, class := range classes[:min(len(classes), mostOffered)] {
		buttons = append(buttons, c.Button(Label(c, class), again(class.ID)))
	}
	return c.Offer(message.New("class.which"), buttons...), nil
}

// meant gives at least one class, or an error.
func (k *Classes) meant(ctx context.Context, c *command.Call, id string) ([]store.Class, error) {
	classes, err := k.Within(ctx, c)
	if err != nil {
		return nil, err
	}
	if id != "" && id != c.Place.Channel {
		if classes = slices.DeleteFunc(classes, func(class store.Class) bool { return class.ID != id && !slices.Contains(class.Channels, id) }); len(classes) == 0 {
			return nil, message.New("class.not_yours")
		}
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
