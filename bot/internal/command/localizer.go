package command

import (
	"slices"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/i18n"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Localizer writes what is not just text, in one language.
type Localizer struct{ i18n.Language }

// Button makes a button that runs the command with those arguments.
func (v Localizer) Button(label message.Message, action Args) chat.Button {
	return chat.Button{Label: message.Clip(v.Plain(label), 40), Action: Encode(action)}
}

// MainButton is a Button for the main thing to do.
func (v Localizer) MainButton(label message.Message, action Args) chat.Button {
	button := v.Button(label, action)
	button.On = true
	return button
}

// Offer makes a reply of a phrase and some buttons.
func (v Localizer) Offer(p message.Message, buttons ...chat.Button) chat.Reply {
	reply := v.Tell(p)
	reply.Buttons = Rows(buttons)
	return reply
}

// Rows lays buttons out.
func Rows(buttons []chat.Button) [][]chat.Button { return slices.Collect(slices.Chunk(buttons, 5)) }

// Field makes one input of a form.
func (v Localizer) Field(name string, kind chat.FieldKind, label, hint message.Message, value string) chat.Field {
	return chat.Field{Name: name, Kind: kind, Label: v.Plain(label), Hint: v.Plain(hint), Value: value}
}
