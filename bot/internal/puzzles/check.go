package puzzles

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

type check struct{ Source }

func (a *check) Syntax() command.Syntax {
	return command.Named("check", a.options(command.Text("cells", &a.attempt).Wordy())...)
}

func attempted(puzzles []*play.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(p *play.Puzzle) bool { return len(p.Attempt) > 0 })
}

// isBombs tells whether the format, which may be nil, is one of the bomb puzzle.
func isBombs(f *problem.Format) bool {
	return f == nil || problems.ProblemOf(f) == problems.ProblemOf(problems.DefaultFormat())
}

func (b *Puzzles) prepareCheck(early context.Context, c *command.Call, a *check) (command.Work, error) {
	if text, output, format := input.CutOutput(early, a.Text, a.format(), len(c.Files) > 0); output != "" && a.attempt == "" {
		return b.prepareOutput(c, Source{Text: text, Format: a.Format}, format, output)
	}
	// Typed as text, the board and the list may have landed in one option.
	if a.attempt == "" || !a.Given(c) {
		if board, cells := input.CutAttempt(a.attempt+a.Text, a.format()); cells != "" {
			a.Text, a.attempt = strings.TrimSpace(board), cells
		} else if len(c.Files) > 0 && !isBombs(a.format()) && !strings.Contains(a.Text, paste.Fence) && !input.IsID(strings.TrimSpace(a.Text)) {
			a.Text, a.attempt = "", a.Text // the file is the input
		}
	}
	if !a.Given(c) {
		return askForBoard(c, message.New("check.title"), &check{}, a.Format,
			c.Field("cells", chat.LineField, message.New("check.field"), message.Join("a1 c2"), message.Clip(a.attempt, 3000)))
	}
	a.again = func(key string) command.Args { return &check{Source{Saved: key}} }
	work, typed, err := b.withTyped(c, a.Source, func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error) {
		if attempted(puzzles) {
			return b.answer(c, true)(ctx, puzzles, faults)
		}
		nothing := "check.nothing"
		if len(puzzles) > 0 && problems.Of(puzzles[0].ID()).Problem() != problems.ProblemOf(problems.DefaultFormat()) {
			nothing = "check.no_answer"
		}
		if key := b.save(ctx, c.Place, puzzles...); key != "" {
			return c.Offer(message.New(nothing), c.Button(message.New("check.solve_instead"), &solve{Source{Saved: key}})), nil
		}
		return c.Say(nothing), nil
	})
	if *work.Gist += a.attempt; err == nil && len(c.Files) == 0 && len(typed) > 0 {
		// A mistake in the placement stays private if it is found now.
		typed, err = withAttempt(typed, a.attempt)
		work.Aside = work.Aside || err == nil && !attempted(typed)
	}
	return work, err
}

// typedPick matches a1 or 1-2, as people write an answer.
var typedPick = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL\d|[\pL\d] ?[-:]`) })

// prepareOutput judges what a program printed for the input.
func (b *Puzzles) prepareOutput(c *command.Call, s Source, format *problem.Format, output string) (command.Work, error) {
	if format == nil {
		return command.Work{}, message.New("check.output_format")
	} else if format != problems.DefaultFormat() { // which stands for boards in any symbols
		s.Format = format.Name
	}
	work, err := b.WithPuzzles(c, s, func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error) {
		if !faults.IsZero() {
			return chat.Reply{}, faults
		} else if slices.Contains(b.Rounds.Withheld(ctx, c, puzzles), true) {
			return c.Say("solve.withheld"), nil
		}
		solving, cancel := context.WithTimeout(ctx, maxSolveTime)
		defer cancel()
		verdict, malformed, err := input.CheckOutput(solving, puzzles, format, output)
		if err != nil {
			return chat.Reply{}, tooSlow(err)
		}
		if malformed && typedPick().MatchString(output) {
			if tried, err := withAttempt(puzzles, output); err == nil {
				return b.answer(c, true)(ctx, tried, faults)
			}
		}
		reply := c.Tell(message.Lines(verdict, puzzles[0].Note))
		if len(puzzles) == 1 {
			reply.Buttons = command.Rows(b.AddExplain(ctx, c.Localizer, c.Place, nil, puzzles[0], message.Message{}))
		}
		return reply, nil
	})
	*work.Gist += output
	return work, err
}
