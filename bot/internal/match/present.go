package match

import (
	"unicode/utf8"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/solver/allocation"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
)

// Of the characters that a reply may have, how many go to each of these.
const (
	readingRoom = 550
	reasonsRoom = 650
)

// present shows the result, with notes on its table before it and a remark after it.
func (m *Match) present(l i18n.Language, a *allocation.Allocation, notes []message.Message, remark message.Message) chat.Reply {
	list := chat.Part{Text: l.Words(a.Summary()), Grid: a.List()}
	if picture, helps := a.Scene(); helps {
		list = figures.Part(problem.Figure{Text: a.Summary(), Scene: picture}, l, "match", figures.TextRoom, m.Log)
	}
	parts := []chat.Part{Fitted(l, append([]message.Message{a.Reading}, notes...), readingRoom), list}
	if reasons := a.Reasons(); len(reasons) > 0 {
		parts = append(parts, Fitted(l, reasons, reasonsRoom))
	}
	return chat.Reply{Parts: append(parts, chat.Part{Text: l.Words(message.Sentences(a.Draw(), remark))}), Illustrated: list.Picture != nil && !remark.IsZero(),
		Files: []chat.Attachment{{Name: "bombgrid-match.csv", Data: a.CSV(l.Plain)}}}
}

// Fitted puts as many lines in a part's text as fit in so many characters. The rest are its
// grid, which goes as a file if the message has no room for it.
func Fitted(l i18n.Language, lines []message.Message, room int) chat.Part {
	n := 0
	for ; n < len(lines); n++ {
		if room -= 1 + utf8.RuneCountInString(l.Plain(lines[n])); room < 0 {
			return chat.Part{Text: l.Words(message.Lines(lines[:n]...).Line("match.more_lines", len(lines)-n)), Grid: l.Plain(message.Lines(lines[n:]...))}
		}
	}
	return chat.Part{Text: l.Words(message.Lines(lines...))}
}
