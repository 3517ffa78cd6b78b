package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// homeworkMode is tasks that are all open until one deadline, or else a lesson or a program.
// This file has how it looks, and those beside it its commands.
type homeworkMode struct {
	defaults
	p *Practice
}

func (p *Practice) homeworkCommands() []command.Command {
	leaders := command.Row{Audience: command.Asker, Leaders: true, OfClass: true}
	return []command.Command{
		command.Define(command.Row{Audience: command.Asker, Leaders: true, OfClass: true, Openly: true}, p.prepareHomework),
		command.Define(command.Row{Audience: command.Secret}, p.prepareShow),
		command.Define(leaders, command.Later(p.extendHomework)),
		command.Define(leaders, command.Later(p.excuse)),
		command.Define(leaders, command.Later(p.closeHomework)),
		command.Define(leaders, command.Later(p.reopenHomework)),
	}
}

func (homeworkMode) title(_ *session.Session, r *session.Round) message.Message {
	return message.New("homework.task", r.Number)
}

// Several may be open, so findTurn asks homeworkTask.
func (homeworkMode) meantRound(*session.Session, time.Time) (*session.Round, error) { return nil, nil }

func (homeworkMode) notOpen(s *session.Session, number int) error {
	switch {
	case s.Phase == session.Waiting:
		return message.New("homework.scheduled", s.Homework.Title, s.Homework.Opens)
	case s.Program() != nil:
		return message.New("program.no_tasks", s.Homework.Title)
	case number == 0 && s.Total > 0:
		return message.New("homework.which_task")
	}
	return message.New("homework.no_task", number)
}

func (m homeworkMode) frame(ctx context.Context, c *command.Call, t turn, _ bool) frame {
	s, r := t.session, t.round
	f := frame{heading: m.p.inClass(ctx, c, s, message.New("join.bold", message.New("homework.task_of", s.Homework.Title, r.Number))),
		buttons: []chat.Button{c.Button(message.New("homework.all_tasks"), &homeworkShow{homeworkName: homeworkName{id: s.ID}})}}
	if t.entry.Tries == 0 { // no post has told the rules
		f.rules = r.Rules()
	}
	if r.Pose().File != nil {
		f.buttons = slices.Insert(f.buttons, 0, inputButton(c.Localizer, s, r.Number))
	}
	if s.Starter == c.Person || s.SolutionsPosted() && t.late {
		f.buttons = m.p.Puzzles.AddExplain(ctx, c.Localizer, c.Place, f.buttons, r.Puzzles()[0], message.Message{})
	}
	return f
}

func (homeworkMode) howToType(t turn, example string) message.Message {
	return message.New("homework.how_to_type", t.round.Number, example, t.session.Homework.Title)
}

func (m homeworkMode) status(ctx context.Context, c *command.Call, _ *session.Session) (message.Message, []chat.Button, error) {
	return m.p.OpenHomework(ctx, c, mostInStatus)
}

// mostInStatus is how many homeworks fit beside a session's standings.
const mostInStatus = 4

// describe says what a homework asks for.
func describe(s *session.Session) message.Message {
	switch h := s.Homework; {
	case h.Lesson > 0:
		return message.New("homework.a_lesson", h.Lesson, course.Title(h.Lesson))
	case s.Program() != nil:
		return message.New("program.what", formatName(s.Program()))
	}
	return message.New("homework.n_tasks", s.Total)
}

// withNote adds the leader's note to a text.
func withNote(text message.Message, h session.Homework) message.Message {
	if h.Note == "" {
		return text
	}
	return message.Lines(text, message.Join(h.Note))
}

func openButton(v command.Localizer, s *session.Session) chat.Button {
	if s.Homework.Lesson > 0 {
		return v.MainButton(message.New("homework.open_lesson"), course.Open(s.Homework.Lesson))
	}
	return v.MainButton(message.New("homework.open"), showHomework(s.ID))
}

func (m homeworkMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	h := s.Homework
	var text message.Message
	switch post.Kind {
	case session.ResultPost:
		return m.solutionsPost(ctx, v, s, post.Round)
	case session.RecapPost:
		return m.recapPost(ctx, v, s)
	case session.ReminderPost:
		text = message.New("homework.reminder", h.Title, describe(s), h.Closes)
	case session.OverduePost:
		text = message.New("homework.kept_open", h.Title, describe(s), h.Closes)
	case session.ReopenedPost:
		text = message.New("homework.open_again", h.Title, describe(s), h.Closes)
	default:
		if text = withNote(message.New("homework.intro_closed", h.Title, describe(s), h.Closes), h); running(s) {
			text = message.Lines(withNote(message.New("homework.intro", h.Title, describe(s), h.Closes), h), howToDo(s))
		}
	}
	return v.Offer(text, openButton(v, s)), nil
}

func howToDo(s *session.Session) message.Message {
	switch {
	case s.Homework.Lesson > 0:
		return message.New("homework.do_lesson")
	case s.Program() != nil:
		return message.New("program.do")
	}
	return message.New("homework.do_tasks")
}

// solutionsPost shows the solutions of as many tasks as fit, from the first given.
func (m homeworkMode) solutionsPost(ctx context.Context, v command.Localizer, s *session.Session, first int) (reply chat.Reply, _ error) {
	var buttons []chat.Button
	for _, r := range s.Rounds[first-1 : min(first-1+session.SolutionsInPost, s.Total)] {
		solution, err := r.Solution(ctx)
		if err != nil {
			return reply, err
		}
		title := m.title(s, &r)
		if r.Number == first {
			title = message.New("homework.task_of", s.Homework.Title, r.Number)
		}
		solution.Text = message.Lines(message.New("join.bold", title), solution.Text)
		reply.Parts = append(reply.Parts, figures.Reply(solution, v.Language, fmt.Sprint("solution-", r.Number), m.p.Log).Parts...)
		buttons = m.p.Puzzles.AddExplain(ctx, v, s.Place, buttons, r.Puzzles()[0], message.Join(r.Number))
	}
	reply.Buttons = command.Rows(buttons)
	return reply, nil
}

func (m homeworkMode) recapPost(ctx context.Context, v command.Localizer, s *session.Session) (chat.Reply, error) {
	h, text := s.Homework, message.New("homework.recap", s.Homework.Title)
	if s.HasTasks() {
		if !h.SolutionsDue.IsZero() {
			text = text.And("homework.solutions_wait")
		}
		return m.p.recapPost(ctx, v, s, text, message.New("homework.all_solved"), func(r *session.Round) (title, label message.Message) {
			return m.title(s, r), message.Join(r.Number)
		})
	}
	book, err := m.p.grades(ctx, s)
	if err != nil {
		return chat.Reply{}, err
	}
	finished := len(slices.DeleteFunc(book.roster, func(m store.Member) bool { return !book.grades[m.Person].Finished }))
	if h.Lesson == 0 {
		return v.Tell(text.Line("program.finishers", finished)), nil
	}
	text = text.Line("homework.finishers", finished, h.Lesson, course.Title(h.Lesson))
	step, err := m.p.Store.HardestStepIn(ctx, book.class, h.Lesson)
	if step == 0 {
		return v.Tell(text), err
	}
	return v.Offer(text.Line("homework.hardest_step", step), v.Button(message.New("homework.review", step), course.Review(h.Lesson, step))), err
}

// graded is how a homework's class stands with it.
type graded struct {
	class  store.Class
	roster []store.Member
	grades map[string]store.Grade
}

func (p *Practice) grades(ctx context.Context, s *session.Session) (g graded, err error) {
	if g.class, err = p.Store.ClassOf(ctx, s.Place); err != nil {
		return g, err
	}
	a := store.AssignmentOf(s)
	g.class = g.class.TermOf(a)
	var rosterErr error
	g.roster, rosterErr = p.Store.Roster(ctx, g.class)
	g.grades, err = p.Store.Grades(ctx, a, g.class.TermBegan(), g.roster)
	return g, errors.Join(rosterErr, err)
}
