package welcome

import (
	"context"
	"errors"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/records"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/message"
)

// mostHomeworks is how many fit on the page, with the longest names.
const mostHomeworks = 10

// home is a person's next lesson, the open homework of their channels, and their results.
func (w *Welcome) home(ctx context.Context, c *command.Call) (chat.Reply, error) {
	places, placesErr := course.Places(ctx, w.Store, c)
	homework, more, openErr := w.Practice.OpenHomework(ctx, c, mostHomeworks)
	results, resultsErr := w.Store.ResultsOf(ctx, c.Workspace(), c.Person)

	text, next := message.New("home.course_done", len(course.IDs())), course.WhereLeftOff(places)
	if next > 0 {
		passed := slices.DeleteFunc(places, func(m store.Bookmark) bool { return m.Passed.IsZero() })
		text = message.New("home.next_lesson", next, course.Title(next), len(passed), len(course.IDs()))
	}
	buttons := []chat.Button{c.MainButton(message.New("home.go_on"), course.Open(0)), c.Button(message.New("welcome.try"), puzzles.Pose("")),
		c.Button(message.New("home.stats"), records.Stats(""))}

	if unknown, ok := errors.AsType[message.Message](openErr); ok { // the rest of the page still holds
		homework, openErr = unknown, nil
	} else if len(more) == 0 {
		homework = message.New("home.no_homework")
	}
	text, buttons = message.Lines(text, homework), append(buttons, more...)
	points, solved := 0, 0
	for _, r := range results {
		if points += r.Points(); r.Solved() {
			solved++
		}
	}
	reply := c.Offer(text.Line("home.results", points, solved, len(results)), buttons...)
	reply.Title = c.Plain(message.New("home.title"))
	return reply, errors.Join(placesErr, openErr, resultsErr)
}
