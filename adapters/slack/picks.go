package slack

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// picksField is the option in which the bot takes the chosen picks.
const picksField = "cells"

// picksView is one form for all of a reply's picks, since a button for each would cost a
// call a tap. A multi-select stays beside the grid, where checkboxes would scroll it away.
// Slack keeps what the person has chosen for as long as the input's id stays the same.
func picksView(reply chat.Reply, at origin, inputID string) slack.ModalViewRequest {
	input, _ := picksList(reply, inputID)
	l := layout{stamp: newStamp()}
	v := modal(reply.Title, reply.Locale, at, slices.Concat(l.blocks(chat.Reply{Parts: reply.Parts}, nil), []slack.Block{input}, l.controls(reply)))
	v.CallbackID, v.Submit = reply.Choose, plain(bot.Say(reply.Locale, "slack.submit").String(), maxTitle)
	return v
}

func picksList(reply chat.Reply, inputID string) (*slack.InputBlock, *slack.MultiSelectBlockElement) {
	list := slack.NewOptionsMultiSelectBlockElement(slack.MultiOptTypeStatic, plain(bot.Say(reply.Locale, "slack.choose").String(), maxPlaceholder), picksField)
	for _, pick := range slices.Concat(reply.Picks...) {
		option := slack.NewOptionBlockObject(pick.Pick(), plain(pick.Label, maxLabel), nil)
		if list.Options = append(list.Options, option); pick.On {
			list.InitialOptions = append(list.InitialOptions, option)
		}
	}
	input := slack.NewInputBlock(inputID, plain(bot.Say(reply.Locale, "slack.your_answer").String(), maxLabel), nil, list)
	input.Optional = true
	return input, list
}

// picksInput finds the input of a view that picksView made.
func picksInput(v *wire.View) (*slack.InputBlock, *slack.MultiSelectBlockElement) {
	for _, in := range inputs(v) {
		if list, ok := in.Element.(*slack.MultiSelectBlockElement); ok {
			return in, list
		}
	}
	return nil, nil
}

// chosen lists the picks that the person sent, with spaces between.
func chosen(options []slack.OptionBlockObject, list *slack.MultiSelectBlockElement) string {
	if options == nil { // not even an empty list: Slack may leave out what nobody touched
		for _, option := range list.InitialOptions {
			options = append(options, *option)
		}
	}
	var labels []string
	for _, option := range options {
		labels = append(labels, option.Value)
	}
	return strings.Join(labels, " ")
}

// picksID is the id for the picks that answer a press. Another command than the form's own,
// such as a hint, leaves alone what the person has chosen and not yet sent.
func picksID(clicked *wire.View, action string) string {
	if clicked != nil {
		command, _, _ := strings.Cut(clicked.CallbackID, " ")
		if in, _ := picksInput(clicked); in != nil && !strings.HasPrefix(action, command+" ") {
			return in.BlockID
		}
	}
	return picksField + stampMark + newStamp()
}

// picksInMessage is the list of picks and the button that sends it. The list sends
// nothing by itself, and a press brings what is chosen in it.
func (l layout) picksInMessage(reply chat.Reply) []slack.Block {
	input, list := picksList(reply, l.id(picksField, 0))
	// Slack may leave out a list that nobody touched, so the button tells how it began.
	send := slack.NewButtonBlockElement(sendPicks, reply.Choose+"\n"+chosen(nil, list), plain(bot.Say(reply.Locale, "slack.submit").String(), maxLabel))
	send.Style = slack.StylePrimary
	return []slack.Block{input, slack.NewActionBlock(l.actionsID("send", 0), send)}
}

// sendPicks is the id of that button. No label's slug has a dot.
const sendPicks = "picks.send"

// handInPicks is the id of a button that takes the list as it stands, sent or not.
const handInPicks = "picks.done"

// unsentPicks gives no options if nobody touched the list, and then what was last sent stands.
func unsentPicks(c *wire.Callback) map[string]string {
	state := c.State.Values
	if c.View != nil && c.View.State != nil {
		state = c.View.State.Values
	}
	for _, block := range state {
		if picked := block[picksField].SelectedOptions; picked != nil {
			return map[string]string{picksField: cmp.Or(chosen(picked, nil), chat.NoPicks)}
		}
	}
	return nil
}

// sentPicks reads a press of that button as the submission of a form of picks.
func sentPicks(value string, state slack.BlockActionStates) (action string, options map[string]string) {
	action, cells, _ := strings.Cut(value, "\n")
	for _, block := range state.Values {
		if picked := block[picksField].SelectedOptions; picked != nil {
			cells = chosen(picked, nil)
		}
	}
	return action, map[string]string{picksField: cells}
}
