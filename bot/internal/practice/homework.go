package practice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// homeworkMode is tasks that are all open until one deadline, or else a lesson.
type homeworkMode struct {
	defaults
	p *Practice
}

func (p *Practice) homeworkCommands() []command.Command {
	leaders := command.Row{Audience: command.Asker, Leaders: true}
	return []command.Command{
		command.Define(command.Row{Audience: command.Asker, Leaders: true, Openly: true}, p.prepareHomework),
		command.Define(command.Row{Audience: command.Secret}, p.prepareShow),
		command.Define(leaders, command.Later(p.extendHomework)),
		command.Define(leaders, command.Later(p.closeHomework)),
	}
}

type homeworkSet struct {
	tasks
	due    session.Due
	zone   *time.Location
	lesson command.Number
}

func (a *homeworkSet) Syntax() command.Syntax {
	due := command.Value("due", &a.due, session.ParseDue).Bare(func(word string) bool {
		_, notADay := session.ParseDue(word + " 18:00")
		return notADay == nil || word == "next" || command.StartsWithDigit(word)
	}).Refusing(session.LoneHour)
	return command.Named("homework set", due, command.Value("zone", &a.zone, session.ParseZone).Bare(nil),
		command.File(&a.wantsFile).Described(message.New("option.own_file")), puzzles.ProblemOption(&a.problem), puzzles.FormatOption(&a.own.Format),
		command.Level(&a.level), a.roundsOption().Described(message.New("option.tasks")),
		command.Integer("lesson", &a.lesson).Described(message.New("option.homework_lesson")), command.Text("boards", &a.own.Text).Hidden().Blocks(), a.idsOption())
}

func (p *Practice) prepareHomework(_ context.Context, c *command.Call, a *homeworkSet) (command.Work, error) {
	if err := course.Check(a.lesson); err != nil {
		return command.Work{}, err
	}
	switch {
	case a.lesson.Given && (a.any() || len(c.Files) > 0):
		return command.Work{}, message.New("homework.lesson_alone")
	case a.asksForFile(c):
		// A button has no room for all the options, so the form asks for two of them again.
		due := c.Field("due", chat.LineField, message.New("homework.field_due"), message.Join("7d"), a.due.String())
		zone := c.Field("zone", chat.LineField, message.New("homework.field_zone"), message.Join("Europe/Berlin"), "")
		if due.Required = true; a.zone != nil {
			zone.Value = a.zone.String()
		}
		return a.askForFile(c, &homeworkSet{tasks: a.forForm()}, due, zone)
	case a.due == (session.Due{}):
		return command.Work{}, message.New("homework.say_when")
	}
	return p.withSetup(c, a.tasks, func(ctx context.Context, setup session.Setup) (chat.Reply, error) {
		return p.setHomework(ctx, c, a, setup)
	})
}

func (p *Practice) setHomework(ctx context.Context, c *command.Call, a *homeworkSet, setup session.Setup) (chat.Reply, error) {
	daily, err := p.latest(ctx, c, session.DailyMode)
	if err != nil {
		return chat.Reply{}, err
	}
	if open, err := p.latest(ctx, c, session.HomeworkMode); err != nil || running(open) {
		return chat.Reply{}, cmp.Or(err, error(message.New("homework.running")))
	}
	zone := cmp.Or(a.zone, time.UTC)
	if a.zone == nil && daily != nil {
		zone = daily.Schedule.Zone
	}
	h := session.Homework{Lesson: int(a.lesson.N)}
	if h.Closes, err = a.due.At(c.Arrived, zone); err != nil {
		return chat.Reply{}, err
	}
	var rounds []session.Round
	if h.Lesson == 0 {
		if rounds, err = setup.Deal(ctx, p.Seed); err != nil {
			return chat.Reply{}, err
		}
	}
	if err = p.create(ctx, c, session.StartHomework(newSessionID(), c.Place, c.Person, h, rounds, p.Now())); errors.Is(err, store.ErrRunning) {
		err = message.New("homework.running")
	}
	text := message.New("homework.is_set", h.Closes)
	if a.zone == nil && a.due.Zone() == nil && a.due.Zoned() {
		text = text.Line("homework.zone_used", zone)
	}
	return c.Tell(text), err
}

// openHomework is the one that is open in the channel.
func (p *Practice) openHomework(ctx context.Context, c *command.Call) (*session.Session, error) {
	s, err := p.latest(ctx, c, session.HomeworkMode)
	if err == nil && !running(s) {
		err = message.New("homework.none")
	}
	return s, err
}

type homeworkExtend struct{ by duration }

func (a *homeworkExtend) Syntax() command.Syntax {
	return command.Named("homework extend", durationOption(&a.by, session.MaxHomework).Described(message.New("option.more_days")))
}

func (p *Practice) extendHomework(ctx context.Context, c *command.Call, a *homeworkExtend) (chat.Reply, error) {
	s, err := p.openHomework(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if s, err = p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error {
		return s.ExtendHomework(s.Homework.Closes.Add(cmp.Or(time.Duration(a.by), 24*time.Hour)), p.Now())
	}); err != nil {
		return chat.Reply{}, err
	}
	return c.Say("homework.extended", s.Homework.Closes), nil
}

// homeworkClose's button names its homework, so that a later press does not close the next one.
type homeworkClose struct{ id string }

func (a *homeworkClose) Syntax() command.Syntax {
	return command.Named("homework close", command.Text("confirm", &a.id).Hidden())
}

func (p *Practice) closeHomework(ctx context.Context, c *command.Call, a *homeworkClose) (chat.Reply, error) {
	if a.id != "" {
		return c.Say("homework.closed_now"), p.stopConfirmed(ctx, c, session.HomeworkMode, a.id, message.New("homework.closed_already"))
	}
	s, err := p.openHomework(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	lost := message.New("homework.close_tasks")
	if s.Homework.Lesson > 0 {
		lost = message.New("homework.close_lesson")
	}
	return c.Offer(message.New("homework.close_ask", s.Homework.Closes, lost), c.Button(message.New("homework.close_yes"), &homeworkClose{s.ID})), nil
}

// several is the error of a request that may mean any of these homeworks.
type several []store.Assignment

func (several) Error() string { return "several homeworks are open" }

// homeworkFor is the channel's latest homework. A direct message that has none takes that
// of the person's channels, since on Slack that is where students take their lessons.
func (p *Practice) homeworkFor(ctx context.Context, c *command.Call) (*session.Session, error) {
	s, err := p.latest(ctx, c, session.HomeworkMode)
	if err != nil || running(s) {
		return s, err
	}
	none := message.New("homework.none")
	if c.Place.Direct {
		switch open, err := records.OpenHomework(ctx, p.Store, c); {
		case err != nil:
			return nil, err
		case len(open) == 1:
			return p.named(ctx, c, open[0].ID)
		case len(open) > 1:
			return nil, several(open)
		case c.Channels != nil:
			none = message.New("home.no_homework")
		}
	}
	if s == nil {
		return nil, none
	}
	return s, nil
}

// homeworkShow is the channel's homework, or the one that a button names.
type homeworkShow struct{ id string }

// OpenHomework is the action that shows a person the homework with that id.
func OpenHomework(id string) command.Args { return &homeworkShow{id} }

func (a *homeworkShow) Syntax() command.Syntax {
	return command.Named("homework show", command.Text("id", &a.id).Hidden())
}

func (p *Practice) prepareShow(_ context.Context, c *command.Call, a *homeworkShow) (command.Work, error) {
	return command.Work{View: true, Do: func(ctx context.Context) (_ chat.Reply, err error) {
		var s *session.Session
		if a.id != "" {
			s, err = p.namedIn(ctx, c, session.HomeworkMode, a.id)
		} else {
			s, err = p.homeworkFor(ctx, c)
		}
		if open, ok := errors.AsType[several](err); ok {
			return records.AskWhich(c, open, OpenHomework), nil
		} else if err != nil {
			return chat.Reply{}, err
		}
		reply, err := p.showHomework(ctx, c, s)
		reply.Title = c.Plain(message.New("homework.title"))
		return reply, err
	}}, nil
}

func (p *Practice) showHomework(ctx context.Context, c *command.Call, s *session.Session) (chat.Reply, error) {
	open, text := running(s), message.New("homework.yours_closed", s.Homework.Closes)
	if open {
		text = message.New("homework.yours", s.Homework.Closes)
	}
	text = c.InChannel(s.Channel, text)
	if lesson := s.Homework.Lesson; lesson > 0 {
		people, err := p.Store.Finishers(ctx, c.Workspace(), lesson, p.Now())
		state := message.New("homework.to_do")
		if slices.Contains(people, c.Person) {
			state = message.New("homework.lesson_done")
		}
		return c.Offer(text.Line("homework.lesson_state", lesson, course.Title(lesson), state), lessonButton(c.Localizer, lesson)), err
	}
	var buttons []chat.Button
	for i, r := range s.Rounds {
		e, err := p.Store.Entry(ctx, s.ID, &s.Rounds[i], c.Person)
		if err != nil {
			return chat.Reply{}, err
		}
		state, label := message.New("homework.to_do"), message.New("homework.task", r.Number)
		if e.Solved() {
			state = message.New("homework.solved", e.Points())
		} else if e.Tries > 0 {
			state = message.New("homework.begun", e.Points())
		}
		if text = text.Line("homework.task_state", r.Number, state); open {
			button := c.Button(label, openAnswer(s, &r))
			button.On = !e.Solved()
			buttons = append(buttons, button)
		} else {
			buttons = p.Puzzles.AddExplain(ctx, c.Localizer, c.Place, buttons, r.Puzzles()[0], message.Join(r.Number))
		}
	}
	return c.Offer(text, buttons...), nil
}

func lessonButton(v command.Localizer, lesson int) chat.Button {
	return v.MainButton(message.New("homework.open_lesson"), course.Open(lesson))
}

func (homeworkMode) title(_ *session.Session, r *session.Round) message.Message {
	return message.New("homework.task", r.Number)
}

func (homeworkMode) meantRound(s *session.Session, arrived time.Time) (*session.Round, error) {
	r := s.RoundAt(arrived)
	if r != nil && s.Total > 1 {
		return nil, message.New("homework.which_task")
	}
	return r, nil
}

func (homeworkMode) notOpen(s *session.Session, number int) error {
	if s.Round(number) == nil {
		return message.New("homework.no_task", number)
	}
	return message.New("homework.too_late")
}

func (m homeworkMode) frame(ctx context.Context, c *command.Call, t turn, _ bool) frame {
	f := frame{heading: t.heading(c), buttons: []chat.Button{c.Button(message.New("homework.all_tasks"), &homeworkShow{t.session.ID})}}
	if t.entry.Draft == "" { // no post has told the rules
		f.rules = t.round.Rules()
	}
	if t.session.Starter == c.Person {
		f.buttons = m.p.Puzzles.AddExplain(ctx, c.Localizer, c.Place, f.buttons, t.round.Puzzles()[0], message.Message{})
	}
	return f
}

func (homeworkMode) howToType(r *session.Round, example string) message.Message {
	return message.New("homework.how_to_type", r.Number, example)
}

func (homeworkMode) status(_ context.Context, c *command.Call, s *session.Session) (message.Message, []chat.Button, error) {
	if !running(s) {
		return message.Message{}, nil, nil
	}
	return message.New("homework.status", s.Homework.Closes), []chat.Button{c.Button(message.New("homework.title"), &homeworkShow{s.ID})}, nil
}

func (m homeworkMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	h, what := s.Homework, message.New("homework.n_tasks", s.Total)
	button := v.MainButton(message.New("homework.open"), &homeworkShow{s.ID})
	if h.Lesson > 0 {
		what, button = message.New("homework.a_lesson", h.Lesson, course.Title(h.Lesson)), lessonButton(v, h.Lesson)
	}
	switch {
	case post.Kind == session.ReminderPost:
		return v.Offer(message.New("homework.reminder", what, h.Closes), button), nil
	case post.Kind == session.OverduePost:
		return v.Offer(message.New("homework.kept_open", what, h.Closes), button), nil
	case post.Kind == session.IntroPost && running(s):
		return v.Offer(message.New("homework.intro", what, h.Closes), button), nil
	case post.Kind == session.IntroPost:
		return v.Offer(message.New("homework.intro_closed", what, h.Closes), button), nil
	case post.Kind == session.ResultPost:
		return m.solutionsPost(ctx, v, s, post.Round)
	case h.Lesson > 0:
		return m.p.lessonRecap(ctx, v, s)
	}
	return m.p.recapPost(ctx, v, s, message.New("homework.recap"), message.New("homework.all_solved"), func(r *session.Round) (title, label message.Message) {
		return m.title(s, r), message.Join(r.Number)
	})
}

// solutionsPost shows the solutions of as many tasks as fit, from the first given.
func (m homeworkMode) solutionsPost(ctx context.Context, v command.Localizer, s *session.Session, first int) (reply chat.Reply, _ error) {
	var buttons []chat.Button
	for _, r := range s.Rounds[first-1 : min(first-1+session.SolutionsInPost, s.Total)] {
		solution, err := r.Solution(ctx)
		if err != nil {
			return reply, err
		}
		solution.Text = message.Lines(message.New("join.bold", m.title(s, &r)), solution.Text)
		reply.Parts = append(reply.Parts, figures.Reply(solution, v.Language, fmt.Sprint("solution-", r.Number), m.p.Log).Parts...)
		buttons = m.p.Puzzles.AddExplain(ctx, v, s.Place, buttons, r.Puzzles()[0], message.Join(r.Number))
	}
	reply.Buttons = command.Rows(buttons)
	return reply, nil
}

func (p *Practice) lessonRecap(ctx context.Context, v command.Localizer, s *session.Session) (chat.Reply, error) {
	h, workspace := s.Homework, chat.WorkspaceOf(s.Place)
	people, err := p.Store.Finishers(ctx, workspace, h.Lesson, h.Closes)
	if err != nil {
		return chat.Reply{}, err
	}
	text := message.New("homework.recap").Line("homework.finishers", len(people), h.Lesson, course.Title(h.Lesson))
	step, err := p.Store.HardestStep(ctx, workspace, h.Lesson)
	if step == 0 {
		return v.Tell(text), err
	}
	return v.Offer(text.Line("homework.hardest_step", step), v.Button(message.New("homework.review", step), course.Review(h.Lesson, step))), err
}
