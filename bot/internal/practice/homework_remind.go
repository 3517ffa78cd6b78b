package practice

import (
	"context"
	"errors"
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
	h, v, began := s.Homework, p.Localizer(s.Place, s.Locale), p.Now()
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
		reply := v.Offer(message.New("homework.reminder_yours", h.Title, describe(s), h.DeadlineOf(m.Person)), v.MainButton(message.New("homework.open"), showHomework(s.ID)))
		reply.Locale = v.Locale()
		if err := messenger.Message(ctx, m.Person, key, reply); errors.As(err, new(chat.RateLimitError)) { // nothing was sent
			return errors.Join(err, note(time.Time{}))
		} else if err != nil {
			p.Log.Warn("could not remind someone", "platform", s.Platform, "session", s.ID, "error", err)
		}
	}
	return nil
}
