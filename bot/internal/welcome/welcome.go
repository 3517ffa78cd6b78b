// Package welcome is what a newcomer meets first: the greeting, the help, and their own home page.
package welcome

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/course"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/practice"
	"github.com/bombgrid/bombgrid/bot/internal/puzzles"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
)

// example gives 4. Either misreading of x gives more, and greedy 3. Its proof
// needs both rows and columns.
const example = "**x*x\n*#x#*\n*#***"

// Welcome is what the commands need.
type Welcome struct {
	Store    *store.Store
	Practice *practice.Practice
	Table    *command.Table
	Log      *slog.Logger
	Now      func() time.Time
}

// Commands gives the rows of the table.
func (w *Welcome) Commands() []command.Command {
	return []command.Command{
		command.Define(command.Row{Audience: command.Asker, Stateless: true, Anywhere: true, Implied: saysNothing}, w.prepareHelp),
		command.Define(command.Row{Stateless: true, Anywhere: true, Unlisted: true, Implied: greets}, command.Later(w.hello)),
		command.Simple("home", command.Row{Audience: command.Secret, Unlisted: true}, w.home),
	}
}

func saysNothing(text string, files []chat.File) bool {
	return strings.TrimSpace(text) == "" && len(files) == 0
}

func greets(text string, files []chat.File) bool {
	return len(files) == 0 && slices.Contains([]string{"hi", "hello", "hey", "hi there", "hello there", "start"}, strings.ToLower(strings.Trim(text, " \n!.,?👋")))
}

// pictured is some words, the example as a picture, and the buttons that lead on.
func (w *Welcome) pictured(ctx context.Context, c *command.Call, text message.Message, more ...chat.Button) (chat.Reply, error) {
	puzzle, err := input.Puzzle(ctx, example)
	if err != nil {
		return chat.Reply{}, err
	}
	solved, err := puzzle.Solve(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.Offer(text, append([]chat.Button{c.MainButton(message.New("welcome.learn"), course.Open(0)), c.Button(message.New("welcome.try"), puzzles.Pose(""))}, more...)...)
	reply.Parts[0].Picture = figures.Reply(solved.Figure, c.Language, "example", w.Log).Parts[0].Picture
	return reply, nil
}

type hello struct{ said string }

func (a *hello) Syntax() command.Syntax {
	return command.Named("hello", command.Text("said", &a.said).Rest().Hidden())
}

func (w *Welcome) hello(ctx context.Context, c *command.Call, _ *hello) (chat.Reply, error) {
	return w.pictured(ctx, c, message.New("welcome.greeting"), c.Button(message.New("welcome.help"), &help{}))
}
