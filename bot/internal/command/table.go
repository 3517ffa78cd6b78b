package command

import (
	"context"
	"log/slog"
	"slices"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Audience is who may see a command's reply.
type Audience uint8

// The audiences.
const (
	Channel Audience = iota
	Asker            // but whoever asks in a message is answered in the open
	Secret           // only ever the asker
)

// Row is what the table says of a command.
type Row struct {
	Audience  Audience
	Leaders   bool // only admins and the people whom they name may run it
	OfClass   bool // it acts on a class, so its leaders may from a direct message outside their workspace
	AloneToo  bool // but anyone may in their own direct messages
	Openly    bool // and a leader may where the whole channel sees the reply
	Rerun     bool // editing the message runs it again
	Stateless bool // it is answered even while the database is away
	Anywhere  bool // it works where the bot is only on the person's account
	Unlisted  bool // only buttons reach it
	// Implied tells whether a text that names no command means this one.
	Implied func(text string, files []chat.File) bool
	// TakesBoards is set if a message with a board may start with this command's
	// one-word name. Otherwise that is just talk: "help me with this board".
	TakesBoards bool
}

// Command is a row with its arguments and its handler.
type Command struct {
	Row
	Syntax
	// bind makes fresh arguments, and gives the handler for them.
	bind func() (Syntax, func(context.Context, *Call) (Work, error))
}

// Define makes a command whose arguments are an A. Its prepare checks what it can
// before the platform's acknowledgement, for as long as its context allows, and
// leaves the slow half to the Work. The message "command.NAME" describes it, with
// _ for a space.
func Define[A any, P interface {
	*A
	Args
}](row Row, prepare func(context.Context, *Call, P) (Work, error)) Command {
	return Command{row, P(new(A)).Syntax(), func() (Syntax, func(context.Context, *Call) (Work, error)) {
		args := P(new(A))
		return args.Syntax(), func(ctx context.Context, c *Call) (Work, error) { return prepare(ctx, c, args) }
	}}
}

// Later makes the prepare step of a command that has nothing to check early.
func Later[P any](do func(context.Context, *Call, P) (chat.Reply, error)) func(context.Context, *Call, P) (Work, error) {
	return func(_ context.Context, c *Call, args P) (Work, error) {
		return Work{Do: func(ctx context.Context) (chat.Reply, error) { return do(ctx, c, args) }}, nil
	}
}

// Simple makes a command that has no options.
func Simple(name string, row Row, do func(context.Context, *Call) (chat.Reply, error)) Command {
	return Command{row, Named(name), func() (Syntax, func(context.Context, *Call) (Work, error)) {
		return Named(name), func(_ context.Context, c *Call) (Work, error) {
			return Work{Do: func(ctx context.Context) (chat.Reply, error) { return do(ctx, c) }}, nil
		}
	}}
}

// About describes the command.
func (c *Command) About() message.Message {
	return message.New("command." + strings.ReplaceAll(c.Name, " ", "_"))
}

// Table is all the commands.
type Table struct {
	// Commands are in the order of the help. The first takes overheard messages, the
	// message menu, and any text that means no other.
	Commands []Command
	// HoldsBoard tells whether a message has a board in a code block.
	HoldsBoard func(text string) bool
	// NamedLeader tells whether an admin has made the person a leader.
	NamedLeader func(ctx context.Context, in chat.Workspace, person string) (bool, error)
	// LeadsAClass tells whether the caller leads one in any workspace.
	LeadsAClass func(context.Context, *Call) (bool, error)
	// NotePlace comes before the work of every command that needs the database.
	NotePlace func(context.Context, *Call) error
	// NoteAdmin hears whatever the platform says of the caller's being one.
	NoteAdmin func(ctx context.Context, c *Call, admin bool)
	// Fixed gives the public language that a place's class has fixed, or "".
	Fixed    func(place chat.Place, parent string) string
	Fallback string // the locale where nothing else says
	Log      *slog.Logger
}

// Public gives the language of a post in that place, given what its session knows of the locale.
func (t *Table) Public(place chat.Place, locale string) Localizer {
	if place.Direct {
		return Localizer{i18n.In(locale, t.Fixed(place, ""), t.Fallback)}
	}
	return Localizer{i18n.In(t.Fixed(place, ""), locale, t.Fallback)}
}

// Listed gives the commands that people can type, or those in one group, or the one of that name.
func (t *Table) Listed(name string) []Command {
	return slices.DeleteFunc(slices.Clone(t.Commands), func(c Command) bool {
		return c.Unlisted || name != "" && !strings.HasPrefix(c.Name+" ", name+" ")
	})
}

// route finds the command that the call means, and gives the text of its options.
func (t *Table) route(c *Call) (_ *Command, text string, _ error) {
	if text = c.Text; c.Via == chat.ViaMessage || c.Via == chat.ViaMenu {
		return &t.Commands[0], text, nil
	}
	if word, rest := firstWord(text); strings.EqualFold(word, "/bombgrid") {
		text = rest
	}
	typed := text
	if name, rest, ok := i18n.ChineseCommand(text); ok {
		typed, c.typedIn = name+rest, "zh"
	}
	found, rest, err := t.lookUp(typed, c.FromControl() || c.typedIn != "")
	if c.IsMessage() && (found == nil || !found.TakesBoards && !strings.Contains(found.Name, " ")) && t.HoldsBoard(text) {
		found, err = nil, nil
	}
	if c.Named = found != nil; c.Named || err != nil {
		return found, rest, err
	}
	if implied := find(t.Commands, func(cmd Command) bool { return cmd.Implied != nil && cmd.Implied(text, c.Files) }); implied != nil {
		return implied, text, nil
	}
	return &t.Commands[0], text, nil
}

// lookUp finds the command that the text starts with, and gives the text after it.
func (t *Table) lookUp(text string, control bool) (*Command, string, error) {
	first, afterFirst := firstWord(text)
	second, afterSecond := firstWord(afterFirst)
	first = strings.ToLower(strings.TrimRight(first, ":,.!?"))
	for _, try := range [...]struct{ name, rest string }{{first + " " + strings.ToLower(second), afterSecond}, {first, afterFirst}} {
		if found := find(t.Commands, func(c Command) bool { return c.Name == try.name && (control || !c.Unlisted) }); found != nil {
			return found, try.rest, nil
		}
	}
	group := t.Listed(first)
	if first == "" || len(group) == 0 {
		return nil, "", nil
	}
	question := message.New("options.which")
	for _, c := range group {
		question = question.Line("help.entry", c.Name, c.About())
	}
	return nil, "", question
}
