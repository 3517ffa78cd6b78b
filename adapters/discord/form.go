package discord

import (
	"cmp"
	"crypto/rand"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// Discord's limits on forms.
const (
	maxFields    = 5
	maxFormLabel = 45
	maxFormValue = 4000
)

func modalOf(form *chat.Form) wire.Modal {
	// iOS shows the first content again for an id that it has seen. An Action leaves
	// ten characters free, too few for the interaction's id.
	m := wire.Modal{CustomID: form.Action + formMark + rand.Text()[:9], Title: fit.Clip(cmp.Or(form.Title, "bombgrid"), maxFormLabel)}
	for _, f := range form.Fields[:min(len(form.Fields), maxFields)] {
		m.Components = append(m.Components, wire.Component{Type: wire.LabelComponent, Label: fit.Clip(cmp.Or(f.Label, f.Name), maxFormLabel), Component: inputOf(f)})
	}
	return m
}

func inputOf(f chat.Field) *wire.Component {
	if f.Kind == chat.FileField {
		return &wire.Component{Type: wire.FileUploadComponent, CustomID: f.Name, Required: &f.Required}
	}
	style := discordgo.TextInputShort
	if f.Kind == chat.ParagraphField {
		style = discordgo.TextInputParagraph
	}
	return &wire.Component{
		Type: discordgo.TextInputComponent, CustomID: f.Name, Style: int(style), Required: &f.Required,
		Placeholder: fit.Clip(f.Hint, maxPlaceholder), Value: wire.Scalar(fit.Clip(f.Value, maxFormValue)),
	}
}

// readForm takes a form's inputs, whether they stand in labels or in rows.
func (a *Adapter) readForm(req *chat.Request, id string, inputs []wire.Component, attachments map[string]discordgo.MessageAttachment) {
	req.Text, _, _ = strings.Cut(id, formMark)
	wire.Walk(inputs, func(c wire.Component) {
		switch c.Type {
		case discordgo.TextInputComponent:
			req.Options[c.CustomID] = string(c.Value)
		case wire.FileUploadComponent:
			for _, upload := range c.Values {
				req.Files = append(req.Files, a.file(attachments[upload]))
			}
		}
	})
}
