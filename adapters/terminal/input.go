package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/input"
)

// pasteGap is how soon a line must follow another to have been pasted with it.
const pasteGap = 60 * time.Millisecond

// lines reads the input in the background, so that Ctrl-C need not wait for Enter.
type lines struct {
	ctx    context.Context
	screen *screen
	source chan string
	failed chan error
	held   *string
}

func readLines(ctx context.Context, interrupt func(), in io.Reader, s *screen) *lines {
	l := &lines{ctx: ctx, screen: s, source: make(chan string), failed: make(chan error, 1)}
	send := func(line string) bool {
		select {
		case l.source <- line:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(l.source)
		if s.editor == nil {
			l.failed <- scanLines(in, send)
			return
		}
		l.failed <- s.editor.readLines(in, interrupt, func(line string) bool {
			if utf8.RuneCountInString(line) < maxTyped {
				return send(line)
			}
			s.paragraph(bot.Say(s.locale, "terminal.typed_too_long"))
			return true
		})
	}()
	return l
}

func scanLines(in io.Reader, yield func(string) bool) error {
	scanner := bufio.NewScanner(in)
	scanner.Buffer(nil, chat.MaxFileBytes)
	for scanner.Scan() {
		if !yield(scanner.Text()) {
			break
		}
	}
	return scanner.Err()
}

func (l *lines) err() error {
	select {
	case err := <-l.failed:
		if errors.Is(err, bufio.ErrTooLong) {
			return errors.New(bot.Say(l.screen.locale, "terminal.line_too_long").String())
		}
		return err
	default:
		return nil
	}
}

// peek looks at the next line, if it comes before the timeout, which may be nil.
func (l *lines) peek(timeout <-chan time.Time) (string, bool) {
	if l.held == nil {
		select {
		case line, ok := <-l.source:
			if !ok {
				return "", false
			}
			if strings.HasPrefix(line, "：") { // as an input method types a directive
				line = ":" + strings.TrimPrefix(line, "：")
			}
			l.held = &line
		case <-timeout:
			return "", false
		case <-l.ctx.Done():
			return "", false
		}
	}
	return *l.held, true
}

func (l *lines) read() (string, bool) {
	line, ok := l.peek(nil)
	if l.held = nil; ok {
		l.screen.echo(line)
	}
	return line, ok
}

// field reads a form's value. A line that starts with a colon leaves the form.
func (l *lines) field(paragraph bool) string {
	var value []string
	for {
		if line, ok := l.peek(nil); !ok || strings.HasPrefix(line, ":") {
			break
		}
		line, _ := l.read()
		if strings.TrimSpace(line) == "" {
			break
		}
		if value = append(value, line); !paragraph {
			break
		}
	}
	return strings.Join(value, "\n")
}

// next reads one message: a line, or a board and the words that came with it.
func (c *console) next() (string, bool) {
	for {
		if c.Prompt {
			c.screen.prompt(c.person + "> ")
		}
		line, ok := c.lines.read()
		c.screen.prompt("")
		switch text := strings.TrimSpace(line); {
		case text == "" && len(c.attached) > 0 && c.lines.ctx.Err() == nil:
			return "", true
		case !ok:
			return "", false
		case text == "":
		case c.startsBoard(text):
			return c.readBoard(line), c.lines.ctx.Err() == nil
		default:
			return text, true
		}
	}
}

func (c *console) startsBoard(line string) bool {
	command := bot.CommandOf(line)
	switch {
	case strings.Count(line, "```")%2 == 1:
		return true
	case strings.HasPrefix(line, ":"), strings.Contains(line, "`"):
		return false
	case command == "" && isRow(line):
		return true
	case command == "match":
		next, ok := c.lines.peek(time.After(pasteGap))
		return ok && len(c.attached) == 0 && strings.TrimSpace(next) != "" && !strings.HasPrefix(next, ":")
	case command == "practice start" || command == "homework set": // these are whole without a board
		next, ok := c.lines.peek(time.After(pasteGap))
		return ok && strings.HasPrefix(next, "```")
	case command != "" && !slices.Contains([]string{"solve", "check", "explain", "answer"}, command):
		return false
	}
	// A title, a command or a lone number belongs to a board that was pasted with it.
	next, ok := c.lines.peek(time.After(pasteGap))
	_, pressed := c.screen.find(c.person, line)
	return ok && bot.CommandOf(next) == "" && (isRow(next) || strings.HasPrefix(next, "```") && !pressed)
}

// readBoard reads to the closing fence or, with no fence, to an empty line.
func (c *console) readBoard(first string) string {
	text := []string{first}
	fenced := strings.Count(first, "```")%2 == 1
	if _, pasted := c.lines.peek(time.After(pasteGap)); c.Prompt && !pasted && !fenced {
		c.screen.say(c.screen.plain(bot.Say(c.Locale, "terminal.go_on")))
	}
	isTable := bot.CommandOf(first) == "match" // whose rows may start with any word
	for {
		line, ok := c.lines.peek(nil)
		if !ok || !fenced && (strings.HasPrefix(line, ":") || !isTable && bot.CommandOf(line) != "") {
			break
		}
		c.lines.read()
		if !fenced && strings.TrimSpace(line) == "" && !c.awaitsRows(text) {
			break
		}
		text = append(text, line)
		if strings.Count(line, "```")%2 == 1 {
			if fenced = !fenced; !fenced {
				break
			}
		}
	}
	return strings.Join(text, "\n")
}

// awaitsRows tells whether an empty line is inside a paste whose size line promises more rows.
func (c *console) awaitsRows(text []string) bool {
	size := strings.Fields(text[0])
	rows, err := strconv.Atoi(size[0])
	if err != nil || len(text) > 2*rows {
		return false
	}
	next, ok := c.lines.peek(time.After(pasteGap))
	return ok && isRow(next) && len(slices.DeleteFunc(slices.Clone(text), func(line string) bool { return line == "" })) <= rows
}

// isRow tells whether a line looks like a row of a board, its ruler or its size.
func isRow(line string) bool {
	line = strings.TrimSpace(line)
	if input.IsID(line) {
		return false
	}
	if number, err := strconv.Atoi(line); line == "" || err == nil && number < 100 {
		return false
	}
	return strings.ContainsAny(line, "*#＊＃") || strings.Trim(line, "xXoB.×,0123456789 \t") == "" || strings.HasPrefix(line, "a b")
}
