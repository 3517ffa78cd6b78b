package records

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// So many fit one Discord message.
const (
	lessonsListed = 5
	badgesListed  = 10
	gradesInPage  = 20
)

func (c report) showStudent(call *command.Call, a *progress) (chat.Reply, error) {
	person := string(a.person)
	found := c.those(func(s *student) bool { return s.Person == person })
	if len(found) == 0 {
		return call.Tell(class.Heading(call, c.class, message.New("progress.unknown", Name(person, person))).And("class.who_is_in")), nil
	}
	s := found[0]
	text := message.Lines(class.Heading(call, c.class, message.New("progress.student", Name(s.Person, s.Name))), c.lessonLines(s))
	if c.homework.ID != "" {
		text = message.Lines(text, c.homeworkLine())
	}
	for _, group := range []struct {
		state
		id string
	}{{done, "progress.tasks_solved"}, {tried, "progress.tasks_tried"}, {untouched, "progress.tasks_untouched"}} {
		var numbers []int
		for i, state := range s.tasks {
			if state == group.state {
				numbers = append(numbers, i+1)
			}
		}
		if numbers != nil {
			text = text.Line(group.id, message.List(numbers, mostTasks))
		}
	}
	if s.soft {
		text = text.Line("progress.student_soft")
	}
	picture, err := c.picture(call.Localizer, found)
	reply := chat.Reply{Title: call.Plain(message.New("progress.title")), Illustrated: true,
		Parts: []chat.Part{{Text: call.Words(message.Lines(text, badgesLine(s.badges))), Picture: picture}}}
	if len(c.homeworks) == 0 {
		return reply, err
	}
	page, sum := command.PageOf(c.homeworks, gradesInPage, a.page), c.totals(person)
	reply.Parts = append(reply.Parts, chat.Part{Text: call.Words(message.New("progress.term", sum.points, sum.missing, sum.late)), Grid: c.gradeLines(call, person, page.Items)})
	reply.Buttons = command.Rows(page.Turn(call.Localizer, "progress.grades_page", func(to command.Number) command.Args {
		return &progress{person: a.person, class: c.class.ID, page: to}
	}))
	return reply, err
}

// gradeLines has a line for each homework: the gradebook's cell, the title, and what is unusual about it.
func (c report) gradeLines(call *command.Call, person string, homeworks []store.Assignment) string {
	var lines []string
	for _, a := range homeworks {
		g, line := c.grades[a.ID][person], message.Join(message.Clip(message.Quoted(a.Title), titleLength))
		switch {
		case g.Excused:
			line = message.New("grade.excused", line)
		case g.Late:
			line = message.New("grade.late", line)
		case g.Missing(a, c.now):
			line = message.New("grade.missing", line)
		case g.Extended.After(a.Closes):
			line = message.New("grade.extended", line)
		case !a.Ended:
			line = message.New("grade.open", line)
		}
		lines = append(lines, fmt.Sprintf("%4s %s", gradeCell(g), call.Plain(line)))
	}
	return strings.Join(lines, "\n")
}

// lessonLines has a line for only so many lessons, and prefers those that gave the student trouble.
func (c report) lessonLines(s *student) (text message.Message) {
	if all(s.lessons, hidden) {
		return message.New("progress.student_not_told")
	}
	wrong := map[int]int{}
	for _, tried := range s.wrongTries {
		wrong[tried.Lesson] += tried.Tries
	}
	states := map[int]state{}
	for i, id := range c.lessons {
		states[id] = s.lessons[i]
	}
	opened := slices.DeleteFunc(slices.Clone(c.lessons), func(id int) bool { return states[id] == untouched })
	slices.SortStableFunc(opened, func(a, b int) int { return wrong[b] - wrong[a] })
	listed, others := opened[:min(len(opened), lessonsListed)], opened[min(len(opened), lessonsListed):]
	slices.Sort(listed)
	slices.Sort(others)
	for _, n := range listed {
		line := message.New("progress.lesson_at", n, course.Title(n), string(states[n]), course.Steps(n))
		switch states[n] {
		case done:
			line = message.New("progress.lesson_passed", n, course.Title(n))
		case finished:
			line = message.New("progress.lesson_done", n, course.Title(n))
		}
		if wrong[n] > 0 {
			line = line.And("progress.wrong_tries", wrong[n])
		}
		text = message.Lines(text, line)
	}
	for _, group := range []struct {
		id  string
		has func(state) bool
	}{
		{"progress.others_passed", func(s state) bool { return s == done }},
		{"progress.others_finished", func(s state) bool { return s == finished }},
		{"progress.others_begun", func(s state) bool { return s != done && s != finished }},
	} {
		if numbers := slices.DeleteFunc(slices.Clone(others), func(id int) bool { return !group.has(states[id]) }); len(numbers) > 0 {
			text = text.Line(group.id, message.List(numbers, len(numbers)))
		}
	}
	if text.IsZero() {
		return message.New("progress.student_no_lesson")
	}
	return text
}

func badgesLine(formats []string) message.Message {
	if len(formats) == 0 {
		return message.Message{}
	}
	return message.New("badge.list", message.List(formats, badgesListed))
}
