package words

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

// A file's name ends in its language: boards.en.toml. In a message, `ticks` mark
// code, **stars** mark bold, and {1} is the first argument.
//
//go:embed messages/*.toml
var files embed.FS

// bundle is read on first use, so that `bombgrid solve` does not pay for it.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	b.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	names, _ := fs.Glob(files, "messages/*.toml") // the pattern is well formed
	for _, name := range names {
		if _, err := b.LoadMessageFileFS(files, name); err != nil {
			panic(err) // the files are built in, and the tests read them all
		}
	}
	b.MustAddMessages(language.English, solverMessages()...)
	return b
})

// solverMessages are those whose English is in package message, since solver's errors need it there.
func solverMessages() (list []*i18n.Message) {
	english := message.English()
	for id, pattern := range english {
		if !strings.HasSuffix(id, ".one") {
			list = append(list, &i18n.Message{ID: id, Other: pattern, One: english[id+".one"]})
		}
	}
	return list
}

// Language turns phrases into text. The zero Language is English.
type Language struct {
	name      string
	localizer *i18n.Localizer
}

// Names lists the languages, English first.
func Names() (names []string) {
	for _, tag := range bundle().LanguageTags() {
		names = append(names, tag.String())
	}
	return names
}

// In gives the language of the first locale, such as "en-GB" or "zh_CN.UTF-8", that there
// are messages for. With none it gives English.
func In(locales ...string) Language {
	for _, locale := range append(locales, "en") {
		name := strings.ToLower(locale[:strings.IndexAny(locale+"-", "-_.")])
		if slices.Contains(Names(), name) {
			return Language{name, i18n.NewLocalizer(bundle(), name)}
		}
	}
	return Language{}
}

// Locale names the language.
func (l Language) Locale() string { return cmp.Or(l.name, "en") }

var english = sync.OnceValue(func() Language { return In() })

// Words gives a phrase as text with its formatting.
func (l Language) Words(p Phrase) chat.Text {
	if l.localizer == nil {
		l = english()
	}
	var w writer
	l.write(&w, p, chat.Plain)
	return w.finish()
}

// Plain gives a phrase with no formatting, as a label needs it.
func (l Language) Plain(p Phrase) string { return l.Words(p).String() }

// Tell makes a reply that is just the phrase.
func (l Language) Tell(p Phrase) chat.Reply {
	return chat.Reply{Parts: []chat.Part{{Text: l.Words(p)}}}
}

// pattern gives the id itself if no language has the message.
func (l Language) pattern(p Phrase) string {
	config := i18n.LocalizeConfig{MessageID: p.ID, TemplateParser: &template.IdentityParser{}}
	if len(p.Args) > 0 {
		if n, counts := p.Args[0].(int); counts {
			config.PluralCount = n
		}
	}
	// An error here tells of a fallback, to English or to the only form that there is.
	pattern, err := l.localizer.Localize(&config)
	if err != nil && p.ID == "join.sentences" {
		return "" // go-i18n takes an empty message for a missing one, and gives English's space
	}
	return cmp.Or(pattern, p.ID)
}

func (l Language) write(w *writer, arg any, style chat.Style) {
	switch arg := arg.(type) {
	case Phrase:
		if arg.ID == sentence {
			l.writeSentence(w, Join(arg.Args...))
			return
		}
		if arg.ID != "" {
			l.expand(w, l.pattern(arg), arg.Args, style)
			return
		}
		for _, part := range arg.Args {
			l.write(w, part, style)
		}
	case chat.Text:
		for _, span := range arg {
			w.add(span)
		}
	case time.Time:
		w.add(chat.Span{Style: chat.Moment, Text: arg.UTC().Format(l.pattern(Say("time.layout"))), At: arg})
	default:
		w.add(chat.Span{Style: style, Text: fmt.Sprint(arg)})
	}
}

func (l Language) writeSentence(w *writer, p Phrase) {
	text := l.Words(p)
	if len(text) > 0 && text[0].Style == chat.Plain {
		first, size := utf8.DecodeRuneInString(text[0].Text)
		text[0].Text = string(unicode.ToUpper(first)) + text[0].Text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text.String()); len(text) > 0 && text[len(text)-1].Style == chat.Plain && strings.ContainsRune(".?。？", last) {
		l.write(w, text, chat.Plain)
	} else {
		l.expand(w, l.pattern(Phrase{ID: sentence}), []any{text}, chat.Plain)
	}
}

func (l Language) expand(w *writer, pattern string, args []any, outer chat.Style) {
	style := outer
	toggle := func(to chat.Style) {
		if style == to {
			to = outer
		}
		style = to
	}
	for pattern != "" {
		n := 1
		switch {
		case pattern[0] == '`':
			toggle(chat.Code)
		case style != chat.Code && strings.HasPrefix(pattern, "**"):
			toggle(chat.Bold)
			n = 2
		case len(pattern) >= 3 && pattern[0] == '{' && pattern[2] == '}' && int(pattern[1]-'1') < len(args):
			l.write(w, args[pattern[1]-'1'], style)
			n = 3
		default:
			n += strings.IndexAny(pattern[1:]+"`", "`*{")
			w.add(chat.Span{Style: style, Text: pattern[:n]})
		}
		pattern = pattern[n:]
	}
}

// writer joins neighbouring spans of one style.
type writer struct {
	text chat.Text
	last strings.Builder
}

func (w *writer) add(span chat.Span) {
	if span.Text == "" {
		return
	}
	if n := len(w.text); n == 0 || w.text[n-1].Style != span.Style || span.Style == chat.Moment {
		w.text = append(w.finish(), span)
	}
	w.last.WriteString(span.Text)
}

func (w *writer) finish() chat.Text {
	if n := len(w.text); n > 0 {
		w.text[n-1].Text = w.last.String()
		w.last.Reset()
	}
	return w.text
}
