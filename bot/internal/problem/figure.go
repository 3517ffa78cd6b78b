package problem

import (
	"log/slog"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
)

// GridRoom bounds the grids of one reply, which platforms take as uploads.
const GridRoom = 8 << 20

// Figure is some words and what they speak of. It is drawn only when it is sent, and
// must make sense with no picture, which may not show.
type Figure struct {
	Text      message.Message
	Grid      func(i18n.Localizer) string // for a code block, or nil
	GridBytes int                         // at most, if it can be large
	List      func() string               // the whole answer, in place of a grid that is empty or too large, or nil
	Picture   func() ([]byte, error)      // a PNG, or nil
	Legend    message.Message             // names the picture's marks, after the text
	Alt       message.Message
	File      []byte // text to hand over in place of a drawing
}

// Part draws the figure, with a grid of at most room bytes. A picture that fails is
// logged and left out, since it must never cost the answer.
func (f Figure) Part(l i18n.Localizer, name string, room int, log *slog.Logger) (part chat.Part) {
	if f.GridBytes > room {
		f.Text = f.Text.Line("grid.too_large")
	} else if f.Grid != nil {
		sendable := func() bool { return part.Grid != "" && len(part.Grid) <= room }
		if part.Grid = f.Grid(l); !sendable() && f.List != nil {
			part.Grid = f.List()
		}
		if !sendable() && f.Picture == nil {
			f.Text, part.Grid = f.Text.Line("grid.too_long"), ""
		}
	}
	if part.Text = l.Words(f.Text); f.Picture == nil {
		return part
	}
	picture := chat.Picture{Name: name + ".png", Alt: message.Clip(l.Plain(f.Alt), 1000)}
	if err := command.Guard(func() (err error) {
		picture.PNG, err = f.Picture()
		return err
	}); err != nil {
		log.Error("could not draw a picture", "picture", name, "error", err)
		return part
	}
	part.Text, part.Picture = l.Words(message.Lines(f.Text, f.Legend)), &picture
	return part
}

// Reply makes a reply of the figure alone.
func (f Figure) Reply(l i18n.Localizer, name string, log *slog.Logger) chat.Reply {
	return chat.Reply{Parts: []chat.Part{f.Part(l, name, GridRoom, log)}}
}
