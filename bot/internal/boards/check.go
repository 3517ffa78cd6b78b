package boards

import (
	"context"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/internal/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/problem"
	"github.com/bombgrid/bombgrid/bot/internal/syllabus"
	"github.com/bombgrid/bombgrid/bot/internal/words"
)

type check struct{ Source }

func (a *check) Syntax() command.Syntax {
	return command.Named("check", a.options(command.Text("cells", &a.attempt).Wordy())...)
}

func attempted(puzzles []problem.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(p problem.Puzzle) bool { return p.AttemptSize() > 0 })
}

func (b *Boards) prepareCheck(_ context.Context, c *command.Call, a *check) (command.Work, error) {
	// Typed as text, the board and the list may have landed in one option.
	if a.attempt == "" || !a.Given(c) {
		if board, cells := syllabus.CutAttempt(a.attempt+a.Text, a.Format); cells != "" {
			a.Text, a.attempt = strings.TrimSpace(board), cells
		}
	}
	if !a.Given(c) {
		return askForBoard(c, words.Say("check.title"), &check{}, a.Format,
			c.Field("cells", chat.LineField, words.Say("check.field"), words.Join("a1 c2"), words.Clip(a.attempt, 3000)))
	}
	a.again = func(key string) command.Args { return &check{Source{Kept: key}} }
	work, typed, err := b.withTyped(c, a.Source, func(ctx context.Context, puzzles []problem.Puzzle, faults words.Phrase) (chat.Reply, error) {
		if attempted(puzzles) {
			return b.answer(c, true)(ctx, puzzles, faults)
		}
		if key := b.keep(ctx, c.Place, puzzles...); key != "" {
			return c.Offer(words.Say("check.nothing"), c.Button(words.Say("check.solve_instead"), &solve{Source{Kept: key}})), nil
		}
		return c.Say("check.nothing"), nil
	})
	if *work.Gist += a.attempt; err == nil && len(c.Files) == 0 && len(typed) > 0 {
		// A mistake in the placement stays private if it is found now.
		typed, err = withAttempt(typed, a.attempt)
		work.Aside = work.Aside || err == nil && !attempted(typed)
	}
	return work, err
}
