package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// remindingTime is how long one attempt starts new messages, so that each has time to finish.
const remindingTime = postWait / 3

// errMoreToRemind has the scheduler come back at once, without counting a try.
var errMoreToRemind = chat.RateLimitError{}

// remindPrivately writes to those on the roster who have not finished, where the platform allows it.
// Each is noted before their message goes, so that no fault or crash repeats one. A long roster takes
// several attempts.
func (p *Practice) remindPrivately(ctx context.Context, poster chat.Poster, s *session.Session) error {
	messenger, allowed := poster.(chat.Messenger)
	if !allowed || s.Direct {
		return nil
	}
	book, err := p.grades(ctx, s)
	if err != nil {
		return err
	}
	h, began := s.Homework, p.Now()
	for _, m := range book.roster {
		if grade := book.grades[m.Person]; grade.Finished || grade.Excused {
			continue
		}
		key := command.KeyOf(m.Person, "reminded "+s.ID)
		switch _, err := p.Store.Saved(ctx, book.class.Workspace, key, p.Now()); {
		case err == nil:
			continue
		case !errors.Is(err, store.ErrNotFound):
			return err
		case p.Now().Sub(began) > remindingTime:
			return errMoreToRemind
		}
		note := func(until time.Time) error { return p.Store.Save(ctx, book.class.Workspace, key, "", until) }
		if err := note(p.Now().Add(session.MaxHomework)); err != nil {
			return err
		}
		reply := p.directNotice(s, message.New("homework.reminder_yours", h.Title, describe(s), h.DeadlineOf(m.Person)))
		if err := messenger.Message(ctx, m.Person, key, reply); errors.As(err, new(chat.RateLimitError)) { // nothing was sent
			return errors.Join(err, note(time.Time{}))
		} else if err != nil {
			p.Log.Warn("could not remind someone", "platform", s.Platform, "session", s.ID, "error", err)
		}
	}
	return nil
}

// tellOfExtension writes to the student where the platform allows it, and tells the leader whether it did.
func (p *Practice) tellOfExtension(ctx context.Context, s *session.Session, person string) message.Message {
	ctx, cancel := context.WithTimeout(ctx, remindingTime)
	defer cancel()
	messenger, allowed := p.Classes.Poster(s.Platform).(chat.Messenger)
	book, err := p.grades(ctx, s)
	// Someone from outside the class must not learn of its homework.
	if allowed && err == nil && s.Phase != session.Waiting && slices.ContainsFunc(book.roster, func(m store.Member) bool { return m.Person == person }) {
		deadline := s.Homework.DeadlineOf(person)
		key := command.KeyOf(person, fmt.Sprint("extended ", s.ID, deadline.UnixMilli()))
		if err = messenger.Message(ctx, person, key, p.directNotice(s, message.New("homework.extended_yours", s.Homework.Title, deadline))); err == nil {
			return message.New("homework.student_told")
		}
	}
	if err != nil {
		p.Log.Warn("could not tell someone of their extension", "platform", s.Platform, "session", s.ID, "error", err)
	}
	return message.New("homework.tell_student")
}

// directNotice is a direct message about a homework, with the button that opens it.
func (p *Practice) directNotice(s *session.Session, text message.Message) chat.Reply {
	v := p.Localizer(s.Place, s.Locale)
	reply := v.Offer(text, v.MainButton(message.New("homework.open"), showHomework(s.ID)))
	reply.Locale = v.Locale()
	return reply
}
