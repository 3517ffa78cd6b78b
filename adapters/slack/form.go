package slack

import (
	"cmp"
	"encoding/json"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	maxInput       = 3000
	maxPlaceholder = 150
	maxFieldError  = 1000
	maxAckBytes    = 19 << 10 // Slack silently drops an ack of 20 KiB
)

func formView(form *chat.Form, locale string, at origin) slack.ModalViewRequest {
	var blocks []slack.Block
	for _, field := range form.Fields {
		var element slack.BlockElement = slack.NewFileInputBlockElement(field.Name)
		if field.Kind != chat.FileField {
			input := slack.NewPlainTextInputBlockElement(nil, field.Name)
			input.Multiline, input.MaxLength = field.Kind == chat.ParagraphField, maxInput
			input.InitialValue = fit.Clip(field.Value, maxInput)
			if field.Hint != "" {
				input.Placeholder = plain(field.Hint, maxPlaceholder)
			}
			element = input
		}
		block := slack.NewInputBlock(field.Name, plain(field.Label, maxLabel), nil, element)
		block.Optional = !field.Required
		blocks = append(blocks, block)
	}
	v := modal(form.Title, locale, at, blocks)
	v.CallbackID, v.Submit, v.Close = form.Action, plain(bot.Say(locale, "slack.submit").String(), maxTitle), plain(bot.Say(locale, "slack.cancel").String(), maxTitle)
	return v
}

// errorField picks the field under which an error shows: the first that was filled in, or else the first.
func errorField(form *wire.View, filled map[string]string) (first string) {
	for _, in := range inputs(form) {
		if filled[in.BlockID] != "" {
			return in.BlockID
		}
		first = cmp.Or(first, in.BlockID)
	}
	return first
}

// submission is a form that was sent. Its ack decides whether the modal closes, shows an error or turns into a view.
type submission struct {
	*heldAck
	modal string
	field string
}

// reject shows a mistake in the form, where the person's text still is, and tells whether
// that could be done. A mistake that offers buttons needs more room than a field has.
func (s *submission) reject(reply chat.Reply) bool {
	if !reply.Failed || len(buttons(reply)) > 0 || s.field == "" {
		return false
	}
	text := fit.Clip(prose(reply, func(span chat.Span) string { return span.Text }), maxFieldError)
	return s.send(slack.NewErrorsViewSubmissionResponse(map[string]string{s.field: text}))
}

// become turns the form into a view, and tells whether that could be done.
func (s *submission) become(v slack.ModalViewRequest) bool {
	if encoded, err := json.Marshal(v); err != nil || len(encoded) > maxAckBytes {
		return false
	}
	return s.send(slack.NewUpdateViewSubmissionResponse(&v))
}
