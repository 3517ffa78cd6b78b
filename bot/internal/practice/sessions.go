package practice

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// roundID is how a button names its round.
type roundID struct {
	session string
	number  int
}

func (r roundID) String() string { return fmt.Sprintf("%s.%d", r.session, r.number) }

func roundOption(name string, field *roundID) command.Option {
	return command.Value(name, field, func(text string) (roundID, error) {
		id, digits, _ := strings.Cut(text, ".")
		number, _ := strconv.Atoi(digits) // no session has a round 0
		return roundID{id, number}, nil
	}).Hidden()
}

// named reads the session that a button names, if the person is in its channel or, for homework, its class.
func (p *Practice) named(ctx context.Context, c *command.Call, id string) (*session.Session, error) {
	s, err := p.Store.Session(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, message.New("session.unknown_round")
	} else if err != nil {
		return nil, err
	}
	sameWorkspace, reaches := chat.WorkspaceOf(s.Place) == c.Workspace(), false
	if s.Mode == session.HomeworkMode {
		reaches, err = p.Classes.Reaches(ctx, c, s.Place)
	}
	if !reaches && sameWorkspace && err == nil {
		reaches, err = c.IsIn(ctx, s.Channel)
	}
	switch {
	case err != nil:
		return nil, err
	case reaches:
		return p.keptOpen(ctx, s)
	case sameWorkspace:
		return nil, message.New("session.not_your_channel")
	}
	return nil, message.New("session.unknown_round")
}

// namedIn is named for the commands of one mode, which must not act on another's session.
func (p *Practice) namedIn(ctx context.Context, c *command.Call, mode session.Mode, id string) (*session.Session, error) {
	s, err := p.named(ctx, c, id)
	if err == nil && s.Mode != mode {
		return nil, message.New("session.unknown_round")
	}
	return s, err
}

// latest is the channel's session in that mode, running or not, or nil. Of duels it is the person's own.
func (p *Practice) latest(ctx context.Context, c *command.Call, mode session.Mode) (s *session.Session, err error) {
	if mode == session.DuelMode {
		s, err = p.Store.DuelOf(ctx, c.Place, c.Person)
	} else {
		s, err = p.Store.Latest(ctx, c.Place, mode)
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return p.keptOpen(ctx, s)
}

// keptOpen is for a request that finds a homework due to open, or overdue, before the scheduler does.
func (p *Practice) keptOpen(ctx context.Context, s *session.Session) (*session.Session, error) {
	if !s.Behind(p.Now()) {
		return s, nil
	}
	return p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error { return s.Advance(ctx, p.Now(), p.Seed) })
}

func running(s *session.Session) bool { return s != nil && s.Phase != session.Ended }

// update changes a session, and has its posts sent without delay.
func (p *Practice) update(ctx context.Context, id string, change func(*session.Session, store.Entries) error) (*session.Session, error) {
	s, err := p.Store.Update(ctx, id, func(s *session.Session, entries store.Entries) error {
		if err := change(s, entries); err != nil {
			return err
		}
		return p.collectDrafts(ctx, s, entries)
	})
	if err != nil {
		return nil, err
	}
	p.secrets.Follow(s, p.Now())
	if !s.Wake().IsZero() && !s.Wake().After(p.Now()) {
		select {
		case p.wake <- struct{}{}:
		default:
		}
	}
	return s, nil
}

// stopConfirmed ends the session that a confirming button names, or else says already.
func (p *Practice) stopConfirmed(ctx context.Context, c *command.Call, mode session.Mode, id string, already message.Message) error {
	if _, err := p.namedIn(ctx, c, mode, id); err != nil {
		return err
	}
	_, err := p.update(ctx, id, func(s *session.Session, _ store.Entries) error {
		if !running(s) {
			return already
		}
		s.Stop(session.Stopped, c.Arrived, p.Now())
		return nil
	})
	return err
}

func newSessionID() string { return strings.ToLower(rand.Text()[:14]) }

// create stores a session and sends its first post at once, so that whoever asked
// learns if the bot cannot post here.
func (p *Practice) create(ctx context.Context, c *command.Call, s *session.Session) error {
	s.Locale = cmp.Or(s.Locale, c.PostLocale())
	p.mu.Lock()
	poster := p.posters[s.Platform]
	p.mu.Unlock()
	if poster == nil {
		return errors.New("no poster is attached for " + s.Platform)
	}
	post, due := s.Claim(p.Now())
	if err := p.Store.Create(ctx, s); err != nil {
		return err
	}
	p.secrets.Follow(s, p.Now())
	if due && failureOf(p.deliver(ctx, poster, s, post)) != session.Passing {
		return message.New("start.cannot_post")
	}
	return nil
}

// done confirms a command whose effect the channel sees anyway. After a message
// that would only be noise.
func done(c *command.Call, text message.Message) chat.Reply {
	if c.IsMessage() {
		return chat.Reply{}
	}
	return c.Tell(text)
}
