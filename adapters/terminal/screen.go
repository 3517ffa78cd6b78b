package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// maxOffers is how many earlier replies' buttons can still be pressed by name.
const maxOffers = 50

// screen prints replies and posts, and remembers their buttons.
type screen struct {
	out    io.Writer
	editor *editor // which is then also out; nil unless both ends are a terminal
	locale string

	mu        sync.Mutex
	prompting string // the prompt that waits on the last line, if any
	folder    string // for pictures and files; made when the first is saved
	saved     int
	offers    []offer
}

// offer is the buttons of one reply or post.
type offer struct {
	post    string // its id, for a post
	only    string // who alone can see them, for a private reply
	buttons []chat.Button
}

func (s *screen) say(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprintln(s.out, line)
}

func (s *screen) paragraph(text chat.Text) { s.say(s.plain(text) + "\n") }

// prompt shows text, and shows it again after any post, until it is called with "".
func (s *screen) prompt(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.prompting = printable(text)
	s.showPrompt()
}

func (s *screen) showPrompt() {
	if s.editor != nil {
		s.editor.setPrompt(s.prompting)
	} else {
		fmt.Fprint(s.out, s.prompting)
	}
}

// echo leaves an edited line on the screen once the chat takes it, so that pasted lines and their replies stay in order.
func (s *screen) echo(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.editor != nil {
		fmt.Fprintln(s.out, s.prompting+visible(line))
	}
}

func (s *screen) reply(person string, reply chat.Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var o offer
	if reply.Private {
		if o.only = person; person != owner {
			fmt.Fprintln(s.out, s.plain(bot.Say(s.locale, "terminal.private", person)))
		}
	}
	s.print(reply, o)
}

// Post implements chat.Poster.
func (s *screen) Post(_ context.Context, _ chat.Place, key string, reply chat.Reply) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprintln(s.out)
	s.print(reply, offer{post: key})
	s.showPrompt()
	return key, nil
}

// Update implements chat.Poster. What is printed cannot change, but its buttons can.
func (s *screen) Update(_ context.Context, _ chat.Place, id string, reply chat.Reply) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(reply.Buttons) == 0 {
		s.offers = slices.DeleteFunc(s.offers, func(o offer) bool { return o.post == id })
	}
	return nil
}

func (s *screen) print(reply chat.Reply, o offer) {
	locale := cmp.Or(reply.Locale, s.locale) // a command typed in Chinese is answered in Chinese
	for _, part := range reply.Parts {
		fmt.Fprintln(s.out, plainIn(locale, part.Text))
		if part.Grid != "" {
			fmt.Fprintln(s.out, part.Grid)
		}
		if part.Picture != nil {
			s.save(locale, bot.Say(locale, "terminal.picture"), part.Picture.Name, part.Picture.PNG)
		}
	}
	for _, file := range reply.Files {
		s.save(locale, bot.Say(locale, "terminal.file"), file.Name, file.Data)
	}
	rows := slices.Concat(reply.Buttons, reply.Picks)
	if reply.Menu != nil {
		rows = slices.AppendSeq(rows, slices.Chunk(reply.Menu.Options, 3))
	}
	byName := hasNumbers(slices.Concat(rows...))
	for _, row := range rows {
		var labels []string
		for _, button := range row {
			o.buttons = append(o.buttons, button)
			label := fmt.Sprintf("[%d] %s", len(o.buttons), button.Label)
			if byName {
				label = "[" + button.Label + "]"
			}
			if button.On && !button.HandsIn && len(reply.Picks) > 0 {
				label = s.plain(bot.Say(locale, "terminal.button_on", label))
			}
			labels = append(labels, label)
		}
		fmt.Fprintln(s.out, strings.Join(labels, "  "))
	}
	if len(o.buttons) > 0 {
		s.offers = append(s.offers[max(0, len(s.offers)-maxOffers):], o)
	}
	fmt.Fprintln(s.out)
}

// hasNumbers tells whether some label is a number. Such buttons go by their names
// alone, or typing the answer 3 would press the third.
func hasNumbers(buttons []chat.Button) bool {
	return slices.ContainsFunc(buttons, func(b chat.Button) bool { _, err := strconv.Atoi(b.Label); return err == nil })
}

func (s *screen) save(locale string, kind chat.Text, name string, data []byte) {
	var err error
	if s.folder == "" {
		s.folder, err = os.MkdirTemp("", "bombgrid-")
	}
	s.saved++
	path := filepath.Join(s.folder, fmt.Sprintf("%d-%s", s.saved, filepath.Base(name)))
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		fmt.Fprintln(s.out, s.plain(bot.Say(locale, "terminal.not_saved", kind, err)))
		return
	}
	fmt.Fprintln(s.out, s.plain(bot.Say(locale, "terminal.saved", kind, path)))
}

// find gives the button that the text names: by number among the latest that the
// person can see, or else by name, the newest first.
func (s *screen) find(person, text string) (chat.Button, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	text = width.Fold.String(text) // an input method gives full-width digits and brackets
	number, notNumber := strconv.Atoi(text)
	for _, o := range slices.Backward(s.offers) {
		if o.only != "" && o.only != person {
			continue
		}
		if notNumber == nil {
			if hasNumbers(o.buttons) {
				number = 1 + slices.IndexFunc(o.buttons, func(b chat.Button) bool { return b.Label == text })
			}
			if number < 1 || number > len(o.buttons) {
				break
			}
			return o.buttons[number-1], true
		}
		for _, button := range o.buttons {
			label := width.Fold.String(button.Label)
			short := label[:strings.IndexAny(label+":", ":(,")]
			if strings.EqualFold(text, label) || strings.EqualFold(text, strings.TrimSpace(short)) {
				return button, true
			}
		}
	}
	return chat.Button{}, false
}

func (s *screen) plain(text chat.Text) string { return plainIn(s.locale, text) }

func plainIn(locale string, text chat.Text) string {
	var out strings.Builder
	for _, span := range text {
		switch span.Style {
		case chat.Moment:
			layout := bot.Say(locale, "terminal.time_near")
			if time.Until(span.At).Abs() > 12*time.Hour {
				layout = bot.Say(locale, "terminal.time_far")
			}
			out.WriteString(span.At.Local().Format(layout.String()))
		case chat.Code:
			out.WriteString("`" + span.Text + "`")
		default:
			out.WriteString(span.Text)
		}
	}
	return printable(out.String())
}

// printable keeps people's text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return '?'
		}
		return r
	}, text)
}
