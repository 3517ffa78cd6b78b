package discord

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"
)

// These are the parts of Discord's events that the bot reads. The library's own
// types lack forwards, and fail on any component newer than they are.

type readyEvent struct {
	User      user   `json:"user"`
	ResumeURL string `json:"resume_gateway_url"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
	System     bool   `json:"system"`
}

type member struct {
	User        user   `json:"user"`
	Nick        string `json:"nick"`
	Permissions string `json:"permissions"`
}

func (m member) name() string { return cmp.Or(m.Nick, m.User.GlobalName, m.User.Username) }

type role struct {
	ID   string `json:"id"`
	Tags struct {
		BotID string `json:"bot_id"`
	} `json:"tags"`
}

// guildEvent is the event of a guild, of one of its roles, or of its list of threads.
type guildEvent struct {
	ID      string    `json:"id"`
	Roles   []role    `json:"roles"`
	Threads []channel `json:"threads"`

	GuildID string `json:"guild_id"`
	Role    role   `json:"role"`
}

type message struct {
	ID          string                 `json:"id"`
	Type        discordgo.MessageType  `json:"type"`
	ChannelID   string                 `json:"channel_id"`
	GuildID     string                 `json:"guild_id"`
	WebhookID   string                 `json:"webhook_id"`
	Author      user                   `json:"author"`
	Member      member                 `json:"member"`
	Edited      time.Time              `json:"edited_timestamp"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Content     string                 `json:"content"`
	Attachments []attachment           `json:"attachments"`
	Embeds      []embed                `json:"embeds"`
	Components  []layout               `json:"components"`
	Snapshots   []struct {
		Message message `json:"message"`
	} `json:"message_snapshots"`
}

// deletion names one message or, in bulk, many.
type deletion struct {
	ID        string   `json:"id"`
	IDs       []string `json:"ids"`
	ChannelID string   `json:"channel_id"`
	GuildID   string   `json:"guild_id"`
}

type attachment struct {
	ID          string `json:"id"`
	Name        string `json:"filename"`
	Size        int64  `json:"size"`
	URL         string `json:"url"`
	ContentType string `json:"content_type"`
}

type embed struct {
	Type        discordgo.EmbedType `json:"type"`
	Description string              `json:"description"`
	Fields      []struct {
		Value string `json:"value"`
	} `json:"fields"`
}

// layout is any component: a row, a label, a text display or a form's input.
type layout struct {
	Type       int            `json:"type"`
	CustomID   string         `json:"custom_id"`
	Value      scalar         `json:"value"`
	Values     []string       `json:"values"`
	Options    []selectOption `json:"options"`
	Content    scalar         `json:"content"`
	Components []layout       `json:"components"`
	Component  *layout        `json:"component"`
}

// walk visits the components and all that they hold.
func walk(components []layout, visit func(layout)) {
	for _, c := range components {
		visit(c)
		walk(c.Components, visit)
		if c.Component != nil {
			walk([]layout{*c.Component}, visit)
		}
	}
}

type interactionEvent struct {
	ID        string                    `json:"id"`
	AppID     string                    `json:"application_id"`
	Type      discordgo.InteractionType `json:"type"`
	Token     string                    `json:"token"`
	ChannelID string                    `json:"channel_id"`
	Channel   channel                   `json:"channel"`
	GuildID   string                    `json:"guild_id"`
	Member    member                    `json:"member"`  // in a guild
	User      user                      `json:"user"`    // in a direct message
	Message   message                   `json:"message"` // the one that holds the button
	Data      struct {
		Options  []givenOption `json:"options"`
		TargetID string        `json:"target_id"`
		Resolved struct {
			Attachments map[string]attachment `json:"attachments"`
			Messages    map[string]message    `json:"messages"`
		} `json:"resolved"`
		CustomID   string   `json:"custom_id"`
		Values     []string `json:"values"`
		Components []layout `json:"components"`
	} `json:"data"`
}

type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Options []givenOption                          `json:"options"`
}

// scalar is a string, or any other value as it was written, so that a large integer keeps its digits.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(s)) != nil {
		*s = scalar(data)
	}
	return nil
}
