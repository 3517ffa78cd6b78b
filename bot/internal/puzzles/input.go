package puzzles

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/input"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/play"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/problems"
	"github.com/bombgrid/bombgrid/solver/table"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// Limits on one request.
const (
	maxPicks     = 2_000_000 // in all attempts, which bounds their memory
	maxSolveTime = 10 * time.Second
	// largeBytes is the input past which a job may take much time or memory.
	largeBytes = 16 << 10
)

// Source is where a command's puzzles are, beside the request's files.
type Source struct {
	Text, Format string
	Saved        string // the key of saved puzzles
	attempt      string
	answers      table.Options // to the questions that a table of names may raise
	// again is the same command on saved puzzles, if it has such a form.
	again func(key string) command.Args
}

func (s *Source) options(more ...command.Option) []command.Option {
	return slices.Concat([]command.Option{command.Text("board", &s.Text).Rest(), command.File(nil), FormatOption(&s.Format)},
		more, []command.Option{command.Text("kept", &s.Saved).Hidden()})
}

// format is nil if none is named.
func (s Source) format() *problem.Format {
	f, _ := problems.FindFormat(s.Format) // the option has checked it
	return f
}

// Given tells whether there is anything to read.
func (s Source) Given(c *command.Call) bool { return s.Text != "" || s.Saved != "" || len(c.Files) > 0 }

// Use is what a command does with one or more puzzles, and with what went wrong in reading others.
type Use func(ctx context.Context, puzzles []*play.Puzzle, faults message.Message) (chat.Reply, error)

// gathered is the puzzles of one request, and what went wrong in reading them.
type gathered struct {
	puzzles []*play.Puzzle
	picks   int
	budget  problem.Budget    // what is left for more puzzles
	faults  []message.Message // a bad puzzle or file; the puzzles before it still stand
	empty   []message.Message // a text file with no puzzle
	binary  []message.Message // a picture or the like, which is worth a word only if there is no puzzle
	// overBudget is set if that is among the faults.
	overBudget bool
	// unclear is set if some texts have several interpretations. They wait for the choice.
	unclear *problem.Ambiguous
	waiting []waitingText
	answers table.Options
	table   *pendingTable // the first that needs an answer, or match
}

type waitingText struct {
	text   []byte
	before int // the place of its puzzles among the others
}

// add takes the puzzles that are read from one text, in that format if it is not nil. The name is its file's, or "".
func (in *gathered) add(ctx context.Context, name string, text []byte, format *problem.Format) {
	ctx, cancel := context.WithTimeout(ctx, maxSolveTime)
	defer cancel()
	first, budget := len(in.puzzles), in.budget
	note := func(list *[]message.Message, err error) {
		fault := message.Of(tooSlow(err))
		if name != "" {
			fault = message.New("file.fault", message.Quoted(name), fault)
		}
		*list = append(*list, fault)
	}
	for p, err := range input.Answered(ctx, text, format, &in.budget, in.answers) {
		unclear, isUnclear := errors.AsType[*problem.Ambiguous](err)
		switch {
		case isUnclear:
			if in.unclear == nil {
				in.unclear = unclear
			}
			// The choice is for the whole text, so its earlier puzzles wait for it too.
			in.puzzles, in.waiting = in.puzzles[:first], append(in.waiting, waitingText{text, first})
			in.budget = budget
		case in.table == nil && len(in.puzzles) == 0 && isPending(err):
			in.table = &pendingTable{text, err}
		case errors.Is(err, problem.ErrOverBudget):
			in.overBudget = true
			note(&in.faults, message.New("input.over_budget"))
		case errors.Is(err, paste.ErrNotText):
			note(&in.binary, err)
		case errors.Is(err, problem.ErrNoBoard), errors.Is(err, problem.ErrNoData):
			if name != "" {
				note(&in.empty, err)
			}
		case err != nil:
			note(&in.faults, err)
		case in.picks+len(p.Attempt) > maxPicks:
			in.faults = append(in.faults, message.New("input.too_many_bombs"))
		case len(in.puzzles) == input.MaxPuzzles:
			in.faults = append(in.faults, message.New("input.too_many_boards"))
		default:
			in.puzzles, in.picks = append(in.puzzles, p), in.picks+len(p.Attempt)
			continue
		}
		return
	}
}

// tooSlow words the end of the time for reading or solving.
func tooSlow(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return message.New("input.too_slow")
	}
	return err
}

func (in *gathered) found() bool { return len(in.puzzles) > 0 || in.unclear != nil || in.table != nil }

// problems words the faults, if there are any.
func (in *gathered) problems() message.Message {
	all := slices.Concat(in.faults, in.empty)
	if !in.found() {
		all = append(all, in.binary...)
	}
	if len(all) > 2 {
		all = append(all[:2], message.New("input.more_faults", len(all)-2))
	}
	return message.Lines(all...)
}

// gist is the puzzles that the text holds, or the text if it has a fault.
func (in *gathered) gist(text string) string {
	if len(in.faults) > 0 || in.unclear != nil || in.table != nil {
		return text
	}
	var gist strings.Builder
	for _, p := range in.puzzles {
		fmt.Fprintln(&gist, p.ID(), []string(p.Draft()), p.Note)
	}
	return gist.String()
}

// nothingToRead is the mistake of a request in which no puzzle could be read, or nil
// if nobody asked and nothing was wrong.
func (in *gathered) nothingToRead(c *command.Call, text string) error {
	switch first := append(strings.Fields(message.Clip(text, 200)), "")[0]; {
	case !in.problems().IsZero():
		return in.problems()
	case c.Via == chat.ViaMessage:
		return nil
	case c.Via == chat.ViaCommand && !c.Named && command.IsPlainWord(first):
		return message.New("input.no_command", message.Quoted(first))
	}
	return message.New("input.no_board", message.Of(problem.ErrNoBoard))
}

// withAttempt puts a typed attempt on the one puzzle.
func withAttempt(puzzles []*play.Puzzle, attempt string) ([]*play.Puzzle, error) {
	switch {
	case strings.Trim(attempt, " \t\r\n`") == "" || len(puzzles) == 0:
		return puzzles, nil
	case len(puzzles) > 1:
		return nil, message.New("check.one_board", len(puzzles))
	case len(puzzles[0].Attempt) > 0:
		return nil, message.New("check.given_twice")
	}
	p, err := puzzles[0].With(context.Background(), attempt)
	return []*play.Puzzle{p}, err
}

// WithPuzzles reads the text now, so that its mistakes stay private, and the files
// and saved puzzles later. It calls use once there is at least one clear puzzle.
func (b *Puzzles) WithPuzzles(c *command.Call, s Source, use Use) (command.Work, error) {
	work, _, err := b.withTyped(c, s, use)
	return work, err
}

// withTyped is WithPuzzles, and also gives the puzzles of the text.
func (b *Puzzles) withTyped(c *command.Call, s Source, use Use) (command.Work, []*play.Puzzle, error) {
	format := s.format()
	// Text that is written out pays for itself, so the budget bounds only what headers, ids and zips claim.
	in := &gathered{budget: problem.Budget(problem.MaxCharge + len(s.Text)), answers: s.answers}
	if s.Text != "" {
		in.add(context.Background(), "", []byte(s.Text), format)
	}
	work := command.Work{Gist: new(in.gist(s.Text)), Stored: s.Saved != "", Aside: in.unclear != nil || in.table != nil && in.table.buddies() == nil}

	size := int64(len(s.Text))
	var files []chat.File
	for _, file := range c.Files {
		switch err := refusal(file); {
		case isBinary(file):
			in.binary = append(in.binary, message.Of(err))
		case err != nil:
			in.faults = append(in.faults, message.Of(err))
		case file.Size <= 0 || hasExtension(file, ".zip", ".xlsx"): // the platform did not say, or it unpacks to more
			files, size = append(files, file), size+chat.MaxFileBytes
		default:
			files, size = append(files, file), size+file.Size
		}
	}
	if !in.found() && len(files) == 0 && s.Saved == "" {
		return work, nil, in.nothingToRead(c, s.Text)
	}
	for _, p := range in.puzzles { // a short header can stand for a large field
		size += int64(p.Weight())
	}
	work.Large = size > largeBytes || in.unclear != nil || strings.HasPrefix(s.Saved, largeKey)
	work.Do = func(ctx context.Context) (_ chat.Reply, err error) {
		ctx, room := withRoom(ctx, len(s.Text)+len(s.attempt))
		if s.Saved != "" {
			if in.puzzles, err = b.saved(ctx, c, s.Saved, room); err != nil {
				return chat.Reply{}, err
			}
		}
		for _, file := range files {
			switch data, err := fetch(ctx, file); {
			case c.Via == chat.ViaMessage && err != nil:
				b.Log.Warn("could not download an overheard file", "platform", c.Place.Platform, "error", err)
			case err != nil:
				in.faults = append(in.faults, message.Of(err))
			case c.Via != chat.ViaMessage || input.Boards().LooksLikeBoard(data):
				in.budget, *room = in.budget+problem.Budget(len(data)), *room+len(data)
				in.add(ctx, file.Name, data, format)
			}
		}
		if in.unclear != nil {
			return b.offerInterpretations(ctx, c, s, in), nil
		}
		if in.table != nil && len(in.puzzles) == 0 {
			return b.offerTable(ctx, c, s, in)
		} else if in.table != nil {
			in.faults = append(in.faults, message.Of(in.table.err))
		}
		if !in.found() {
			return chat.Reply{}, in.nothingToRead(c, s.Text)
		}
		puzzles, err := withAttempt(in.puzzles, s.attempt)
		if err != nil {
			return chat.Reply{}, err
		}
		return use(ctx, puzzles, in.problems())
	}
	return work, in.puzzles, nil
}

func askForBoard(c *command.Call, title message.Message, action command.Args, format string, more ...chat.Field) (command.Work, error) {
	return c.Ask(title, action, message.New("input.missing"), slices.Concat(
		[]chat.Field{c.Field("board", chat.ParagraphField, message.New("form.board"), message.New("form.board_hint"), "")}, more,
		[]chat.Field{c.Field("format", chat.LineField, message.New("form.format"), message.New("form.format_hint"), format),
			c.Field("file", chat.FileField, message.New("form.file"), message.Message{}, "")})...)
}
