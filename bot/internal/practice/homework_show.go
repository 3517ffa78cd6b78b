package practice

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
)

type homeworkShow struct {
	homeworkName
	page  command.Number // of the list of all, from 0
	input command.Number // the task whose file is wanted
}

// showHomework is the action that shows a person the homework with that id.
func showHomework(id string) command.Args { return &homeworkShow{homeworkName: homeworkName{id: id}} }

func (a *homeworkShow) Syntax() command.Syntax {
	return command.Named("homework show", append(a.options(), command.Integer("page", &a.page).Hidden(), command.Integer("input", &a.input).Hidden())...)
}

func inputButton(v command.Localizer, s *session.Session, task int) chat.Button {
	return v.Button(message.New("homework.get_input"), &homeworkShow{homeworkName: homeworkName{id: s.ID}, input: command.Given(task)})
}

func (p *Practice) prepareShow(_ context.Context, c *command.Call, a *homeworkShow) (command.Work, error) {
	if a.input.Given { // a file is a message of its own, and the view stays
		return command.Work{Large: true, Do: func(ctx context.Context) (chat.Reply, error) { return p.sendInput(ctx, c, a) }}, nil
	}
	return command.Work{View: true, Do: func(ctx context.Context) (chat.Reply, error) {
		reply, err := p.showChosen(ctx, c, a)
		reply.Title = c.Plain(message.New("homework.title"))
		return reply, err
	}}, nil
}

func (p *Practice) showChosen(ctx context.Context, c *command.Call, a *homeworkShow) (chat.Reply, error) {
	list, err := p.homeworks(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	var s *session.Session
	switch current := those(list, func(l listed) bool { return isToDo(l) || isComing(l) }); {
	case a.id != "":
		s, err = p.namedIn(ctx, c, session.HomeworkMode, a.id)
	case a.page.Given || a.title == "" && len(current) > 1:
		return listAll(c, list, a.page), nil
	default:
		s, err = p.chooseAmong(ctx, c, list, a.title, isToDo, isComing, firstOf(list, isClosed))
	}
	if err != nil {
		return orAsk(c, err, showHomework)
	}
	reply, err := p.showOne(ctx, c, s)
	if buttons := slices.Concat(reply.Buttons...); len(list) > 1 && len(buttons) < session.MaxRounds {
		reply.Buttons = command.Rows(append(buttons, c.Button(message.New("homework.all"), &homeworkShow{page: command.Given(0)})))
	}
	return reply, err
}

func listAll(c *command.Call, list []listed, number command.Number) chat.Reply {
	page := command.PageOf(list, mostListed, number)
	text, buttons := listHomework(c, page.Items, mostListed, showHomework)
	buttons = append(buttons, page.Turn(c.Localizer, "progress.grades_page", func(to command.Number) command.Args { return &homeworkShow{page: to} })...)
	return c.Offer(message.Lines(message.New("homework.which"), text), buttons...)
}

func (p *Practice) showOne(ctx context.Context, c *command.Call, s *session.Session) (chat.Reply, error) {
	h := s.Homework
	if s.Phase == session.Waiting {
		if leads, err := p.Classes.Leads(ctx, c, chat.WorkspaceOf(s.Place)); !leads { // the button may be older than their role
			return chat.Reply{}, cmp.Or(err, error(message.New("session.unknown_round")))
		}
		return p.preview(ctx, c, s, p.inClass(ctx, c, s, message.New("homework.not_yet", h.Title, describe(s))), nil)
	}
	deadline := h.DeadlineOf(c.Person)
	text := message.New("homework.yours", h.Title, deadline)
	if !c.Arrived.Before(deadline) {
		text = message.New("homework.yours_closed", h.Title, deadline)
	}
	if h.Extensions[c.Person].Excused {
		text = text.And("homework.you_are_excused")
	} else if deadline.After(h.Closes) {
		text = text.And("homework.your_extension")
	}
	if text = withNote(p.inClass(ctx, c, s, text), h); h.Lesson > 0 {
		return p.showLesson(ctx, c, s, text)
	}
	var buttons []chat.Button
	for i := range s.Rounds {
		r := &s.Rounds[i]
		e, err := p.Store.Entry(ctx, s.ID, r, c.Person)
		if err != nil {
			return chat.Reply{}, err
		}
		if r.Program != nil {
			return showProgram(c, s, text, e), nil
		}
		button := c.Button(message.New("homework.task", r.Number), &answer{which: turn{session: s, round: r}.id()})
		button.On = !e.Done()
		text, buttons = text.Line("homework.task_state", r.Number, stateOf(e)), append(buttons, button)
	}
	return c.Offer(text, buttons...), nil
}

func stateOf(e session.Entry) message.Message {
	switch {
	case e.Solved():
		return message.New("homework.solved", e.Points())
	case e.Done():
		return message.New("homework.solved_late", e.Points())
	case e.Late:
		return message.New("homework.begun_late", e.Points())
	case e.Tries > 0:
		return message.New("homework.begun", e.Points())
	}
	return message.New("homework.to_do")
}

func (p *Practice) showLesson(ctx context.Context, c *command.Call, s *session.Session, text message.Message) (chat.Reply, error) {
	// Someone who has passed it already may never open it, and it counts only once they are told.
	notice, err := p.Classes.Learning(ctx, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	text = message.Lines(notice, text)
	book, err := p.grades(ctx, s)
	state := message.New("homework.to_do")
	if grade := book.grades[c.Person]; grade.Finished {
		state = message.New("homework.lesson_done", grade.Points)
	} else if grade.Late {
		state = message.New("homework.lesson_late")
	}
	return c.Offer(text.Line("homework.lesson_state", s.Homework.Lesson, course.Title(s.Homework.Lesson), state), openButton(c.Localizer, s),
		c.Button(message.New("course.check"), course.OpenCheck(s.Homework.Lesson))), err
}

// sendInput hands over the file of a task that is for a program.
func (p *Practice) sendInput(ctx context.Context, c *command.Call, a *homeworkShow) (chat.Reply, error) {
	s, err := p.namedIn(ctx, c, session.HomeworkMode, a.id)
	if err != nil {
		return chat.Reply{}, err
	}
	r := s.Round(int(a.input.N))
	switch {
	case r == nil || s.Phase == session.Waiting:
		return chat.Reply{}, homeworkMode{}.notOpen(s, int(a.input.N))
	case r.Program != nil:
		return p.sendTestSet(ctx, c, s)
	}
	p.noteShown(ctx, c, s)
	reply := c.Say("homework.input", s.Homework.Title, r.Number)
	reply.Files = []chat.Attachment{{Name: fmt.Sprintf("task-%d.txt", r.Number), Data: r.Pose().File}}
	return reply, nil
}
