package discord

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// markdown writes the parts' text and grids, with all of it shown as it is.
func markdown(parts []chat.Part, clickable mentions) string {
	var blocks []string
	for _, part := range parts {
		block := prose(part.Text, clickable)
		if part.Grid != "" {
			// The newline keeps the first row from being taken for a language.
			block += "\n```\n" + strings.ReplaceAll(strings.TrimRight(part.Grid, "\n"), "```", "'''") + "\n```"
		}
		if block = strings.Trim(block, "\n"); block != "" {
			blocks = append(blocks, block)
		}
	}
	return strings.Join(blocks, "\n")
}

func prose(text chat.Text, clickable mentions) string {
	var out string
	for _, span := range merged(text) {
		startsLine := strings.TrimSpace(out[strings.LastIndexByte(out, '\n')+1:]) == ""
		oneLine := strings.ReplaceAll(span.Text, "\n", " ")
		switch span.Style {
		case chat.Moment:
			out += fmt.Sprintf("<t:%d:R> (<t:%[1]d:f>)", span.At.Unix())
		case chat.Person, chat.Ping:
			out += "<@" + escape(oneLine, false) + ">"
		case chat.Link: // the brackets keep a preview away
			out += "<" + oneLine + ">"
		case chat.Bold:
			out += "**" + escape(oneLine, startsLine) + "**"
		case chat.Code:
			out += cmp.Or(clickable[span.Text], "`"+strings.ReplaceAll(oneLine, "`", "'")+"`")
		default:
			out += escape(span.Text, startsLine)
		}
	}
	return out
}

// merged joins neighbours of one style, so that no markup can form across a seam.
func merged(text chat.Text) chat.Text {
	var out chat.Text
	for _, span := range text {
		if span.Style == chat.Moment && span.At.IsZero() {
			span.Style = chat.Plain
		}
		switch last := len(out) - 1; {
		case span.Style == chat.Moment:
			out = append(out, span)
		case span.Text == "":
		case last >= 0 && out[last].Style == span.Style:
			out[last].Text += span.Text
		default:
			out = append(out, span)
		}
	}
	return out
}

// blockMark matches what makes a line a heading, small text, a quote or a list item.
var blockMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\s*)(?:(#{1,3}|-#?|>|>>>)|(\d+)(\.))([ \t])`)
})

// escape puts a backslash before each character that Discord would take for markup
// where it stands, and before no other, so that the raw text stays readable.
func escape(text string, startsLine bool) string {
	var b strings.Builder
	for i := range len(text) {
		if isMarkup(text[:i], text[i], text[i+1:]) {
			b.WriteByte('\\')
		}
		b.WriteByte(text[i])
	}
	lines := strings.Split(b.String(), "\n")
	for i, line := range lines {
		if i > 0 || startsLine {
			lines[i] = blockMark().ReplaceAllString(line, `${1}${3}\${2}${4}${5}`)
		}
	}
	return strings.Join(lines, "\n")
}

func isMarkup(before string, c byte, after string) bool {
	switch c {
	case '\\', '*', '`':
		return true
	case '_': // harmless inside a word
		return before == "" || after == "" || !isAlphanumeric(before[len(before)-1]) || !isAlphanumeric(after[0])
	case '~', '|': // markup only in pairs
		return strings.HasSuffix(before, string(c)) || strings.HasPrefix(after, string(c))
	case '<': // a mention, a channel, a command, an emoji, a time or a link
		tag, _, closed := strings.Cut(after, ">")
		return closed && strings.ContainsAny(tag, "@#:")
	case '(': // a link that hides its address
		return strings.HasSuffix(before, "]")
	case ':':
		return strings.HasPrefix(after, "//")
	case '@':
		return strings.HasPrefix(after, "everyone") || strings.HasPrefix(after, "here")
	}
	return false
}

func isAlphanumeric(c byte) bool {
	return c <= unicode.MaxASCII && (unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c)))
}
