package slack

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/bot"
)

const (
	slashCommand  = "/bombgrid"
	solveShortcut = "solve_board"
	joinedEvent   = "member_joined_channel"
	homeEvent     = "app_home_opened"
)

// scope is a permission that the bot uses.
type scope struct {
	name    string
	event   string         // the event that it unlocks, if any
	missing dispatch.Level // how bad its absence is
	purpose string         // completes "the bot cannot ..."
}

func scopes() []scope {
	return []scope{
		{"commands", "", dispatch.Broken, "take " + slashCommand + " or Solve board"},
		{"chat:write", "", dispatch.Broken, "reply"},
		{"app_mentions:read", "app_mention", dispatch.Limited, "be sure to see mentions"},
		{"channels:history", "message.channels", dispatch.Limited, "see boards pasted in public channels"},
		{"groups:history", "message.groups", dispatch.Limited, "see boards pasted in private channels"},
		{"mpim:history", "message.mpim", dispatch.Limited, "see boards pasted in group messages"},
		{"im:history", "message.im", dispatch.Limited, "read direct messages"},
		{"im:write", "", dispatch.Limited, "send files privately, or tell its own direct messages from other people's"},
		{"files:read", "", dispatch.Limited, "read snippets and attached files"},
		{"files:write", "", dispatch.Limited, "send pictures and files"},
		{"users:read", "", dispatch.Limited, "name players, recognise admins or answer in each person's language"},
		{"channels:read", joinedEvent, dispatch.Limited, "find a class from the Home tab or a direct message, or list or greet a public channel"},
		{"groups:read", joinedEvent, dispatch.Limited, "find a class from the Home tab or a direct message, or list or greet a private channel"},
	}
}

// Manifest returns the app manifest to paste into Slack, as indented JSON.
func Manifest() ([]byte, error) {
	var names, words []string
	events := []string{homeEvent} // which needs no scope
	for _, s := range scopes() {
		names = append(names, s.name)
		if s.event != "" && !slices.Contains(events, s.event) {
			events = append(events, s.event)
		}
	}
	for _, c := range bot.Commands() {
		if word, _, _ := strings.Cut(c.Name, " "); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	// The library's own manifest types leave out false values that Slack needs to see.
	type object = map[string]any
	return json.MarshalIndent(object{
		"display_information": object{
			"name":        "bombgrid",
			"description": bot.Say("", "app.about").String(),
		},
		"features": object{
			"app_home": object{
				"home_tab_enabled": true, "messages_tab_enabled": true, "messages_tab_read_only_enabled": false,
			},
			"bot_user": slack.BotUser{DisplayName: "bombgrid", AlwaysOnline: true},
			"shortcuts": []slack.Shortcut{{
				Name: bot.Say("", "app.solve_board").String(), Type: slack.MessageShortcut, CallbackID: solveShortcut,
				Description: bot.Say("", "app.solve_board_about").String(),
			}},
			"slash_commands": []slack.ManifestSlashCommand{{
				Command: slashCommand, Description: bot.Say("", "app.command").String(),
				UsageHint: strings.Join(words, " | "), ShouldEscape: true,
			}},
		},
		"oauth_config": object{"scopes": object{"bot": names}},
		"settings": object{
			"event_subscriptions":    object{"bot_events": events},
			"interactivity":          object{"is_enabled": true},
			"org_deploy_enabled":     false,
			"socket_mode_enabled":    true,
			"token_rotation_enabled": false,
		},
	}, "", "  ")
}
