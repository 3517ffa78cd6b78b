package discord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

// pickRows lays out a board's picks in the best way that takes at most so many
// components. In every way a pick is one tap.
func pickRows(reply chat.Reply, taken actions, most int) []wire.Component {
	picks := taken.usable(reply.Picks)
	if len(picks) == 0 {
		return nil
	}
	all := slices.Concat(picks...)
	for _, groups := range [][][]chat.Button{reply.Grid, split(picks, maxRowButtons), split([][]chat.Button{all}, maxRowButtons)} {
		if rows := buttonRows(groups); len(rows) > 0 && size(rows) <= most {
			return rows
		}
	}
	// Opening a menu is a tap too, so they are as few as whole rows allow.
	var rows []wire.Component
	for n, options := range joined(split(picks, maxOptions), maxOptions) {
		rows = append(rows, multiSelectRow(fmt.Sprint(multiSelectMark, n, " ", reply.Choose), options, reply.Locale))
	}
	return rows
}

// joined puts whole groups together while they are no larger than size.
func joined(groups [][]chat.Button, size int) (out [][]chat.Button) {
	for _, group := range groups {
		if last := len(out) - 1; last >= 0 && len(out[last])+len(group) <= size {
			out[last] = slices.Concat(out[last], group)
		} else {
			out = append(out, group)
		}
	}
	return out
}

func multiSelectRow(id string, options []chat.Button, locale string) wire.Component {
	menu := wire.Component{
		Type: discordgo.SelectMenuComponent, CustomID: id, Placeholder: options[0].Label,
		MinValues: new(0), MaxValues: len(options), Required: new(false), // a least of 0 is allowed only so
	}
	if len(options) > 1 {
		menu.Placeholder = bot.Say(locale, "discord.picks_range", options[0].Label, options[len(options)-1].Label).String()
	}
	for _, b := range options {
		menu.Options = append(menu.Options, wire.SelectOption{Label: b.Label, Value: b.Pick(), Default: b.On})
	}
	return row(menu)
}

// readPress takes the command from a button, a menu of commands or a multi-select of picks.
func readPress(req *chat.Request, id string, values []string, view wire.DiscordMessage) {
	switch {
	case strings.HasPrefix(id, multiSelectMark):
		var among []string
		wire.Walk(view.Components, func(c wire.Component) {
			if c.CustomID == id {
				for _, option := range c.Options {
					among = append(among, option.Value)
				}
			}
		})
		_, req.Text, _ = strings.Cut(id, " ")
		req.Options["cells"], req.Options["among"] = strings.Join(values, " "), strings.Join(among, " ")
	case len(values) > 0:
		req.Text = values[0]
	default:
		req.Text = id
	}
}
