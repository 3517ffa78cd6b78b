// Package i18n puts messages into a person's language, and holds the sentences of the chat
// product. It also reads commands that are typed in Chinese.
package i18n

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

//go:embed messages/*.toml
var files embed.FS

func init() {
	messages, _ := fs.Sub(files, "messages") // the name is well formed
	message.Register(messages)
}

// Language turns messages into text. The zero Language gives English.
type Language struct{ language message.Language }

// In gives the language of the first locale that there are messages for, or else English.
func In(locales ...string) Language {
	for _, locale := range locales {
		if l, found := message.LanguageOf(locale); found {
			return Language{l}
		}
	}
	return Language{}
}

// Locale names the language.
func (l Language) Locale() string { return string(cmp.Or(l.language, message.English)) }

// Words gives a message as text with its formatting. An argument may also be a chat.Text or a time.
func (l Language) Words(m message.Message) chat.Text {
	var w writer
	l.write(&w, m, chat.Plain)
	return w.finish()
}

// Plain gives a message with no formatting, as a label needs it.
func (l Language) Plain(m message.Message) string { return l.Words(m).String() }

// Tell makes a reply that is just the message.
func (l Language) Tell(m message.Message) chat.Reply {
	return chat.Reply{Parts: []chat.Part{{Text: l.Words(m)}}}
}

func (l Language) pattern(m message.Message) string { return message.Language(l.Locale()).Pattern(m) }

func (l Language) write(w *writer, arg any, style chat.Style) {
	switch arg := arg.(type) {
	case message.Message:
		if arg.ID == message.Sentence {
			l.writeSentence(w, message.Join(arg.Args...))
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
		w.add(chat.Span{Style: chat.Moment, Text: arg.UTC().Format(l.pattern(message.New("time.layout"))), At: arg})
	default:
		w.add(chat.Span{Style: style, Text: fmt.Sprint(arg)})
	}
}

func (l Language) writeSentence(w *writer, m message.Message) {
	text := l.Words(m)
	if len(text) > 0 && text[0].Style == chat.Plain && !l.startsWithValue(m) {
		first, size := utf8.DecodeRuneInString(text[0].Text)
		text[0].Text = string(unicode.ToUpper(first)) + text[0].Text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text.String()); len(text) > 0 && text[len(text)-1].Style == chat.Plain && strings.ContainsRune(".?!。？！", last) {
		l.write(w, text, chat.Plain)
	} else {
		l.expand(w, l.pattern(message.Message{ID: message.Sentence}), []any{text}, chat.Plain)
	}
}

// startsWithValue tells whether a message starts with something like a name, whose case must stay.
func (l Language) startsWithValue(m message.Message) bool {
	at := 0
	if m.ID != "" {
		if _, err := fmt.Sscanf(l.pattern(m), "{%d}", &at); err != nil {
			return false
		}
		at--
	}
	if at >= len(m.Args) {
		return false
	}
	if inner, ok := m.Args[at].(message.Message); ok {
		return l.startsWithValue(inner)
	}
	return m.ID != ""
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
			w.add(chat.Span{Style: style, Text: l.closeUp(pattern[:n], pattern[n:], args)})
		}
		pattern = pattern[n:]
	}
}

// closeUp drops the space that a Chinese sentence leaves for a number, if a Chinese phrase fills the place instead.
func (l Language) closeUp(text, rest string, args []any) string {
	tight, spaced := strings.CutSuffix(text, " ")
	if last, _ := utf8.DecodeLastRuneInString(tight); !spaced || !unicode.Is(unicode.Han, last) {
		return text
	}
	if phrase, ok := leadingArg(rest, args).(message.Message); ok && phrase.ID != "" {
		if first, _ := utf8.DecodeRuneInString(l.pattern(phrase)); unicode.Is(unicode.Han, first) {
			return tight
		}
	}
	return text
}

// leadingArg gives the argument whose place the pattern starts with, or nil.
func leadingArg(pattern string, args []any) any {
	if len(pattern) >= 3 && pattern[0] == '{' && pattern[2] == '}' && int(pattern[1]-'1') < len(args) {
		return args[pattern[1]-'1']
	}
	return nil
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
