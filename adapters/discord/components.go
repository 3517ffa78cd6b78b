package discord

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// Discord's limits on components.
const (
	maxRows        = 5  // in an ordinary message
	maxComponents  = 40 // in a layout, rows included
	maxRowButtons  = 5
	maxOptions     = 25
	maxCustomID    = 100
	maxLabel       = 80
	maxPlaceholder = 100
)

// Marks in custom ids. No Action is outside ASCII, so none holds one.
const (
	menuMark        = "☰"
	multiSelectMark = "☑" // then a number, a space and the reply's Choose
	stoneMark       = "▪"
	formMark        = "·" // between the Action and what makes the id fresh
)

func row(of ...wire.Component) wire.Component {
	return wire.Component{Type: discordgo.ActionsRowComponent, Components: of}
}

// size counts components as Discord does for its limit.
func size(components []wire.Component) int {
	n := len(components)
	for _, c := range components {
		n += size(c.Components)
	}
	return n
}

// controls lays out a reply's menu and buttons.
func controls(reply chat.Reply, taken actions) []wire.Component {
	rows := []wire.Component{}
	if reply.Menu != nil {
		// Values are apart from the buttons' ids, so a menu may repeat a button.
		for _, options := range (actions{}).usable([][]chat.Button{reply.Menu.Options}) {
			rows = append(rows, menuRow(reply.Menu.Label, options[:min(len(options), maxOptions)]))
		}
	}
	rows = append(rows, buttonRows(split(taken.usable(reply.Buttons), maxRowButtons))...)
	return rows[:min(len(rows), maxRows)]
}

// layoutOf puts a whole message into components, where a file shows only if one names it.
func layoutOf(reply chat.Reply, text string, uploads []wire.Upload) []wire.Component {
	list := []wire.Component{{Type: wire.TextComponent, Content: wire.Scalar(text)}}
	gallery := wire.Component{Type: wire.GalleryComponent}
	for _, u := range uploads {
		if file := (wire.Media{URL: "attachment://" + u.Name}); u.IsPicture {
			gallery.Items = append(gallery.Items, wire.GalleryItem{Media: file, Alt: u.Alt})
		} else {
			list = append(list, wire.Component{Type: wire.FileComponent, File: file})
		}
	}
	if gallery.Items != nil {
		list = append(list, gallery)
	}
	taken := actions{}
	below := controls(reply, taken)
	list = slices.Concat(list, pickRows(reply, taken, maxComponents-size(list)-size(below)), below)
	for size(list) > maxComponents {
		list = list[:len(list)-1]
	}
	return list
}

// actions are those that a message carries already.
type actions map[string]bool

// usable leaves out any button for which Discord would refuse the whole message.
func (taken actions) usable(groups [][]chat.Button) (kept [][]chat.Button) {
	for _, group := range groups {
		var buttons []chat.Button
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
func split(groups [][]chat.Button, size int) (out [][]chat.Button) {
	for _, group := range groups {
		out = slices.AppendSeq(out, slices.Chunk(group, size))
	}
	return out
}

// buttonRows makes a row of each group. A button with no Action is a stone.
func buttonRows(groups [][]chat.Button) (rows []wire.Component) {
	for r, group := range groups {
		var buttons []wire.Component
		for c, b := range group {
			button := wire.Component{Type: discordgo.ButtonComponent, CustomID: b.Action, Label: b.Label, Style: int(discordgo.SecondaryButton)}
			if b.On {
				button.Style = int(discordgo.PrimaryButton)
			}
			if b.Action == "" {
				button.CustomID, button.Disabled = fmt.Sprint(stoneMark, r, ",", c), true
			}
			buttons = append(buttons, button)
		}
		rows = append(rows, row(buttons...))
	}
	return rows
}

// menuRow marks what is On with a tick and not as the default, because choosing
// the default again sends nothing.
func menuRow(label string, options []chat.Button) wire.Component {
	menu := wire.Component{Type: discordgo.SelectMenuComponent, CustomID: menuMark, Placeholder: fit.Clip(label, maxPlaceholder)}
	for _, b := range options {
		option := wire.SelectOption{Label: b.Label, Value: b.Action}
		if b.On {
			option.Emoji = &discordgo.ComponentEmoji{Name: "✅"}
		}
		menu.Options = append(menu.Options, option)
	}
	return row(menu)
}
