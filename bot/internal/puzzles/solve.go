package puzzles

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
)

// Past maxGrids puzzles a reply lists counts, and past maxListed the list may go as a file.
const (
	maxGrids  = 3
	maxListed = 40
)

type solve struct{ Source }

func (a *solve) Syntax() command.Syntax {
	return command.Named("solve", a.options(a.tableOptions()...)...)
}

type reveal struct{ Source }

func (a *reveal) Syntax() command.Syntax {
	return command.Named("reveal", command.Text("kept", &a.Saved).Hidden())
}

func (b *Puzzles) prepareSolve(early context.Context, c *command.Call, a *solve) (command.Work, error) {
	a.again = func(key string) command.Args { return &solve{Source{Saved: key}} }
	if c.Via == chat.ViaMessage {
		return b.prepareUnasked(c, a.Source), nil
	}
	if !a.Given(c) && !c.Named && a.Format != "" {
		if a.Saved = b.asked(early, c, a.Format); a.Saved == "" {
			return command.Work{}, message.New("interpretations.nothing_asked", a.Format)
		}
	}
	if !a.Given(c) {
		return askForBoard(c, message.New("solve.title"), &solve{}, a.Format)
	}
	// Someone who typed "solve" wants the answer, whatever bombs the grid has.
	return b.WithPuzzles(c, a.Source, b.answer(c, !c.Named))
}

func (b *Puzzles) prepareReveal(_ context.Context, c *command.Call, a *reveal) (command.Work, error) {
	return b.WithPuzzles(c, a.Source, b.answer(c, true))
}

// HoldsBoard tells whether a message has a code block that looks like a board.
func HoldsBoard(text string) bool { return len(boardBlocks(text)) > 0 }

func boardBlocks(text string) []string {
	boards := input.Boards()
	return slices.DeleteFunc(boards.Blocks(text), func(block string) bool { return !boards.LooksLikeBoard([]byte(block)) })
}

// prepareUnasked answers what may be a board in a message that was not addressed
// to the bot, as the channel's setting says.
func (b *Puzzles) prepareUnasked(c *command.Call, s Source) command.Work {
	c.Files = slices.DeleteFunc(slices.Clone(c.Files), func(f chat.File) bool { return !hasExtension(f, ".txt", ".in") || refusal(f) != nil })
	blocks := boardBlocks(s.Text)
	s.Text = ""
	for _, block := range blocks {
		s.Text += "```\n" + block + "\n```\n"
	}
	if !s.Given(c) {
		return command.Work{}
	}
	var auto store.Auto
	work, err := b.WithPuzzles(c, s, func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error) {
		if auto != store.AutoReveal {
			return b.answer(c, true)(ctx, puzzles, faults)
		}
		reply := c.Say("solve.mention_me", len(puzzles))
		if key := b.save(ctx, c.Place, puzzles...); key != "" {
			reply = c.Offer(message.New("solve.try_first", len(puzzles)), c.MainButton(message.New("solve.reveal"), &reveal{Source{Saved: key}}))
		}
		return withFaults(c, reply, faults), nil
	})
	if err != nil {
		work.Do = func(context.Context) (chat.Reply, error) { return chat.Reply{}, err }
	}
	work.Quiet = func(ctx context.Context) bool {
		auto = b.Auto(ctx, c)
		return auto == store.AutoOff
	}
	return work
}

func withFaults(c *command.Call, reply chat.Reply, faults message.Message) chat.Reply {
	if !faults.IsZero() {
		reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(faults)})
	}
	return reply
}

// answer solves each puzzle or, with check, judges those that have an attempt.
func (b *Puzzles) answer(c *command.Call, check bool) Use {
	return func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (reply chat.Reply, err error) {
		withheld := b.Rounds.Withheld(ctx, c, puzzles)
		if c.Place.Direct && !c.Named && len(puzzles) == 1 && withheld[0] && len(puzzles[0].Attempt) > 0 {
			if reply, taken, err := b.Rounds.TakeAttempt(ctx, c, puzzles[0]); taken {
				return reply, err
			}
		}
		solving, cancel := context.WithTimeout(ctx, maxSolveTime)
		defer cancel()
		if len(puzzles) > maxGrids {
			reply, err = listCounts(solving, c, puzzles, withheld, check)
			return withFaults(c, reply, faults), tooSlow(err)
		}
		var legends []string // each is said once
		var buttons []chat.Button
		for i, p := range puzzles {
			if withheld[i] {
				reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(message.New("solve.withheld"))})
				continue
			}
			work, name := p.Solve, "board"
			if check && len(p.Attempt) > 0 {
				work = p.Check
			}
			result, err := work(solving)
			if err != nil {
				return chat.Reply{}, tooSlow(err)
			}
			if result.Text = message.Lines(result.Text, p.Note); len(puzzles) > 1 {
				name = fmt.Sprint("board-", i+1)
			}
			if legend := c.Plain(result.Scene.Legend); slices.Contains(legends, legend) {
				result.Scene.Legend = message.Message{}
			} else {
				legends = append(legends, legend)
			}
			reply.Parts = append(reply.Parts, figures.Part(result.Figure, c.Language, name, figures.TextRoom/len(puzzles), b.Log))
			if result.Explain != nil {
				buttons = b.AddExplain(ctx, c.Localizer, c.Place, buttons, result.Explain, Numbered(i, len(puzzles)), result.Pages...)
			}
		}
		reply.Buttons = command.Rows(buttons)
		return withFaults(c, reply, faults), nil
	}
}

func listCounts(ctx context.Context, c *command.Call, puzzles []*play.Puzzle, withheld []bool, check bool) (chat.Reply, error) {
	lines, counts := make([]string, len(puzzles)), make([]string, len(puzzles))
	var heading message.Message
	for i, p := range puzzles {
		if withheld[i] {
			lines[i], counts[i] = c.Plain(message.New("solve.list_withheld", i+1)), "?"
			continue
		}
		count, line, err := p.Summary(ctx, check)
		if err != nil {
			return chat.Reply{}, err
		}
		// The first note heads the list. Any other may tell of rows left unread, so it stays with its board.
		if note := p.Note; heading.IsZero() {
			heading = note
		} else if !note.IsZero() && c.Plain(note) != c.Plain(heading) {
			line = message.New("interpretations.but", line, note)
		}
		lines[i], counts[i] = c.Plain(message.New("solve.list_entry", i+1, line)), strconv.FormatInt(count, 10)
	}
	reply := c.Tell(message.Lines(message.New("solve.list", len(puzzles), message.List(counts, maxListed)), heading))
	reply.Parts[0].Grid = strings.Join(lines, "\n")
	return reply, nil
}
