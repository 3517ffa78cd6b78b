package records

import (
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/solver/message"
)

// So many fit one Discord message.
const (
	lessonsListed = 15
	badgesListed  = 10
)

func showStudent(c *command.Call, class class, person string) (chat.Reply, error) {
	found := class.those(func(s *student) bool { return s.Person == person })
	if len(found) == 0 {
		return c.Tell(message.New("progress.unknown", Name(person, person)).And("progress.known")), nil
	}
	s := found[0]
	text := message.Lines(message.New("progress.student", Name(s.Person, s.Name)), class.lessonLines(s))
	if class.homework.ID != "" {
		text = message.Lines(text, class.homeworkLine(c))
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
	picture, err := class.picture(c.Localizer, found)
	return chat.Reply{Title: c.Plain(message.New("progress.title")), Illustrated: true,
		Parts: []chat.Part{{Text: c.Words(message.Lines(text, badgesLine(s.badges))), Picture: picture}}}, err
}

// lessonLines has room for only so many lessons, and prefers those that gave the student trouble.
func (c class) lessonLines(s *student) (text message.Message) {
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
		line := message.New("progress.lesson_done", n, course.Title(n))
		if states[n] != done {
			line = message.New("progress.lesson_at", n, course.Title(n), string(states[n]), course.Steps(n))
		}
		if wrong[n] > 0 {
			line = line.And("progress.wrong_tries", wrong[n])
		}
		text = message.Lines(text, line)
	}
	if len(others) > 0 {
		text = text.Line("progress.other_lessons", message.List(others, len(others)))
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
