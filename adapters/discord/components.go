package discord

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

// Discord's limits on components and forms.
const (
	maxRows        = 5
	maxRowButtons  = 5
	maxOptions     = 25
	maxCustomID    = 100
	maxLabel       = 80
	maxPlaceholder = 100
	maxFormLabel   = 45
	maxFormValue   = 4000

	pickRows = maxRows - 1 // the last is for the reply's own buttons
)

// component is a row, a button, a select menu or a form's input.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []selectOption          `json:"options,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
}

type selectOption struct {
	Label string                    `json:"label"`
	Value string                    `json:"value"`
	Emoji *discordgo.ComponentEmoji `json:"emoji,omitempty"`
}

func row(of ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: of}
}

// controls lays out a reply's picks, menu and buttons.
func controls(reply bot.Reply) []component {
	rows := []component{}
	taken := actions{}
	addButtons := func(groups [][]bot.Button) {
		for _, group := range groups {
			rows = append(rows, buttonRow(group))
		}
	}
	addMenu := func(label string, options []bot.Button) {
		// No Action is outside ASCII, so no button has this id.
		rows = append(rows, menuRow(fmt.Sprintf("☰%d", len(rows)), label, options))
	}

	picks := taken.usable(reply.Picks)
	if len(slices.Concat(picks...)) <= pickRows*maxRowButtons {
		addButtons(orPacked(split(picks, maxRowButtons), maxRowButtons))
	} else {
		for _, options := range orPacked(joined(split(picks, maxOptions), maxOptions), maxOptions) {
			addMenu(rangeOf(options), options)
		}
	}
	rows = rows[:min(len(rows), pickRows)]
	if reply.Menu != nil {
		// Values are apart from the buttons' ids, so a menu may repeat a button.
		for _, options := range (actions{}).usable([][]bot.Button{reply.Menu.Options}) {
			addMenu(reply.Menu.Label, options[:min(len(options), maxOptions)])
		}
	}
	addButtons(split(taken.usable(reply.Buttons), maxRowButtons))
	return rows[:min(len(rows), maxRows)]
}

// actions are those that a message carries already.
type actions map[string]bool

// usable leaves out any button for which Discord would refuse the whole message.
func (taken actions) usable(groups [][]bot.Button) (kept [][]bot.Button) {
	for _, group := range groups {
		var buttons []bot.Button
		for _, b := range group {
			if b.Action != "" && utf8.RuneCountInString(b.Action) <= maxCustomID && !taken[b.Action] {
				taken[b.Action] = true
				b.Label = fit.Clip(cmp.Or(strings.TrimSpace(b.Label), "…"), maxLabel)
				buttons = append(buttons, b)
			}
		}
		if len(buttons) > 0 {
			kept = append(kept, buttons)
		}
	}
	return kept
}

// split breaks up the groups that are larger than size.
func split(groups [][]bot.Button, size int) (out [][]bot.Button) {
	for _, group := range groups {
		out = slices.AppendSeq(out, slices.Chunk(group, size))
	}
	return out
}

// joined puts whole groups together while they are no larger than size.
func joined(groups [][]bot.Button, size int) (out [][]bot.Button) {
	for _, group := range groups {
		if last := len(out) - 1; last >= 0 && len(out[last])+len(group) <= size {
			out[last] = slices.Concat(out[last], group)
		} else {
			out = append(out, group)
		}
	}
	return out
}

// orPacked gives up the grouping if it takes too many rows.
func orPacked(groups [][]bot.Button, size int) [][]bot.Button {
	if len(groups) <= pickRows {
		return groups
	}
	return slices.Collect(slices.Chunk(slices.Concat(groups...), size))
}

func rangeOf(options []bot.Button) string {
	if len(options) == 1 {
		return options[0].Label
	}
	return options[0].Label + " to " + options[len(options)-1].Label
}

func buttonRow(buttons []bot.Button) component {
	var list []component
	for _, b := range buttons {
		style := discordgo.SecondaryButton
		if b.On {
			style = discordgo.PrimaryButton
		}
		list = append(list, component{Type: discordgo.ButtonComponent, CustomID: b.Action, Label: b.Label, Style: int(style)})
	}
	return row(list...)
}

// menuRow marks what is On with a tick and not as the default, because choosing
// the default again sends nothing, and a pick could then never be undone.
func menuRow(id, label string, options []bot.Button) component {
	menu := component{Type: discordgo.SelectMenuComponent, CustomID: id, Placeholder: fit.Clip(label, maxPlaceholder)}
	for _, b := range options {
		option := selectOption{Label: b.Label, Value: b.Action}
		if b.On {
			option.Emoji = &discordgo.ComponentEmoji{Name: "✅"}
		}
		menu.Options = append(menu.Options, option)
	}
	return row(menu)
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func modalOf(form *bot.Form) modal {
	m := modal{CustomID: form.Action, Title: fit.Clip(cmp.Or(form.Title, "bombgrid"), maxFormLabel)}
	for _, f := range form.Fields {
		if f.Kind == bot.FileField || len(m.Components) == maxRows {
			continue
		}
		style := discordgo.TextInputShort
		if f.Kind == bot.ParagraphField {
			style = discordgo.TextInputParagraph
		}
		m.Components = append(m.Components, row(component{
			Type: discordgo.TextInputComponent, CustomID: f.Name, Style: int(style), Required: &f.Required,
			Label:       fit.Clip(cmp.Or(f.Label, f.Name), maxFormLabel),
			Placeholder: fit.Clip(f.Hint, maxPlaceholder),
			Value:       fit.Clip(f.Value, maxFormValue),
		}))
	}
	return m
}
