package welcome

import (
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/bot/internal/boards"
	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

const homeworkAtHome = 3

// home is a person's next lesson, the open homework and their results.
func (w *Welcome) home(ctx context.Context, c *command.Call) (chat.Reply, error) {
	marks, marksErr := w.Store.Bookmarks(ctx, c.Workspace(), c.Person)
	open, openErr := w.Store.OpenHomeworks(ctx, c.Workspace(), w.Now(), homeworkAtHome)
	results, resultsErr := w.Store.ResultsOf(ctx, c.Workspace(), c.Person)

	text, next := words.Say("home.course_done", course.Count), course.WhereLeftOff(marks)
	if next > 0 {
		finished := slices.DeleteFunc(marks, func(m store.Bookmark) bool { return m.Finished.IsZero() })
		text = words.Say("home.next_lesson", next, course.Title(next), len(finished), course.Count)
	}
	buttons := []chat.Button{c.MainButton(words.Say("home.go_on"), course.Open(0)), c.Button(words.Say("welcome.try"), boards.Pose(""))}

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
