package records

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

const (
	mistakesListed = 3 // of lessons, and as many of tasks
	// softBoard has both kinds of stone, side by side in rows and in columns.
	softBoard = "*x*#*\nx***#\n*#*x*"
)

// mistakes words the commonest, with the buttons that explain them to the channel.
func (r *Records) mistakes(ctx context.Context, c *command.Call, rep report) (text message.Message, buttons []chat.Button) {
	present := func(label message.Message, p *play.Puzzle) {
		action, ok := r.Present(ctx, c.Place, p)
		// A file may hold one board twice, and a platform refuses two buttons that do the same.
		if button := c.Button(label, action); ok && !slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.Action == button.Action }) {
			buttons = append(buttons, button)
		}
	}
	for _, s := range rep.hardestSteps() {
		text = text.Line("mistakes.step", s.tries, s.lesson, s.step, s.people)
		buttons = append(buttons, c.Button(message.New("mistakes.explain_step", s.lesson, s.step), course.Review(s.lesson, s.step)))
	}
	open := false
	for _, t := range rep.hardestTasks() {
		text = text.Line("mistakes.task", t.number, t.missed, t.missed+t.solved)
		if task := rep.tasks[t.number-1]; len(task.Puzzles()) > 0 && task.Closed {
			present(message.New("mistakes.explain_task", t.number), task.Puzzles()[0])
		} else if !task.Closed {
			open = true
		}
	}
	if open {
		text = text.Line("mistakes.still_open")
	}
	if n := len(rep.those(func(s *student) bool { return s.soft })); n > 0 {
		text = text.Line("mistakes.soft", n)
		if board, err := input.Puzzle(ctx, softBoard); err == nil {
			present(message.New("mistakes.explain_soft"), board)
		}
	}
	if text.IsZero() {
		return message.New("mistakes.none"), nil
	}
	return message.Lines(message.New("mistakes.title"), text), buttons
}

type hardStep struct{ lesson, step, tries, people int }

func (c report) hardestSteps() []hardStep {
	totals := map[[2]int]hardStep{}
	for _, s := range c.students {
		for _, tried := range s.wrongTries {
			key := [2]int{tried.Lesson, tried.Step}
			totals[key] = hardStep{tried.Lesson, tried.Step, totals[key].tries + tried.Tries, totals[key].people + 1}
		}
	}
	steps := slices.SortedFunc(maps.Values(totals), func(a, b hardStep) int {
		return cmp.Or(b.tries-a.tries, a.lesson-b.lesson, a.step-b.step)
	})
	return steps[:min(len(steps), mistakesListed)]
}

type hardTask struct{ number, missed, solved int }

func (c report) hardestTasks() (tasks []hardTask) {
	for i := range c.tasks {
		count := func(want state) int { return len(c.those(func(s *student) bool { return s.tasks[i] == want })) }
		if missed := count(tried); missed > 0 {
			tasks = append(tasks, hardTask{i + 1, missed, count(done)})
		}
	}
	slices.SortStableFunc(tasks, func(a, b hardTask) int { return b.missed - a.missed })
	return tasks[:min(len(tasks), mistakesListed)]
}
