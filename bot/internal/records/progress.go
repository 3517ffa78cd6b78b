package records

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	mostTasks     = 20
	rowsInPicture = 60
	namesListed   = 4
	nameLength    = 16
	titleLength   = 30
	menuLength    = 25
)

type progress struct {
	person   class.Mention
	class    string
	homework string         // its id
	page     command.Number // from 0
}

func (a *progress) Syntax() command.Syntax {
	return command.Named("progress", class.PersonOption(&a.person), command.Integer("page", &a.page).Hidden(), command.Text("homework", &a.homework).Hidden(), class.Option(&a.class))
}

func (r *Records) prepareProgress(_ context.Context, c *command.Call, a *progress) (command.Work, error) {
	return command.Work{View: a.page.Given, Do: func(ctx context.Context) (chat.Reply, error) {
		return r.Classes.With(ctx, c, a.class, func(id string) command.Args { return &progress{person: a.person, class: id} }, func(in store.Class) (chat.Reply, error) {
			rep, err := r.readReport(ctx, in, a.homework)
			switch {
			case err != nil:
				return chat.Reply{}, err
			case a.person != "":
				return rep.showStudent(c, a)
			case len(rep.students) == 0:
				return c.Tell(class.Heading(c, in, message.New("progress.nobody")).And("class.who_is_in")), nil
			}
			return r.showClass(ctx, c, rep, a.page)
		})
	}}, nil
}

func (r *Records) showClass(ctx context.Context, c *command.Call, rep report, number command.Number) (chat.Reply, error) {
	mistakes, buttons := r.mistakes(ctx, c, rep)
	above, legend, below := c.Words(rep.summary(c)), c.Words(message.New("progress.legend")), c.Words(mistakes)
	tableRows := rep.tableRows(utf8.RuneCountInString(slices.Concat(above, legend, below).String()))
	pictureRows := rowsInPicture / tableRows * tableRows
	page := command.PageOf(rep.students, tableRows, number)
	first := page.Before / pictureRows * pictureRows
	picture, err := rep.picture(c.Localizer, rep.students[first:min(first+pictureRows, len(rep.students))])
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Title: c.Plain(message.New("progress.title")), Illustrated: true, Buttons: command.Rows(buttons), Parts: []chat.Part{
		{Text: above, Picture: picture},
		{Text: legend, Grid: rep.table(c.Localizer, page.Items)},
		{Text: below},
	}}
	turn := page.Turn(c.Localizer, "progress.page", func(to command.Number) command.Args {
		return &progress{class: rep.class.ID, homework: rep.homework.ID, page: to}
	})
	reply.Buttons = append(command.Rows(turn), reply.Buttons...)
	reply.Menu = rep.otherHomework(c)
	return reply, nil
}

// otherHomework offers the term's other homeworks, as many as fit around the one that is shown.
func (c report) otherHomework(call *command.Call) *chat.Menu {
	list := c.byUrgency()
	if len(list) < 2 {
		return nil
	}
	shown := slices.Index(list, c.homework)
	list = slices.Delete(list, shown, shown+1)
	first := max(min(shown-menuLength/2, len(list)-menuLength), 0)
	menu := &chat.Menu{Label: call.Plain(message.New("progress.other_homework"))}
	for _, a := range list[first:min(first+menuLength, len(list))] {
		menu.Options = append(menu.Options, call.Button(message.Join(a.Title), &progress{class: c.class.ID, homework: a.ID, page: command.Given(0)}))
	}
	return menu
}

// summary says how the class stands, and who is behind.
func (c report) summary(call *command.Call) message.Message {
	text := class.Heading(call, c.class, message.New("progress.class", len(c.students)))
	list := func(id string, match func(*student) bool) {
		if people := c.those(match); len(people) > 0 {
			text = text.Line(id, len(people), namesOf(people))
		}
	}
	list("progress.no_lesson", func(s *student) bool { return all(s.lessons, untouched) })
	if n := len(c.those(func(s *student) bool { return !s.Told })); n > 0 {
		text = text.Line("progress.not_told", n)
	}
	if c.homework.ID == "" {
		return text
	}
	list("progress.missing", func(s *student) bool { return c.totals(s.Person).missing > 0 })
	grades := c.grades[c.homework.ID]
	text = message.Lines(text, c.homeworkLine().And("progress.finished", len(c.those(func(s *student) bool { return grades[s.Person].Finished }))))
	list("progress.no_homework", func(s *student) bool { return unstarted(c.assigned(s)) && !grades[s.Person].Excused })
	return text
}

func (c report) homeworkLine() message.Message {
	title := message.Clip(c.homework.Title, titleLength)
	what := message.New("progress.homework_tasks", len(c.tasks), title)
	if n := c.homework.Lesson; n > 0 {
		what = message.New("progress.homework_lesson", n, course.Title(n), title)
	}
	if c.homework.Ended {
		return what.And("progress.closed")
	}
	return what.And("progress.due", c.homework.Closes)
}

func namesOf(students []*student) message.Message {
	var names []message.Message
	for _, s := range students[:min(len(students), namesListed)] {
		name := Name(s.Person, s.Name)
		if s.Name != s.Person {
			name = message.Join(message.Clip(s.Name, nameLength))
		}
		names = append(names, name)
	}
	return message.ListOf(names, len(students))
}
