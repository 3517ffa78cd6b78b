package bot

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// roundName is how a button names its round.
func roundName(s *practice.Session, number int) string { return fmt.Sprintf("%s.%d", s.ID, number) }

// namedRound reads the session and round number that a button names.
func (c *call) namedRound(ctx context.Context, name string) (*practice.Session, int, error) {
	id, digits, _ := strings.Cut(name, ".")
	number, _ := strconv.Atoi(digits)
	s, err := c.store.Session(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (s.Platform != c.Place.Platform || s.Workspace != c.Place.Workspace) {
		return nil, 0, mistakef("I don't know that round. `/bombgrid practice status` says what is on here.")
	}
	return s, number, err
}

// latest is the channel's session or daily board, running or not, or nil.
func (c *call) latest(ctx context.Context, daily bool) (*practice.Session, error) {
	s, err := c.store.Latest(ctx, practice.Venue(c.Place), daily)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return s, err
}

func running(s *practice.Session) bool { return s != nil && s.Phase != practice.Ended }

// update changes a session, and has its posts sent without delay.
func (b *Bot) update(ctx context.Context, id string, change func(*practice.Session, store.Entries) error) (*practice.Session, error) {
	s, err := b.store.Update(ctx, id, change)
	if err != nil {
		return nil, err
	}
	b.secrets.Follow(s, b.now())
	if !s.Wake().IsZero() && !s.Wake().After(b.now()) {
		b.nudge()
	}
	return s, nil
}

// control changes the channel's session for its starter or a leader. A button acts
// only on the round that it names, so a second press does nothing.
func (c *call) control(ctx context.Context, change func(*practice.Session) error) (*practice.Session, error) {
	var s *practice.Session
	var number int
	var err error
	name, begins := c.options["round"]+c.options["begin"], c.options["begin"] != ""
	if name != "" {
		s, number, err = c.namedRound(ctx, name)
	} else {
		s, err = c.latest(ctx, false)
	}
	if err != nil {
		return nil, err
	}
	if !running(s) {
		return nil, mistakef("No session is running in this channel. `/bombgrid practice start` starts one.")
	}
	if s.Starter != c.Person {
		if leads, err := c.isLeader(ctx); err != nil {
			return nil, err
		} else if !leads {
			return nil, mistakef("Only whoever started this session, or a leader, can do that.%v", c.adminsNote())
		}
	}
	return c.update(ctx, s.ID, func(s *practice.Session, _ store.Entries) error {
		switch {
		case name == "":
		case begins && (s.Phase != practice.Waiting || s.Current != number-1):
			return mistakef("Round %v has begun already.", number)
		case !begins && (!s.Playing() || s.Current != number):
			return mistakef("Round %v is over.", number)
		}
		return change(s)
	})
}

func prepareNext(c *call) (work, error) {
	return func(ctx context.Context) (Reply, error) {
		s, err := c.control(ctx, func(s *practice.Session) error { return s.Next(c.Arrived, c.now()) })
		if err != nil {
			return Reply{}, err
		}
		if s.Playing() {
			return c.done("Round %v begins.", s.Current), nil
		}
		return c.done("Round %v is closed.", s.Current), nil
	}, nil
}

func prepareExtend(c *call) (work, error) {
	by, err := c.duration(time.Minute)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) (Reply, error) {
		s, err := c.control(ctx, func(s *practice.Session) error { return s.Extend(by, c.now()) })
		if err != nil {
			return Reply{}, err
		}
		return textReply("Round %v has %v more, and closes %v.", s.Current, span(by), s.Deadline(s.Round(s.Current), c.now())), nil
	}, nil
}

func prepareStop(c *call) (work, error) {
	return func(ctx context.Context) (Reply, error) {
		_, err := c.control(ctx, func(s *practice.Session) error {
			s.Stop(practice.Stopped, c.Arrived, c.now())
			return nil
		})
		return c.done("The session is stopped."), err
	}, nil
}

func (c *call) status(ctx context.Context) (Reply, error) {
	s, err := c.latest(ctx, false)
	if err != nil {
		return Reply{}, err
	}
	daily, err := c.latest(ctx, true)
	if err != nil {
		return Reply{}, err
	}
	var text Text
	var buttons []Button
	switch {
	case s != nil && s.Ending == practice.Unreachable:
		text = say("No session is running. The last one ended because I could not post in this channel.")
	case !running(s):
		text = say("No session is running. `/bombgrid practice start` starts one.")
	case s.Playing():
		text = say("Round %v of %v is open, and closes %v.", s.Current, s.Total, s.Deadline(s.Round(s.Current), c.now()))
		buttons = append(buttons, Button{Label: "Answer", Action: answerAction(s, s.Round(s.Current)), On: true})
	case s.Manual:
		text = say("Round %v of %v waits for Next.", s.Current+1, s.Total)
		buttons = append(buttons, beginButton(s, s.Current+1))
	default:
		text = say("Round %v of %v begins %v.", s.Current+1, s.Total, s.Due)
	}
	if running(s) {
		standings, err := c.store.SessionStandings(ctx, s.ID, s.Current)
		if err != nil {
			return Reply{}, err
		}
		text = withStandings(text, "Standings", standings, sessionRanks)
	}
	if daily != nil && daily.Ending == practice.Unreachable {
		text = text.line("The daily board ended because I could not post in this channel. A leader can start it again with `/bombgrid daily set`.")
	}
	if running(daily) {
		if text = text.line("Daily board: %v.", scheduleText(*daily.Daily)); daily.Playing() {
			buttons = append(buttons, Button{Label: "Answer the daily board", Action: answerAction(daily, daily.Round(daily.Current))})
		}
	}
	return Reply{Parts: []Part{{Text: text}}, Buttons: rowsOf(buttons)}, nil
}
