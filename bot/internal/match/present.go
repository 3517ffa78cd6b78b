package match

import (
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
	parts := []chat.Part{figures.Lines(l, append([]message.Message{a.Reading}, notes...), readingRoom), list}
	if reasons := a.Reasons(); len(reasons) > 0 {
		parts = append(parts, figures.Lines(l, reasons, reasonsRoom))
	}
	return chat.Reply{Parts: append(parts, chat.Part{Text: l.Words(message.Sentences(a.Draw(), remark))}), Illustrated: list.Picture != nil && !remark.IsZero(),
		Files: []chat.Attachment{{Name: "bombgrid-match.csv", Data: a.CSV(l.Plain)}}}
}
