// Package terminal is the bot in a terminal, with no account.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/solver/notation"
)

const (
	platform = "terminal"
	// owner is who speaks first, and the only admin.
	owner = "you"
)

const greeting = `This is bombgrid. Paste a board and end it with an empty line. Try this one:

*x*##
**x**
*#x#*

* is empty, x is a soft stone that a blast goes through, and # is a hard stone.
Type help for the commands, and a button's number or name to press it.
` + directives + "."

const directives = ":as NAME speaks as someone else, :attach FILE adds a file to your next message, :quit leaves"

// Options say where a chat happens.
type Options struct {
	In     io.Reader
	Out    io.Writer
	Prompt bool // a person is typing, and needs prompts
	Log    *slog.Logger
}

type chat struct {
	Options
	bot      *bot.Bot
	lines    *lines
	screen   *screen
	person   string
	attached []bot.File
	// turn keeps timed posts from landing inside a reply.
	turn sync.Mutex
}

// Run chats until the input or ctx ends.
func Run(ctx context.Context, b *bot.Bot, o Options) error {
	if !o.Prompt { // typing needs no decoding, which would hold back a short first line
		o.In = notation.Decode(o.In)
	}
	ctx, cancel := context.WithCancel(ctx)
	c := &chat{Options: o, bot: b, lines: readLines(ctx, o.In), screen: &screen{out: o.Out}, person: owner}
	b.Attach(platform, c.screen)
	var clock sync.WaitGroup
	defer clock.Wait()
	defer cancel()

	c.screen.say("%s\n", greeting)
	c.tick(ctx)
	clock.Go(func() { c.keepTime(ctx) })
	for {
		text, ok := c.next()
		if !ok || text == ":quit" || text == ":q" {
			return c.lines.err()
		}
		if err := c.act(ctx, text); err != nil {
			c.screen.say("%v\n", err)
		}
		c.tick(ctx)
	}
}

func (c *chat) act(ctx context.Context, text string) error {
	if word, rest, _ := strings.Cut(text, " "); strings.HasPrefix(word, ":") {
		return c.direct(word, strings.TrimSpace(rest))
	}
	if button, ok := c.screen.find(c.person, text); ok && len(c.attached) == 0 {
		c.send(ctx, bot.Request{Via: bot.ViaButton, Text: button.Action})
		return nil
	}
	if _, err := strconv.Atoi(text); err == nil {
		return fmt.Errorf("there is no button %s just now", text)
	}
	// Platforms turn @name into a mention before the bot sees it.
	text = regexp.MustCompile(`(^|[\s=,])@([^\s,<>]+)`).ReplaceAllString(text, "$1<@$2>")
	files := c.attached
	c.attached = nil
	c.send(ctx, bot.Request{Via: bot.ViaCommand, Text: text, Files: files})
	return nil
}

func (c *chat) direct(directive, argument string) error {
	switch {
	case directive == ":as" && argument != "":
		c.person = strings.Join(strings.Fields(strings.TrimPrefix(argument, "@")), "_")
		c.screen.say("Now speaking as %s.\n", printable(c.person))
		return nil
	case directive == ":attach" && argument != "":
		return c.attach(strings.Trim(argument, `"'`))
	}
	return errors.New(directives)
}

func (c *chat) attach(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("cannot attach it: %w", err)
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("cannot attach %s: it is not a file", path)
	}
	c.attached = append(c.attached, bot.File{ID: path, Name: filepath.Base(path), Size: info.Size(),
		Open: func(context.Context) (io.ReadCloser, error) { return os.Open(path) }})
	c.screen.say("%s goes with your next message: type a command, or an empty line to send it alone.\n", printable(filepath.Base(path)))
	return nil
}

func (c *chat) send(ctx context.Context, req bot.Request) {
	person := c.person
	req.Place, req.Person = bot.Place{Platform: platform, Workspace: "local", Channel: "local"}, person
	req.Profile = func(context.Context) (bot.Profile, error) {
		return bot.Profile{Name: person, Admin: person == owner}, nil
	}
	c.turn.Lock()
	reply, err := c.bot.Plan(ctx, req).Run(ctx)
	if err != nil {
		c.Log.Error("a request failed", "error", err)
	}
	if reply.Form == nil {
		c.screen.reply(person, reply)
	}
	c.turn.Unlock()
	if reply.Form != nil {
		c.send(ctx, bot.Request{Via: bot.ViaForm, Text: reply.Form.Action, Options: c.fill(*reply.Form)})
	}
}

// fill asks for each field in turn. Files come by :attach instead.
func (c *chat) fill(form bot.Form) map[string]string {
	c.screen.say("%s", form.Title)
	values := map[string]string{}
	for _, field := range form.Fields {
		if field.Kind == bot.FileField {
			continue
		}
		how := "an empty line skips it"
		if field.Kind == bot.ParagraphField {
			how = "end with an empty line"
		}
		if field.Value != "" {
			c.screen.say("%s", printable(field.Value))
			how += "; with nothing typed, the above stays"
		}
		c.screen.say("%s (%s):", field.Label, how)
		if values[field.Name] = c.lines.field(field.Kind == bot.ParagraphField); values[field.Name] == "" {
			values[field.Name] = field.Value
		}
	}
	return values
}
