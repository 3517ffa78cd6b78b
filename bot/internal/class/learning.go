package class

import (
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const classesListed = 3

// Learning is for each time that someone opens a lesson. It enrols them where that is a class's
// work, and tells them of the classes whose leaders will from now on see their place in the course.
func (k *Classes) Learning(ctx context.Context, c *command.Call, lesson int) (notice message.Message, _ error) {
	if err := k.enrol(ctx, c, lesson); err != nil {
		return notice, err
	}
	classes, err := k.enrolledIn(ctx, c, func(m store.Member) bool { return !m.Told })
	if err != nil || len(classes) == 0 {
		return notice, err
	}
	name, _ := c.DisplayName(ctx) // their next answer asks again
	// Those that the notice has no room for wait for the next.
	var labels []message.Message
	for _, class := range classes[:min(len(classes), classesListed)] {
		if err := k.Store.Tell(ctx, class, c.Person, name); err != nil {
			return notice, err
		}
		if class.Name == "" && class.Title == "" && class.Has(channelOf(c)) {
			labels = append(labels, message.New("class.of_this_channel"))
			continue
		}
		_, _ = c.IsIn(ctx, class.Channels[0]) // only for the channel's name
		labels = append(labels, Label(c, class))
	}
	return message.New("class.notice", message.ListOf(labels, len(labels))), nil
}

// enrolledIn lists the platform's classes that have the caller on their roster, and where they match.
func (k *Classes) enrolledIn(ctx context.Context, c *command.Call, match func(store.Member) bool) ([]store.Class, error) {
	classes, err := k.Store.ClassesMet(ctx, c.Place.Platform, c.Person)
	if err != nil {
		return nil, err
	}
	return keep(classes, func(class store.Class) (bool, error) {
		m, err := k.Store.Member(ctx, class, c.Person)
		return m.OnRoster() && match(m), err
	})
}

func (k *Classes) enrol(ctx context.Context, c *command.Call, lesson int) error {
	if lesson == 0 || c.Visiting {
		return nil
	}
	classes, err := k.workedFor(ctx, c, lesson)
	if err != nil {
		return err
	}
	for _, class := range classes {
		m, err := k.Store.Member(ctx, class, c.Person)
		if err == nil && m.State == store.Outside && !m.Leads {
			m.State = store.Worked
			err = k.Store.SetMembers(ctx, class, []store.Member{m}, k.Now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// workedFor lists the class, if any, whose work it is to open the lesson. In a channel, that is the
// channel's if it has set the lesson. For someone who is in no class of the workspace, it is the
// channel's anyway or, in a direct message, the only one of their channels that has set it.
func (k *Classes) workedFor(ctx context.Context, c *command.Call, lesson int) ([]store.Class, error) {
	setting, err := k.Store.ClassesSetting(ctx, c.Workspace(), lesson)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(setting, func(class store.Class) bool { return class.Has(channelOf(c)) }); i >= 0 {
		return setting[i : i+1], nil
	}
	theirs, err := k.enrolledIn(ctx, c, func(store.Member) bool { return true })
	if err != nil || slices.ContainsFunc(theirs, func(class store.Class) bool { return class.Workspace == c.Workspace() }) {
		return nil, err
	}
	if !c.Place.Direct {
		here, err := k.Here(ctx, c)
		return []store.Class{here}, err
	}
	// If the platform does not say, the lesson opens anyway, and the next one asks again.
	if setting, _ = keep(setting, func(class store.Class) (bool, error) { return isIn(ctx, c, class) }); len(setting) == 1 {
		return setting, nil
	}
	return nil, nil
}
