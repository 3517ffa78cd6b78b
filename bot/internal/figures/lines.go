package figures

import (
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Lines puts as many lines in a part's text as fit in so many characters. The rest are its
// grid, which goes as a file if the message has no room for it.
func Lines(l i18n.Language, lines []message.Message, room int) chat.Part {
	for n := range lines {
		if room -= 1 + utf8.RuneCountInString(l.Plain(lines[n])); room < 0 {
			return chat.Part{Text: l.Words(message.Lines(lines[:n]...).Line("match.more_lines", len(lines)-n)), Grid: l.Plain(message.Lines(lines[n:]...))}
		}
	}
	return chat.Part{Text: l.Words(message.Lines(lines...))}
}
