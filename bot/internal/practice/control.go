package practice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/records"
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

// named reads the session that a button names, if the person is in its channel.
func (p *Practice) named(ctx context.Context, c *command.Call, round roundID) (*session.Session, error) {
	s, err := p.Store.Session(ctx, round.session)
	if errors.Is(err, store.ErrNotFound) || err == nil && chat.WorkspaceOf(s.Place) != c.Workspace() {
		return nil, message.New("session.unknown_round")
	} else if err != nil {
		return nil, err
	}
	if in, err := c.IsIn(ctx, s.Channel); !in {
		return nil, cmp.Or(err, error(message.New("session.not_your_channel")))
	}
	return p.keptOpen(ctx, s)
}

// latest is the channel's session on that track, running or not, or nil.
func (p *Practice) latest(ctx context.Context, c *command.Call, track session.Track) (*session.Session, error) {
	s, err := p.Store.Latest(ctx, c.Place, track)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return p.keptOpen(ctx, s)
}

// keptOpen is for a request that finds an overdue homework before the scheduler does.
func (p *Practice) keptOpen(ctx context.Context, s *session.Session) (*session.Session, error) {
	if !s.MissedDeadline(p.Now()) {
		return s, nil
	}
	return p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error { return s.Advance(ctx, p.Now(), p.Seed) })
}

func running(s *session.Session) bool { return s != nil && s.Phase != session.Ended }

// update changes a session, and has its posts sent without delay.
func (p *Practice) update(ctx context.Context, id string, change func(*session.Session, store.Entries) error) (*session.Session, error) {
	s, err := p.Store.Update(ctx, id, change)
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

// target is the round that a button acts on: an open one, or one that waits to begin.
// So a second press does nothing.
type target struct{ open, waiting roundID }

// control changes the channel's session for its starter or a leader.
func (p *Practice) control(ctx context.Context, c *command.Call, t target, change func(*session.Session) error) (s *session.Session, err error) {
	if round := cmp.Or(t.open, t.waiting); round != (roundID{}) {
		s, err = p.named(ctx, c, round)
	} else {
		s, err = p.latest(ctx, c, session.MeetingTrack)
	}
	if err != nil {
		return nil, err
	}
	if !running(s) {
		return nil, message.New("session.none_here")
	}
	if s.Starter != c.Person {
		switch leads, err := c.IsLeader(ctx); {
		case err != nil:
			return nil, err
		case !leads:
			return nil, message.New("session.not_yours")
		}
	}
	return p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error {
		switch {
		case t.waiting.session != "" && (s.Phase != session.Waiting || s.Current != t.waiting.number-1):
			return message.New("session.begun_already", t.waiting.number)
		case t.open.session != "" && (!s.Playing() || s.Current != t.open.number):
			return message.New("session.round_over", t.open.number)
		}
		return change(s)
	})
}

type next struct{ target }

func (a *next) Syntax() command.Syntax {
	return command.Named("practice next", roundOption("round", &a.open), roundOption("begin", &a.waiting))
}

func (p *Practice) next(ctx context.Context, c *command.Call, a *next) (chat.Reply, error) {
	s, err := p.control(ctx, c, a.target, func(s *session.Session) error { return s.Next(c.Arrived, p.Now()) })
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Playing() {
		return done(c, message.New("session.begins", s.Current)), nil
	}
	return done(c, message.New("session.closed", s.Current)), nil
}

type extend struct {
	target
	by duration
}

func (a *extend) Syntax() command.Syntax {
	return command.Named("practice extend", durationOption(&a.by, session.MaxTime).Described(message.New("option.more_time")), roundOption("round", &a.open))
}

func (p *Practice) extend(ctx context.Context, c *command.Call, a *extend) (chat.Reply, error) {
	by := cmp.Or(a.by, duration(time.Minute))
	s, err := p.control(ctx, c, a.target, func(s *session.Session) error { return s.Extend(time.Duration(by), p.Now()) })
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Say("session.extended", s.Current, by, s.Deadline(s.Round(s.Current), p.Now())), nil
}

func (p *Practice) stop(ctx context.Context, c *command.Call) (chat.Reply, error) {
	_, err := p.control(ctx, c, target{}, func(s *session.Session) error {
		s.Stop(session.Stopped, c.Arrived, p.Now())
		return nil
	})
	return done(c, message.New("session.stopped")), err
}

// stopConfirmed ends the session that a confirming button names, or else says already.
func (p *Practice) stopConfirmed(ctx context.Context, c *command.Call, id string, already message.Message) error {
	if _, err := p.named(ctx, c, roundID{session: id}); err != nil {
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

func (p *Practice) status(ctx context.Context, c *command.Call) (chat.Reply, error) {
	s, err := p.latest(ctx, c, session.MeetingTrack)
	if err != nil {
		return chat.Reply{}, err
	}
	daily, err := p.latest(ctx, c, session.DailyTrack)
	if err != nil {
		return chat.Reply{}, err
	}
	var text message.Message
	var buttons []chat.Button
	switch {
	case s != nil && s.Ending == session.Unreachable:
		text = message.New("status.unreachable")
	case !running(s):
		text = message.New("status.none")
	case s.Playing():
		text = message.New("status.open", s.Current, s.Total, s.Deadline(s.Round(s.Current), p.Now()))
		buttons = append(buttons, answerButton(c.Localizer, s, s.Round(s.Current)))
	case s.Manual:
		text = message.New("status.waits", s.Current+1, s.Total)
		buttons = append(buttons, beginButton(c.Localizer, s, s.Current+1))
	default:
		text = message.New("status.begins", s.Current+1, s.Total, s.Due)
	}
	if running(s) {
		standings, err := p.Store.SessionStandings(ctx, s.ID, s.Current)
		if err != nil {
			return chat.Reply{}, err
		}
		text = message.Lines(text, records.Table(message.New("standings.title"), standings, sessionRanks))
	}
	if daily != nil && daily.Ending == session.Unreachable {
		text = text.Line("status.daily_unreachable")
	}
	if running(daily) {
		if text = text.Line("daily.is", daily.Daily.Phrase()); daily.Playing() {
			buttons = append(buttons, c.Button(message.New("daily.answer"), openAnswer(daily, daily.Round(daily.Current))))
		}
	}
	homework, err := p.latest(ctx, c, session.HomeworkTrack)
	if running(homework) {
		text, buttons = text.Line("homework.status", homework.Homework.Closes), append(buttons, c.Button(message.New("homework.title"), &homeworkShow{homework.ID}))
	}
	return c.Offer(text, buttons...), err
}
