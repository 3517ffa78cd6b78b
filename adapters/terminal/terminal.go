// Package terminal is the bot in a terminal, with no account.
package terminal

import (
	"context"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

const (
	platform = "terminal"
	// owner is who speaks first, and the only admin.
	owner = "you"
)

const sampleBoard = "**x*x\n*#x#*\n*#***"

// Options say where a chat happens.
type Options struct {
	In     io.Reader
	Out    io.Writer
	Prompt bool   // a person is typing, and needs prompts
	Locale string // of the person, such as "zh"
	Log    *slog.Logger
}

type console struct {
	Options
	bot      *bot.Bot
	lines    *lines
	screen   *screen
	person   string
	attached []chat.File
	// turn keeps timed posts from landing inside a reply.
	turn sync.Mutex
}

// Run chats until the input or ctx ends.
func Run(ctx context.Context, b *bot.Bot, o Options) error {
	if !o.Prompt { // typing needs no decoding, which would hold back a short first line
		o.In = paste.Decode(o.In)
	}
	ctx, cancel := context.WithCancel(ctx)
	c := &console{Options: o, bot: b, screen: &screen{out: o.Out, locale: o.Locale}, person: owner}
	if editor, restore := edit(o.In, o.Out); editor != nil {
		defer restore()
		c.screen.out, c.screen.editor = editor, editor
	}
	c.lines = readLines(ctx, cancel, o.In, c.screen)
	b.Attach(platform, c.screen)
	var clock sync.WaitGroup
	defer clock.Wait()
	defer cancel()

	c.screen.paragraph(bot.Say(c.Locale, "terminal.greeting", sampleBoard, bot.Say(c.Locale, "terminal.directives")))
	c.tick(ctx)
	clock.Go(func() { c.keepTime(ctx) })
	for {
		text, ok := c.next()
		if !ok || text == ":quit" || text == ":q" {
			return c.lines.err()
		}
		if notice := c.act(ctx, text); notice != nil {
			c.screen.paragraph(notice)
		}
		c.tick(ctx)
	}
}

// act gives what the chat itself has to say, if anything.
func (c *console) act(ctx context.Context, text string) chat.Text {
	if word, rest, _ := strings.Cut(text, " "); strings.HasPrefix(word, ":") {
		return c.direct(word, strings.TrimSpace(rest))
	}
	if button, ok := c.screen.find(c.person, text); ok && len(c.attached) == 0 {
		c.send(ctx, chat.Request{Via: chat.ViaButton, Text: button.Action})
		return nil
	}
	if _, err := strconv.Atoi(text); err == nil {
		return bot.Say(c.Locale, "terminal.no_button", text)
	}
	// Platforms turn @name into a mention before the bot sees it.
	text = regexp.MustCompile(`(^|[\s=,，、\p{Han}])@([^\s,，、<>]+)`).ReplaceAllString(text, "$1<@$2>")
	files := c.attached
	c.attached = nil
	c.send(ctx, chat.Request{Via: chat.ViaCommand, Text: text, Files: files})
	return nil
}

func (c *console) direct(directive, argument string) chat.Text {
	switch {
	case directive == ":as" && argument != "":
		c.person = strings.Join(strings.Fields(strings.TrimPrefix(argument, "@")), "_")
		return bot.Say(c.Locale, "terminal.speaking_as", c.person)
	case directive == ":attach" && argument != "":
		return c.attach(strings.Trim(argument, `"'`))
	}
	return bot.Say(c.Locale, "terminal.directives")
}

func (c *console) attach(path string) chat.Text {
	info, err := os.Stat(path)
	if err != nil {
		return bot.Say(c.Locale, "terminal.not_attached", err)
	}
	if !info.Mode().IsRegular() {
		return bot.Say(c.Locale, "terminal.not_a_file", path)
	}
	c.attached = append(c.attached, chat.File{ID: path, Name: filepath.Base(path), Size: info.Size(),
		Open: func(context.Context) (io.ReadCloser, error) { return os.Open(path) }})
	return bot.Say(c.Locale, "terminal.attached", filepath.Base(path))
}

func (c *console) send(ctx context.Context, req chat.Request) {
	person := c.person
	req.Place, req.Person = chat.Place{Platform: platform, Workspace: "local", Channel: "local"}, person
	req.Locale, req.Alone = c.Locale, true
	req.Profile = func(context.Context) (chat.Profile, error) {
		return chat.Profile{Name: person, Admin: person == owner}, nil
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
		c.send(ctx, chat.Request{Via: chat.ViaForm, Text: reply.Form.Action, Options: c.fill(*reply.Form)})
	}
}

// fill asks for each field in turn. Files come by :attach instead.
func (c *console) fill(form chat.Form) map[string]string {
	c.screen.say(form.Title)
	values := map[string]string{}
	for _, field := range form.Fields {
		if field.Kind == chat.FileField {
			continue
		}
		how := bot.Say(c.Locale, "terminal.field_line")
		if field.Kind == chat.ParagraphField {
			how = bot.Say(c.Locale, "terminal.field_paragraph")
		}
		if field.Value != "" {
			c.screen.say(printable(field.Value))
			how = bot.Say(c.Locale, "terminal.field_filled", how)
		}
		c.screen.say(c.screen.plain(bot.Say(c.Locale, "terminal.field", field.Label, how)))
		if values[field.Name] = c.lines.field(field.Kind == chat.ParagraphField); values[field.Name] == "" {
			values[field.Name] = field.Value
		}
	}
	return values
}
