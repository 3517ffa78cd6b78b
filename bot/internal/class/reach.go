package class

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// directoryWait leaves time for an answer's form, which must open within three seconds.
const directoryWait = time.Second

// Within lists the classes that a request may reach. In a channel that is its own. In a direct
// message it is those with a channel that the person is in. Where the platform cannot list
// those, it is the ones that they lead or study in, which may be in several workspaces.
func (k *Classes) Within(ctx context.Context, c *command.Call) ([]store.Class, error) {
	switch {
	case !c.Place.Direct && hasLeft(ctx, c):
		return nil, message.New("session.not_your_channel")
	case !c.Place.Direct:
		class, err := k.Here(ctx, c)
		return []store.Class{class}, err
	case c.Channels != nil:
		classes, err := k.Store.Classes(ctx, c.Workspace())
		if err != nil {
			return nil, err
		}
		return keep(classes, func(class store.Class) (bool, error) { return isIn(ctx, c, class) })
	}
	led, err := k.led(ctx, c)
	if err != nil || c.LeadsElsewhere {
		return led, err
	}
	studied, err := k.studied(ctx, c)
	studied = slices.DeleteFunc(studied, func(class store.Class) bool {
		return slices.ContainsFunc(led, func(l store.Class) bool { return l.Workspace == class.Workspace })
	})
	return append(studied, led...), err
}

// Reaches tells whether a request may see what belongs to a place, such as a homework.
func (k *Classes) Reaches(ctx context.Context, c *command.Call, place chat.Place) (bool, error) {
	if place == c.Place && !c.Away {
		return true, nil
	}
	classes, err := k.Within(ctx, c)
	return place == c.Place || slices.ContainsFunc(classes, func(class store.Class) bool { return class.Has(place) }), err
}

// hasLeft is true only if the platform says so, since it lists no members of a group message.
func hasLeft(ctx context.Context, c *command.Call) bool {
	if !c.Away || c.Members == nil {
		return false
	}
	members, err := c.Members(ctx, c.Place.Channel)
	return err == nil && !slices.Contains(members, c.Person)
}

func isIn(ctx context.Context, c *command.Call, class store.Class) (bool, error) {
	channels, err := keep(class.Channels, func(channel string) (bool, error) { return c.IsIn(ctx, channel) })
	return len(channels) > 0, err
}

// studied lists the classes that have the caller as a student. If the platform does not
// answer, the roster has the last word, so that nobody misses a deadline for it.
func (k *Classes) studied(ctx context.Context, c *command.Call) ([]store.Class, error) {
	classes, err := k.Store.ClassesMet(ctx, c.Place.Platform, c.Person)
	if err != nil {
		return nil, err
	}
	return keep(classes, func(class store.Class) (bool, error) {
		if in, err := k.belongs(ctx, class, c.Person); !in || err != nil {
			return false, err
		}
		reads, err := k.canRead(ctx, class, c.Person)
		return reads || err != nil, nil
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

// canRead tells whether a person can read one of a class's channels.
func (k *Classes) canRead(ctx context.Context, class store.Class, person string) (_ bool, unknown error) {
	directory, ok := k.Poster(class.Workspace.Platform).(chat.Directory)
	if !ok {
		return false, errors.ErrUnsupported
	}
	ctx, cancel := context.WithTimeout(ctx, directoryWait)
	defer cancel()
	for _, channel := range class.Channels {
		reads, err := directory.CanRead(ctx, chat.Place{Platform: class.Workspace.Platform, Workspace: class.Workspace.ID, Channel: channel}, person)
		if reads {
			return true, nil
		}
		unknown = errors.Join(unknown, err)
	}
	return false, unknown
}
