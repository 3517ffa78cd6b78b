package class

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	// mostAdded keeps a whole company's channel from becoming a class by mistake.
	mostAdded   = 1000
	namesListed = 5
	lookUpWait  = 15 * time.Second
)

// edit is the arguments of a change to the roster.
type edit struct {
	text  string // the people
	class string
	saved string // where the text waits, since it has no room in a button
}

func (a *edit) syntax(name string) command.Syntax {
	return command.Named(name, command.Text("people", &a.text).Rest(), Option(&a.class), command.Text("saved", &a.saved).Hidden())
}

func (a *edit) everyone() bool {
	// Slack sends @everyone and @channel in angle brackets.
	word, _, _ := strings.Cut(strings.Trim(strings.ToLower(a.text), " \n@<!>"), "|")
	return slices.Contains([]string{"everyone", "channel", "所有人", "全体"}, word)
}

func (a *edit) mentioned() ([]string, error) {
	list, unknown := Mentions(a.text)
	if unknown != "" {
		return nil, message.New("class.who", message.Quoted(unknown))
	}
	if len(list) == 0 {
		return nil, message.New("class.say_who")
	}
	return list, nil
}

// change runs do on the class that a leader means.
func (k *Classes) change(ctx context.Context, c *command.Call, a *edit, again func(edit) command.Args, do func(store.Class, map[string]store.Member) (chat.Reply, error)) (_ chat.Reply, err error) {
	if a.saved != "" {
		if a.text, err = k.Store.Saved(ctx, c.Workspace(), a.saved, k.Now()); errors.Is(err, store.ErrNotFound) {
			return chat.Reply{}, message.New("class.not_yours")
		}
	} else if c.Place.Direct {
		a.saved = c.PersonalKey("people " + a.text)
		err = k.Store.Save(ctx, c.Workspace(), a.saved, a.text, k.Now().Add(QuestionLife))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return k.withClass(ctx, c, a.class, func(id string) command.Args { return again(edit{class: id, saved: a.saved}) }, func(class store.Class) (chat.Reply, error) {
		list, err := k.Store.Members(ctx, class)
		if err != nil {
			return chat.Reply{}, err
		}
		members := map[string]store.Member{}
		for _, m := range list {
			members[m.Person] = m
		}
		return do(class, members)
	})
}

type add struct{ edit }

func (a *add) Syntax() command.Syntax { return a.syntax("class add") }

func (k *Classes) add(ctx context.Context, c *command.Call, a *add) (chat.Reply, error) {
	return k.change(ctx, c, &a.edit, func(e edit) command.Args { return &add{e} }, func(class store.Class, members map[string]store.Member) (chat.Reply, error) {
		var profiles map[string]chat.Profile
		limited, cancel := context.WithTimeout(ctx, lookUpWait)
		defer cancel()
		list, err := a.toAdd(limited, c, class)
		if err != nil {
			return chat.Reply{}, err
		}
		if c.Profiles != nil {
			profiles = c.Profiles(limited, list)
		}
		var added, kept, gone, leaders []store.Member
		for _, person := range list {
			m, profile := members[person], profiles[person]
			m.Person, m.Name = person, cmp.Or(message.Quoted(profile.Name), m.Name, person)
			switch {
			case profile.Bot:
			case m.Leads || profile.Admin:
				leaders = append(leaders, m)
			case m.Gone() && a.everyone():
				gone = append(gone, m)
			case m.State == store.Joined || m.State == store.Added:
				kept = append(kept, m)
			case m.OnRoster(): // they now stay for the next term too
				m.State = store.Added
				kept = append(kept, m)
			default:
				m.State = store.Added
				added = append(added, m)
			}
		}
		text := Heading(c, class, message.New("class.nobody_added"))
		if len(added) > 0 {
			text = Heading(c, class, counted("class.added", added)).And("class.added_note")
		}
		text = message.Lines(text, counted("class.already_in", kept), counted("class.stay_out", gone), counted("class.lead", leaders))
		changed := slices.DeleteFunc(slices.Concat(added, kept), func(m store.Member) bool { return m == members[m.Person] })
		return c.Tell(text), k.Store.SetMembers(ctx, class, changed, k.Now())
	})
}

func (a *add) toAdd(ctx context.Context, c *command.Call, class store.Class) (list []string, err error) {
	switch {
	case !a.everyone():
		list, err = a.mentioned()
	case c.Members == nil:
		return nil, message.New("class.no_everyone")
	default:
		// Of a class with several channels, it is the one where they asked.
		channels := class.Channels
		if !c.Place.Direct {
			channels = []string{c.Place.Channel}
		}
		for _, channel := range channels {
			members, err := c.Members(ctx, channel)
			if err != nil {
				return nil, message.New("class.members_unknown")
			}
			list = append(list, members...)
		}
		list = slices.Compact(slices.Sorted(slices.Values(list)))
	}
	if len(list) > mostAdded {
		return nil, message.New("class.too_many", len(list), mostAdded)
	}
	return list, err
}

type remove struct{ edit }

func (a *remove) Syntax() command.Syntax { return a.syntax("class remove") }

func (k *Classes) remove(ctx context.Context, c *command.Call, a *remove) (chat.Reply, error) {
	return k.change(ctx, c, &a.edit, func(e edit) command.Args { return &remove{e} }, func(class store.Class, members map[string]store.Member) (chat.Reply, error) {
		list, err := a.mentioned()
		if a.everyone() {
			list, err = slices.DeleteFunc(slices.Sorted(maps.Keys(members)), func(person string) bool { return !members[person].OnRoster() }), nil
		}
		if err != nil {
			return chat.Reply{}, err
		}
		var removed, outside []store.Member
		for _, person := range list {
			m := members[person]
			if m.Person, m.Name = person, cmp.Or(m.Name, person); m.OnRoster() {
				m.State, m.Told = store.Removed, false
				removed = append(removed, m)
			} else {
				outside = append(outside, m)
			}
		}
		text := message.New("class.nobody_removed")
		if len(removed) > 0 {
			text = counted("class.removed", removed).And("class.removed_note")
		}
		return c.Tell(message.Lines(Heading(c, class, text), counted("class.not_in", outside))), k.Store.SetMembers(ctx, class, removed, k.Now())
	})
}

// counted words how many there are, and the first few names. It is zero for none.
func counted(id string, members []store.Member) message.Message {
	if len(members) == 0 {
		return message.Message{}
	}
	var names []message.Message
	for _, m := range members[:min(len(members), namesListed)] {
		names = append(names, Name(m.Person, m.Name))
	}
	return message.New(id, len(members), message.ListOf(names, len(members)))
}
