package records

import (
	"cmp"
	"context"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/solver/message"
)

const (
	mostTasks      = 20
	pagesInPicture = 4
	namesListed    = 6
	nameLength     = 16
)

type progress struct {
	person   mention
	homework string         // its id
	page     command.Number // from 0
}

func (a *progress) Syntax() command.Syntax {
	person := command.Value("person", &a.person, onePerson).Bare(nil)
	person.Kind = chat.PersonOption
	return command.Named("progress", person, command.Integer("page", &a.page).Hidden(), command.Text("homework", &a.homework).Hidden())
}

// mention is a person's id, which prints as onePerson reads it.
type mention string

func (m mention) String() string { return "<@" + string(m) + ">" }

func onePerson(text string) (mention, error) {
	people, err := mentioned(text)
	if err != nil || len(*people) != 1 {
		return "", message.New("progress.who", message.Quoted(text))
	}
	return mention((*people)[0]), nil
}

func (r *Records) prepareProgress(_ context.Context, c *command.Call, a *progress) (command.Work, error) {
	return command.Work{View: a.page.Given, Do: func(ctx context.Context) (chat.Reply, error) {
		meant, err := r.homeworkMeant(ctx, c, a.homework)
		if err != nil {
			return chat.Reply{}, err
		}
		if len(meant) > 1 {
			return AskWhich(c, meant, func(id string) command.Args { return &progress{person: a.person, homework: id} }), nil
		}
		class, err := r.readClass(ctx, c.Workspace(), cmp.Or(meant...))
		switch {
		case err != nil:
			return chat.Reply{}, err
		case a.person != "":
			return showStudent(c, class, string(a.person))
		case len(class.students) == 0:
			return c.Tell(message.New("progress.nobody").And("progress.known")), nil
		}
		return r.showClass(ctx, c, class, int(a.page.N))
	}}, nil
}

func (r *Records) showClass(ctx context.Context, c *command.Call, class class, page int) (chat.Reply, error) {
	tableRows := class.tableRows()
	pictureRows := pagesInPicture * tableRows
	pages := slices.Collect(slices.Chunk(class.students, tableRows))
	page = min(max(page, 0), len(pages)-1)
	first := page * tableRows / pictureRows * pictureRows
	picture, err := class.picture(c.Localizer, class.students[first:min(first+pictureRows, len(class.students))])
	if err != nil {
		return chat.Reply{}, err
	}
	mistakes, buttons := r.mistakes(ctx, c, class)
	reply := chat.Reply{Title: c.Plain(message.New("progress.title")), Illustrated: true, Buttons: command.Rows(buttons), Parts: []chat.Part{
		{Text: c.Words(class.summary(c)), Picture: picture},
		{Text: c.Words(message.New("progress.legend")), Grid: class.table(c.Localizer, pages[page])},
		{Text: c.Words(mistakes)},
	}}
	var turn []chat.Button
	for _, to := range []int{page - 1, page + 1} {
		if to >= 0 && to < len(pages) {
			label := message.New("progress.page", pages[to][0].number, pages[to][len(pages[to])-1].number)
			turn = append(turn, c.Button(label, &progress{homework: class.homework.ID, page: command.Given(to)}))
		}
	}
	reply.Buttons = append(command.Rows(turn), reply.Buttons...)
	return reply, nil
}

// summary says how the class stands, and who has not started.
func (c class) summary(call *command.Call) message.Message {
	text := message.New("progress.class", len(c.students)).And("progress.known")
	if idle := c.those(func(s *student) bool { return all(s.lessons, untouched) }); len(idle) > 0 {
		text = text.Line("progress.no_lesson", len(idle), namesOf(idle))
	}
	if c.homework.ID == "" {
		return text
	}
	finished := c.those(func(s *student) bool { return all(c.assigned(s), done) })
	text = message.Lines(text, c.homeworkLine(call).And("progress.finished", len(finished)))
	if idle := c.those(func(s *student) bool { return all(c.assigned(s), untouched) }); len(idle) > 0 {
		text = text.Line("progress.no_homework", len(idle), namesOf(idle))
	}
	return text
}

func (c class) homeworkLine(call *command.Call) message.Message {
	what := message.New("progress.homework_tasks", len(c.tasks))
	if n := c.homework.Lesson; n > 0 {
		what = message.New("progress.homework_lesson", n, course.Title(n))
	}
	if what = call.InChannel(c.homework.Channel, what); c.homework.Ended {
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
