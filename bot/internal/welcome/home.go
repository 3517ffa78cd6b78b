package welcome

import (
	"context"
	"errors"

	"github.com/bombgrid/bombgrid/bot/internal/boards"
	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

const homeworkAtHome = 3

// home is a person's next lesson, the open homework and their results.
func (w *Welcome) home(ctx context.Context, c *command.Call) (chat.Reply, error) {
	marks, marksErr := w.Store.Bookmarks(ctx, c.Workspace(), c.Person)
	open, openErr := w.Store.OpenHomeworks(ctx, c.Workspace(), w.Now(), homeworkAtHome)
	results, resultsErr := w.Store.ResultsOf(ctx, c.Workspace(), c.Person)

	finished, next := map[int]bool{}, 1
	for _, m := range marks {
		if !m.Finished.IsZero() {
			finished[m.Lesson] = true
		}
	}
	for finished[next] {
		next++
	}
	if len(marks) > 0 && !finished[marks[0].Lesson] {
		next = marks[0].Lesson
	}
	text, learn := words.Say("home.course_done", course.Count), course.Open(0)
	if next <= course.Count {
		text, learn = words.Say("home.next_lesson", next, course.Title(next), len(finished), course.Count), course.Open(next)
	}
	buttons := []chat.Button{c.MainButton(words.Say("home.go_on"), learn), c.Button(words.Say("welcome.try"), boards.Pose(""))}

	for i, h := range open {
		text, buttons = text.Line("home.homework", i+1, h.Closes), append(buttons, c.Button(words.Say("home.open_homework", i+1), practice.OpenHomework(h.ID)))
	}
	if len(open) == 0 {
		text = text.Line("home.no_homework")
	}
	points, solved := 0, 0
	for _, r := range results {
		if points += r.Points(); r.Solved() {
			solved++
		}
	}
	reply := c.Offer(text.Line("home.results", points, solved, len(results)), buttons...)
	reply.Title = c.Plain(words.Say("home.title"))
	return reply, errors.Join(marksErr, openErr, resultsErr)
}
