package bot

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// say builds a Text from a pattern in which `ticks` are code, **stars** are bold and
// each %v is the next argument. Arguments are never read as markup.
func say(pattern string, args ...any) Text {
	var text Text
	style := Plain
	for pattern != "" {
		switch {
		case pattern[0] == '`':
			style, pattern = toggled(style, Code), pattern[1:]
		case style != Code && strings.HasPrefix(pattern, "**"):
			style, pattern = toggled(style, Bold), pattern[2:]
		case strings.HasPrefix(pattern, "%v"):
			switch arg := args[0].(type) {
			case Text:
				text = text.and(arg)
			case time.Time:
				text = append(text, Span{Moment, arg.UTC().Format("2 Jan 15:04:05 UTC"), arg})
			default:
				text = text.and(Text{{Style: style, Text: fmt.Sprint(arg)}})
			}
			pattern, args = pattern[2:], args[1:]
		default:
			n := 1 + strings.IndexAny(pattern[1:]+"`", "`*%")
			text, pattern = text.and(Text{{Style: style, Text: pattern[:n]}}), pattern[n:]
		}
	}
	return text
}

func toggled(now, style Style) Style {
	if now == style {
		return Plain
	}
	return style
}

// ticked takes a sentence from another package, in which only `ticks` are markup.
func ticked(sentence string) Text {
	var text Text
	for i, piece := range strings.Split(clip(sentence, 600), "`") {
		text = text.and(Text{{Style: [...]Style{Plain, Code}[i%2], Text: piece}})
	}
	return text
}

// sentence is ticked for an error's text, which it gives a capital and a full stop.
func sentence(err error) Text {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return ticked(string(unicode.ToUpper(first)) + text[size:])
}

// and appends to a copy of t, and joins neighbours of one style.
func (t Text) and(more Text) Text {
	t = append(Text(nil), t...)
	for _, span := range more {
		switch last := len(t) - 1; {
		case span.Text == "":
		case last >= 0 && t[last].Style == span.Style && span.Style != Moment:
			t[last].Text += span.Text
		default:
			t = append(t, span)
		}
	}
	return t
}

// line is t, a line break, and then what say makes.
func (t Text) line(pattern string, args ...any) Text {
	if len(t) > 0 {
		pattern = "\n" + pattern
	}
	return t.and(say(pattern, args...))
}

// String gives the text with no formatting, and times in UTC.
func (t Text) String() string {
	var out strings.Builder
	for _, span := range t {
		out.WriteString(span.Text)
	}
	return out.String()
}

func textReply(pattern string, args ...any) Reply {
	return Reply{Parts: []Part{{Text: say(pattern, args...)}}}
}

// mistake is an error in what a person asked, in words for them.
type mistake struct{ text Text }

func (m mistake) Error() string { return m.text.String() }

func mistakef(pattern string, args ...any) error { return mistake{say(pattern, args...)} }

// quoted makes a person's words fit to stand inside one line of a reply.
func quoted(words string) string {
	return clip(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(words, "?"), func(r rune) bool {
		return r == '`' || unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " "), 32)
}

func clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// count gives "1 bomb" or "2 bombs".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// listed joins the first few items, and says how many it left out.
func listed[T any](items []T, most int) string {
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, fmt.Sprint(item))
	}
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(items)-most)
	}
	return strings.Join(names, ", ")
}

// span gives a duration as people write it: "2m", "1m30s".
func span(d time.Duration) string {
	text := d.Round(time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
