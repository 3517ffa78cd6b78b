package practice

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// dailyMode is a channel's daily puzzle.
type dailyMode struct {
	defaults
	p *Practice
}

func (p *Practice) dailyCommands() []command.Command {
	leaders := command.Row{Audience: command.Asker, Leaders: true, AloneToo: true}
	return []command.Command{
		command.Define(leaders, command.Later(p.dailySet)),
		command.Define(leaders, command.Later(p.dailyOff)),
	}
}

type dailySet struct {
	minute  command.Number
	zone    *time.Location
	days    session.Days
	level   problem.Level
	problem problems.Name
}

func (a *dailySet) Syntax() command.Syntax {
	at := command.Value("at", &a.minute, func(text string) (command.Number, error) {
		minute, err := session.ParseClock(text)
		return command.Given(minute), err
	})
	return command.Named("daily set", at.Bare(command.StartsWithDigit), command.Value("zone", &a.zone, session.ParseZone).Bare(func(string) bool { return true }),
		command.Value("days", &a.days, session.ParseDays).Bare(nil), command.Level(&a.level), puzzles.ProblemOption(&a.problem))
}

// change changes what the options name, and leaves the rest.
func (a *dailySet) change(s session.Schedule) session.Schedule {
	if a.minute.Given {
		s.Minute = int(a.minute.N)
	}
	s.Zone, s.Days, s.Level = cmp.Or(a.zone, s.Zone), cmp.Or(a.days, s.Days), cmp.Or(a.level, s.Level)
	s.Problem = cmp.Or(a.problem, s.Problem)
	return s
}

func (p *Practice) dailySet(ctx context.Context, c *command.Call, a *dailySet) (chat.Reply, error) {
	s, err := p.latest(ctx, c, session.DailyMode)
	switch {
	case err != nil:
	case running(s):
		s, err = p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error {
			s.Reschedule(a.change(s.Schedule), p.Now())
			return nil
		})
	case !a.minute.Given:
		err = message.New("daily.say_when")
	default:
		s = session.StartDaily(newSessionID(), c.Place, a.change(session.Schedule{Zone: time.UTC, Days: session.EveryDay, Level: problem.Medium}), p.Now())
		if err = p.create(ctx, c, s); errors.Is(err, store.ErrRunning) {
			err = message.New("daily.just_set")
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	text := message.New("daily.is", s.Schedule.Phrase()).And("daily.next", s.NextDaily(p.Now()))
	if s.Schedule.Zone == time.UTC && a.zone == nil {
		text = text.Line("daily.utc")
	}
	return c.Tell(text), nil
}

// dailyOff's button names its daily puzzle, so that a later press does not end the next one.
type dailyOff struct{ id string }

func (a *dailyOff) Syntax() command.Syntax {
	return command.Named("daily off", command.Text("confirm", &a.id).Hidden())
}

func (p *Practice) dailyOff(ctx context.Context, c *command.Call, a *dailyOff) (chat.Reply, error) {
	if a.id != "" {
		return c.Say("daily.off"), p.stopConfirmed(ctx, c, session.DailyMode, a.id, message.New("daily.off_already"))
	}
	s, err := p.latest(ctx, c, session.DailyMode)
	if err != nil {
		return chat.Reply{}, err
	}
	if !running(s) {
		return chat.Reply{}, message.New("daily.none")
	}
	text := message.New("daily.off_ask")
	if s.Playing() {
		text = text.And("daily.off_reveals")
	}
	return c.Offer(text.Line("daily.off_instead"), c.Button(message.New("daily.off_yes"), &dailyOff{s.ID})), nil
}

func (dailyMode) title(_ *session.Session, r *session.Round) message.Message {
	return message.New("daily.title", r.Number)
}

func (dailyMode) meantRound(s *session.Session, arrived time.Time) (*session.Round, error) {
	return s.RoundAt(arrived), nil
}

func (dailyMode) streak(ctx context.Context, entries store.Entries, r *session.Round, person string) (int, error) {
	previous, err := entries.Streak(ctx, r.Number-1, person)
	return previous + 1, err
}

// A message names the puzzle. A view has that as its title.
func (dailyMode) frame(_ context.Context, c *command.Call, t turn, view bool) frame {
	if view {
		return frame{}
	}
	return frame{heading: t.heading(c)}
}

func (dailyMode) status(_ context.Context, c *command.Call, s *session.Session) (text message.Message, buttons []chat.Button, _ error) {
	switch {
	case s != nil && s.Ending == session.Unreachable:
		text = message.New("status.daily_unreachable")
	case running(s):
		if text = message.New("daily.is", s.Schedule.Phrase()); s.Playing() {
			buttons = append(buttons, c.Button(message.New("daily.answer"), openAnswer(s, s.Round(s.Current))))
		}
	}
	return text, buttons, nil
}

func (m dailyMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	switch post.Kind {
	case session.IntroPost:
		return v.Tell(message.New("daily.intro", s.Schedule.Phrase())), nil
	case session.RoundPost:
		return m.p.roundPost(ctx, v, s, post.Round)
	default:
		return m.p.resultPost(ctx, v, s, post.Round, message.Message{})
	}
}
