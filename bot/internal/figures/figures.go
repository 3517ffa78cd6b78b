// Package figures turns what a problem shows into the parts of a reply.
package figures

import (
	"log/slog"
	"strings"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/draw"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problem"
	"github.com/bombgrid/bombgrid/solver/scene"
)

// TextRoom bounds the code blocks of one reply, which platforms take as uploads.
const TextRoom = 8 << 20

// Part draws a figure, with a code block of at most room bytes. A picture that fails is
// logged and left out, since it must never cost the answer.
func Part(f problem.Figure, l i18n.Language, name string, room int, log *slog.Logger) (part chat.Part) {
	text, fits := message.Lines(f.Text, f.Scene.Key), draw.Fits(f.Scene)
	switch tooLarge := f.Scene.Text.Size() > room; {
	case f.List != nil && (tooLarge || f.ListFirst && !fits):
		if text, part.Grid = f.Text, f.List(); len(part.Grid) > room {
			text, part.Grid = text.Line("grid.too_long"), ""
		}
	case tooLarge:
		text = f.Text.Line("grid.too_large")
	case fits:
		part.Grid = scene.Stacked(f.Scene.Text, f.Scene.Labels).Plain(l.Plain)
	default:
		part.Grid = f.Scene.Text.Plain(l.Plain)
	}
	if part.Text = l.Words(text); !fits {
		return part
	}
	if f.Alt.IsZero() {
		f.Alt = f.Text
	}
	picture := chat.Picture{Name: name + ".png", Alt: message.Clip(l.Plain(f.Alt), 1000)}
	if err := command.Guard(func() (err error) {
		picture.PNG, err = draw.PNG(f.Scene)
		return err
	}); err != nil {
		log.Error("could not draw a picture", "picture", name, "error", err)
		return part
	}
	part.Text, part.Picture = l.Words(message.Lines(text, f.Scene.Legend)), &picture
	return part
}

// Reply makes a reply of the figure alone.
func Reply(f problem.Figure, l i18n.Language, name string, log *slog.Logger) chat.Reply {
	return chat.Reply{Parts: []chat.Part{Part(f, l, name, TextRoom, log)}}
}

// Pseudocode is a listing as a code block, with its current line marked.
func Pseudocode(p problem.Pseudocode, l i18n.Language) chat.Part {
	lines := strings.Split(l.Plain(p.Listing), "\n")
	for i, line := range lines {
		if lines[i] = "  " + line; i+1 == p.Line {
			lines[i] = "> " + line
		}
	}
	return chat.Part{Text: l.Words(message.New("explain.pseudocode")), Grid: strings.Join(lines, "\n")}
}
