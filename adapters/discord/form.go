package discord

import (
	"cmp"
	"crypto/rand"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

// Discord's limits on forms.
const (
	maxFields    = 5
	maxFormLabel = 45
	maxFormValue = 4000
)

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func modalOf(form *bot.Form) modal {
	// iOS shows the first content again for an id that it has seen. An Action leaves
	// ten characters free, too few for the interaction's id.
	m := modal{CustomID: form.Action + formMark + rand.Text()[:9], Title: fit.Clip(cmp.Or(form.Title, "bombgrid"), maxFormLabel)}
	for _, f := range form.Fields[:min(len(form.Fields), maxFields)] {
		m.Components = append(m.Components, component{Type: labelType, Label: fit.Clip(cmp.Or(f.Label, f.Name), maxFormLabel), Component: inputOf(f)})
	}
	return m
}

func inputOf(f bot.Field) *component {
	if f.Kind == bot.FileField {
		return &component{Type: fileUploadType, CustomID: f.Name, Required: &f.Required}
	}
	style := discordgo.TextInputShort
	if f.Kind == bot.ParagraphField {
		style = discordgo.TextInputParagraph
	}
	return &component{
		Type: textInputType, CustomID: f.Name, Style: int(style), Required: &f.Required,
		Placeholder: fit.Clip(f.Hint, maxPlaceholder), Value: fit.Clip(f.Value, maxFormValue),
	}
}

// readForm takes a form's inputs, whether they stand in labels or in rows.
func (a *Adapter) readForm(req *bot.Request, id string, inputs []layout, attachments map[string]attachment) {
	req.Text, _, _ = strings.Cut(id, formMark)
	walk(inputs, func(c layout) {
		switch c.Type {
		case textInputType:
			req.Options[c.CustomID] = string(c.Value)
		case fileUploadType:
			for _, upload := range c.Values {
				req.Files = append(req.Files, a.file(attachments[upload]))
			}
		}
	})
}
