// Package puzzles has the commands about a puzzle that someone brings or asks for:
// solve, check, explain, random, tests and judge.
package puzzles

import (
	"context"
	"log/slog"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/bot/internal/testzip"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/table"
)

// Puzzles is what the commands need.
type Puzzles struct {
	Store    *store.Store
	Optional *store.Optional
	Log      *slog.Logger
	Now      func() time.Time
	Seed     func() int64
	Rounds   Rounds
	// Passes hears of each unseen test set that is passed, and tells the caller of any lesson that this passes.
	Passes func(ctx context.Context, c *command.Call, format string) (message.Message, error)
	// Auto is what the channel wants done with a board that nobody asked about.
	Auto func(context.Context, *command.Call) store.Auto
	// Match keeps a table for a while, and gives a button that matches it with those options.
	Match func(context.Context, *command.Call, []byte, table.Options) (chat.Button, error)
}

// Rounds is what open practice rounds have to say about a puzzle.
type Rounds interface {
	// Withheld tells for each puzzle whether a round keeps it secret from the caller.
	Withheld(context.Context, *command.Call, []*play.Puzzle) []bool
	// IsOwnHomework tells whether only homework that this person set withholds the puzzle.
	IsOwnHomework(context.Context, *command.Call, *play.Puzzle) bool
	// TakeAttempt enters the puzzle's attempt in the round that has that puzzle, if there is one.
	TakeAttempt(context.Context, *command.Call, *play.Puzzle) (reply chat.Reply, taken bool, err error)
	// HandIn judges a program's output for the homework that it names, and enters the result.
	HandIn(context.Context, *command.Call, testzip.Answers) (chat.Reply, error)
}

// Commands gives the rows of the table.
func (b *Puzzles) Commands() []command.Command {
	return []command.Command{
		command.Define(command.Row{Rerun: true, Stateless: true, TakesBoards: true, Anywhere: true}, b.prepareSolve),
		command.Define(command.Row{Rerun: true, Stateless: true, TakesBoards: true, Anywhere: true}, b.prepareCheck),
		command.Define(command.Row{Audience: command.Secret, Rerun: true, Stateless: true, TakesBoards: true, Anywhere: true}, b.prepareExplain),
		command.Define(command.Row{Rerun: true, Stateless: true, Anywhere: true}, command.Later(b.random)),
		command.Define(command.Row{Stateless: true, Anywhere: true}, b.prepareTests),
		command.Define(command.Row{Audience: command.Asker, Rerun: true, Stateless: true, Anywhere: true}, b.prepareJudge),
		command.Define(command.Row{Audience: command.Asker, Unlisted: true, Anywhere: true}, b.prepareReveal),
		command.Define(command.Row{Unlisted: true, Anywhere: true}, b.prepareShow),
		command.Define(command.Row{Audience: command.Secret, Unlisted: true, Anywhere: true}, b.prepareTry),
	}
}
