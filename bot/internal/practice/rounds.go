package practice

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// roundsMode is a practice session: timed rounds, one after another.
type roundsMode struct {
	defaults
	p *Practice
}

func (p *Practice) roundsCommands() []command.Command {
	anyone := command.Row{Audience: command.Asker}
	return []command.Command{
		command.Define(anyone, p.prepareStart),
		command.Define(anyone, command.Later(p.next)),
		command.Define(anyone, command.Later(p.extend)),
		command.Simple("practice stop", anyone, p.stop),
	}
}

type start struct {
	tasks
	time duration
	pace string
	size problem.Size
}

func (a *start) Syntax() command.Syntax {
	return command.Named("practice start", a.roundsOption(), command.Level(&a.level), durationOption(&a.time, session.MaxTime),
		command.Choice("kind", &a.kind, append(problems.Kinds(), session.Mixed)...), command.Choice("pace", &a.pace, "auto", "manual"),
		command.File(&a.wantsFile).Described(message.New("option.own_file")), a.problemsOption(), puzzles.FormatOption(&a.own.Format),
		puzzles.SizeOption(&a.size), command.Text("boards", &a.own.Text).Hidden().Blocks(), a.idsOption())
}

func (p *Practice) prepareStart(_ context.Context, c *command.Call, a *start) (command.Work, error) {
	if a.asksForFile(c) {
		return a.askForFile(c, &start{tasks: a.forForm(), time: a.time, pace: a.pace})
	}
	return p.withSetup(c, a.tasks, session.RoundsMode, func(ctx context.Context, setup session.Setup) (chat.Reply, error) {
		setup.Time, setup.Size = time.Duration(a.time), a.size
		return p.start(ctx, c, setup, a.pace == "manual")
	})
}

// deal suits the rounds to someone who practises alone, unless they chose the level or the puzzles.
func (p *Practice) deal(ctx context.Context, c *command.Call, setup session.Setup) ([]session.Round, error) {
	if !c.Place.Direct && !c.Alone || setup.Level != 0 || setup.Own != nil {
		return setup.Deal(ctx, p.Seed)
	}
	history, historyErr := p.Store.History(ctx, c.Place.Platform, c.Person)
	places, err := p.Store.Bookmarks(ctx, c.Place.Platform, c.Person)
	if err := errors.Join(historyErr, err); err != nil {
		return nil, err
	}
	return setup.DealFor(ctx, session.Player{History: history, Learned: course.Learned(places)}, p.Seed)
}

func (p *Practice) start(ctx context.Context, c *command.Call, setup session.Setup, manual bool) (chat.Reply, error) {
	rounds, err := p.deal(ctx, c, setup)
	if err != nil {
		return chat.Reply{}, err
	}
	s := session.StartRounds(newSessionID(), c.Place, c.Person, manual, rounds, p.Now())
	if !c.Place.Direct {
		leads, err := c.IsLeader(ctx)
		if err != nil && len(setup.Own) > 0 { // otherwise three players can still make it count
			return chat.Reply{}, err
		}
		s.Unranked, s.NeedsPlayers = !leads && len(setup.Own) > 0, !leads
	}
	if err = p.create(ctx, c, s); errors.Is(err, store.ErrRunning) {
		err = message.New("start.running")
	}
	return done(c, message.New("start.done", len(rounds))), err
}

// target is the round that a button acts on: an open one, or one that waits to begin.
// So a second press does nothing.
type target struct{ open, waiting roundID }

// control changes the channel's session for its starter or a leader.
func (p *Practice) control(ctx context.Context, c *command.Call, t target, change func(*session.Session) error) (s *session.Session, err error) {
	if round := cmp.Or(t.open, t.waiting); round != (roundID{}) {
		s, err = p.namedIn(ctx, c, session.RoundsMode, round.session)
	} else {
		s, err = p.latest(ctx, c, session.RoundsMode)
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

func (roundsMode) title(s *session.Session, r *session.Round) message.Message {
	if s.Direct && s.Total == 1 {
		return message.New("round.only")
	}
	return message.New("round.title", r.Number, s.Total)
}

func (m roundsMode) meantRound(s *session.Session, arrived time.Time) (*session.Round, error) {
	if r := s.RoundAt(arrived); r != nil {
		return r, nil
	}
	// A late answer to a round must not be taken for one to the daily puzzle.
	if r := s.Round(s.Current); r != nil && arrived.Sub(r.Deadline) < session.Pause {
		return nil, m.notOpen(s, r.Number)
	}
	return nil, nil
}

func (m roundsMode) status(ctx context.Context, c *command.Call, s *session.Session) (text message.Message, buttons []chat.Button, err error) {
	switch {
	case s != nil && s.Ending == session.Unreachable:
		return message.New("status.unreachable"), nil, nil
	case !running(s):
		return message.New("status.none"), nil, nil
	case s.Playing():
		text = message.New("status.open", s.Current, s.Total, s.Deadline(s.Round(s.Current), m.p.Now()))
		buttons = append(buttons, answerButton(c.Localizer, s, s.Round(s.Current)))
	case s.Manual:
		text = message.New("status.waits", s.Current+1, s.Total)
		buttons = append(buttons, beginButton(c.Localizer, s, s.Current+1))
	default:
		text = message.New("status.begins", s.Current+1, s.Total, s.Due)
	}
	standings, err := m.standings(ctx, s, s.Current)
	return message.Lines(text, standings), buttons, err
}

func (m roundsMode) standings(ctx context.Context, s *session.Session, round int) (message.Message, error) {
	standings, err := m.p.Store.SessionStandings(ctx, s.ID, round)
	return records.Table(message.New("standings.title"), standings, sessionRanks), err
}

func (m roundsMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	switch post.Kind {
	case session.IntroPost:
		return v.Offer(message.New("session.intro", s.Total), beginButton(v, s, 1)), nil
	case session.RoundPost:
		open := target{open: roundID{s.ID, post.Round}}
		return m.p.roundPost(ctx, v, s, post.Round, v.Button(message.New("round.next"), &next{open}), v.Button(message.New("round.extend"), &extend{target: open}))
	case session.ResultPost:
		return m.resultPost(ctx, v, s, post.Round)
	default:
		return m.recapPost(ctx, v, s)
	}
}

// resultPost adds the standings and the way to the next round, unless a recap follows.
func (m roundsMode) resultPost(ctx context.Context, v command.Localizer, s *session.Session, round int) (chat.Reply, error) {
	if !running(s) {
		return m.p.resultPost(ctx, v, s, round, message.Message{})
	}
	text, err := m.standings(ctx, s, round)
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	if s.Phase == session.Waiting && s.Current == round {
		if buttons = append(buttons, beginButton(v, s, round+1)); !s.Manual {
			text = text.Line("result.next_begins", round+1, s.Due)
		}
	}
	return m.p.resultPost(ctx, v, s, round, text, buttons...)
}

func (m roundsMode) recapPost(ctx context.Context, v command.Localizer, s *session.Session) (chat.Reply, error) {
	heading := message.New("recap.over")
	switch s.Ending {
	case session.Stopped:
		heading = message.New("recap.stopped")
	case session.Deserted:
		heading = message.New("recap.deserted")
	}
	return m.p.recapPost(ctx, v, s, heading, message.New("recap.all_solved"), func(r *session.Round) (title, label message.Message) {
		return message.New("recap.round_of_kind", r.Number, records.KindName(r.Record().Kind)), message.New("recap.round", r.Number)
	})
}

func beginButton(v command.Localizer, s *session.Session, number int) chat.Button {
	button := v.Button(message.New("session.begin", number), &next{target{waiting: roundID{s.ID, number}}})
	button.On = s.Manual
	return button
}
