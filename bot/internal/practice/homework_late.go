package practice

import (
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// moreTime is a length of time, or a new deadline. Left out, it is one day.
type moreTime struct{ due session.Due }

func (m *moreTime) option(about message.Message) command.Option {
	return dueOption("time", &m.due).Bare(startsTime).Described(about)
}

// after gives the new deadline. A length of time counts from the old one, or from now if that has passed.
func (m moreTime) after(old, now time.Time, s *session.Session) time.Time {
	if old.Before(now) {
		old = now
	}
	if m.due == (session.Due{}) {
		return old.Add(24 * time.Hour)
	}
	return m.due.After(old, now, s.Schedule.Zone)
}

// forButton puts a time that names its zone into UTC, since a button has no room for the zone.
func (m moreTime) forButton(now time.Time) moreTime {
	if m.due.Zone() != nil && m.due.Zoned() {
		m.due, _ = session.ParseDue(m.due.After(now, now, time.UTC).UTC().Format("2006-1-2 15:04 UTC")) // that is one of its forms
	}
	return m
}

type homeworkExtend struct {
	homeworkName
	moreTime
	person class.Mention
}

func (a *homeworkExtend) Syntax() command.Syntax {
	return command.Named("homework extend", append(a.options(), a.option(message.New("option.more_days")),
		class.PersonOption(&a.person).Described(message.New("option.extend_for")))...)
}

func (p *Practice) extendHomework(ctx context.Context, c *command.Call, a *homeworkExtend) (chat.Reply, error) {
	person := string(a.person)
	s, err := p.choose(ctx, c, a.homeworkName, isOpen, isComing, isClosed)
	if err != nil {
		return orAsk(c, err, func(id string) command.Args {
			return &homeworkExtend{homeworkName{id: id}, a.forButton(p.Now()), a.person}
		})
	}
	if s, err = p.update(ctx, s.ID, func(s *session.Session, entries store.Entries) error {
		closes := a.after(s.Homework.DeadlineOf(person), p.Now(), s)
		if person == "" {
			return s.ExtendHomework(closes, p.Now())
		}
		if err := s.ExtendFor(person, closes, p.Now()); err != nil {
			return err
		}
		return entries.Pardon(ctx, person, p.Now())
	}); err != nil {
		return chat.Reply{}, err
	}
	if person == "" {
		return c.Say("homework.extended", s.Homework.Title, s.Homework.Closes), nil
	}
	name, err := p.nameIn(ctx, s, person)
	text := withSolutions(message.New("homework.extended_for", s.Homework.Title, name, s.Homework.DeadlineOf(person)), s)
	return c.Tell(message.Sentences(text, p.tellOfExtension(ctx, s, person))), err
}

// withSolutions tells a leader who gives more time whether that keeps the solutions back.
func withSolutions(text message.Message, s *session.Session) message.Message {
	switch {
	case s.SolutionsPosted():
		return text.And("homework.solutions_out")
	case s.HasTasks():
		return text.And("homework.solutions_after")
	}
	return text
}

func (p *Practice) nameIn(ctx context.Context, s *session.Session, person string) (message.Message, error) {
	of, classErr := p.Store.ClassOf(ctx, s.Place)
	member, err := p.Store.Member(ctx, of, person)
	return class.Name(person, member.Name), errors.Join(classErr, err)
}

type homeworkExcuse struct {
	homeworkName
	person class.Mention
	undo   string
}

func (a *homeworkExcuse) Syntax() command.Syntax {
	return command.Named("homework excuse", append(a.options(), class.PersonOption(&a.person).Described(message.New("option.excuse")), command.Text("undo", &a.undo).Hidden())...)
}

func (p *Practice) excuse(ctx context.Context, c *command.Call, a *homeworkExcuse) (chat.Reply, error) {
	if a.person == "" {
		return chat.Reply{}, message.New("homework.say_who")
	}
	// People are excused after the deadline as often as before it.
	s, err := p.choose(ctx, c, a.homeworkName, isAny)
	if err != nil {
		return orAsk(c, err, func(id string) command.Args {
			return &homeworkExcuse{homeworkName: homeworkName{id: id}, person: a.person}
		})
	}
	person := string(a.person)
	name, err := p.nameIn(ctx, s, person)
	if err != nil {
		return chat.Reply{}, err
	}
	_, err = p.update(ctx, s.ID, func(s *session.Session, entries store.Entries) error {
		s.Excuse(person, a.undo == "", p.Now())
		if p.Now().Before(s.Homework.DeadlineOf(person)) { // their extension runs again
			return entries.Pardon(ctx, person, p.Now())
		}
		return nil
	})
	if a.undo != "" {
		return c.Say("homework.not_excused", s.Homework.Title, name), err
	}
	undo := c.Button(message.New("homework.undo"), &homeworkExcuse{homeworkName{id: s.ID}, a.person, "yes"})
	return c.Offer(message.New("homework.excused", s.Homework.Title, name), undo), err
}

type homeworkReopen struct {
	homeworkName
	moreTime
}

func (a *homeworkReopen) Syntax() command.Syntax {
	return command.Named("homework reopen", append(a.options(), a.option(message.New("option.reopen_for")))...)
}

func (p *Practice) reopenHomework(ctx context.Context, c *command.Call, a *homeworkReopen) (chat.Reply, error) {
	s, err := p.choose(ctx, c, a.homeworkName, isClosed)
	if err != nil {
		return orAsk(c, err, func(id string) command.Args { return &homeworkReopen{homeworkName{id: id}, a.forButton(p.Now())} })
	}
	if s, err = p.update(ctx, s.ID, func(s *session.Session, entries store.Entries) error {
		if err := s.Reopen(a.after(s.Homework.Closes, p.Now(), s), p.Now()); err != nil {
			return err
		}
		return entries.Pardon(ctx, "", p.Now())
	}); err != nil {
		return chat.Reply{}, err
	}
	return c.Tell(withSolutions(message.New("homework.reopened", s.Homework.Title, s.Homework.Closes), s)), nil
}
