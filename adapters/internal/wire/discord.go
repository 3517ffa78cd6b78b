package wire

import (
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Ready adds the address at which to resume.
type Ready struct {
	User      discordgo.User `json:"user"`
	ResumeURL string         `json:"resume_gateway_url"`
	Guilds    []Guild        `json:"guilds"` // only their ids
}

// Application adds how the app is installed, and the address that takes interactions away from the gateway.
type Application struct {
	discordgo.Application
	Endpoint string                      `json:"interactions_endpoint_url"`
	Installs map[IntegrationType]Install `json:"integration_types_config"`
}

// ApplicationChange leaves alone whatever is zero.
type ApplicationChange struct {
	Flags    int                         `json:"flags,omitzero"`
	Installs map[IntegrationType]Install `json:"integration_types_config,omitzero"`
	Link     InstallParams               `json:"install_params,omitzero"` // the older form, for servers only
}

// IntegrationType is what an app is installed on.
type IntegrationType int

// The types of integration.
const (
	GuildInstall IntegrationType = iota
	UserInstall
)

// Install is one way to install an app.
type Install struct {
	Params InstallParams `json:"oauth2_install_params,omitzero"`
}

// InstallParams are what the app's own install link asks for.
type InstallParams struct {
	Scopes      []string    `json:"scopes"`
	Permissions json.Number `json:"permissions"` // comes as a string, and goes as the number that Discord's schema asks for
}

// Context is the kind of place where a command is used.
type Context int

// The contexts.
const (
	InGuild Context = iota
	InBotDM
	InOtherDM // between people, or of a group
)

// Command adds where a command can be used.
type Command struct {
	discordgo.ApplicationCommand
	Contexts         []Context         `json:"contexts"`
	IntegrationTypes []IntegrationType `json:"integration_types"`
}

// Role adds the bot that a role was made for.
type Role struct {
	discordgo.Role
	Tags struct {
		BotID string `json:"bot_id"`
	} `json:"tags"`
}

// Guild is the event of a guild, of one of its roles, or of its list of threads.
type Guild struct {
	ID      string              `json:"id"`
	OwnerID string              `json:"owner_id"`
	Roles   []Role              `json:"roles"`
	Threads []discordgo.Channel `json:"threads"`
	GuildID string              `json:"guild_id"`
	Role    Role                `json:"role"`

	Locale        string    `json:"preferred_locale"`
	SystemChannel string    `json:"system_channel_id"`
	Joined        time.Time `json:"joined_at"`
	Unavailable   bool      `json:"unavailable"` // in an outage
}

// DiscordMessage adds forwards. The library's own fails on any component newer than it is.
type DiscordMessage struct {
	ID          string                        `json:"id"`
	Type        discordgo.MessageType         `json:"type"`
	ChannelID   string                        `json:"channel_id"`
	GuildID     string                        `json:"guild_id"`
	WebhookID   string                        `json:"webhook_id"`
	Author      discordgo.User                `json:"author"`
	Member      discordgo.Member              `json:"member"`
	Edited      time.Time                     `json:"edited_timestamp"`
	Flags       discordgo.MessageFlags        `json:"flags"`
	Content     string                        `json:"content"`
	Attachments []discordgo.MessageAttachment `json:"attachments"`
	Embeds      []discordgo.MessageEmbed      `json:"embeds"`
	Components  []Component                   `json:"components"`
	Snapshots   []struct {
		Message DiscordMessage `json:"message"`
	} `json:"message_snapshots"`
}

// Interaction adds the channel and the installs that allow it, and reads any component.
type Interaction struct {
	ID        string                    `json:"id"`
	AppID     string                    `json:"application_id"`
	Type      discordgo.InteractionType `json:"type"`
	Token     string                    `json:"token"`
	ChannelID string                    `json:"channel_id"`
	Channel   discordgo.Channel         `json:"channel"`
	GuildID   string                    `json:"guild_id"`
	Member    discordgo.Member          `json:"member"`  // in a guild
	User      discordgo.User            `json:"user"`    // in a direct message
	Message   DiscordMessage            `json:"message"` // the one that holds the button

	Locale      string                     `json:"locale"`
	GuildLocale string                     `json:"guild_locale"`
	Context     Context                    `json:"context"`
	Owners      map[IntegrationType]Scalar `json:"authorizing_integration_owners"`

	Data struct {
		Options  []Argument `json:"options"`
		TargetID string     `json:"target_id"`
		Resolved struct {
			Mentioned
			Attachments map[string]discordgo.MessageAttachment `json:"attachments"`
			Messages    map[string]DiscordMessage              `json:"messages"`
		} `json:"resolved"`
		CustomID   string      `json:"custom_id"`
		Values     []string    `json:"values"`
		Components []Component `json:"components"`
	} `json:"data"`
}

// Mentioned is the people that a command's options name, by id.
type Mentioned struct {
	Users   map[string]discordgo.User   `json:"users"`
	Members map[string]discordgo.Member `json:"members"` // without their users
}

// Argument is an option that a person gave. The library's rounds a large integer.
type Argument struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   Scalar                                 `json:"value"`
	Options []Argument                             `json:"options"`
	Focused bool                                   `json:"focused"` // it is being typed
}

// Response leaves out the empty content and components that the library's always carries.
type Response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// Suggestions is the data of a Response that completes an option. The library's leaves out an empty list.
type Suggestions struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// Modal is the data of a Response that opens a form.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// Outgoing is a message to make or change, with the nonce and the alt texts that the library
// lacks. Each key replaces the old value, so an empty list clears the old buttons or files.
type Outgoing struct {
	Content         *string                     `json:"content"` // null in a layout
	Components      []Component                 `json:"components"`
	Uploads         []Upload                    `json:"attachments,omitzero"` // nil keeps the old ones
	AllowedMentions Pings                       `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags      `json:"flags,omitempty"`
	Reference       *discordgo.MessageReference `json:"message_reference,omitempty"`
	Nonce           string                      `json:"nonce,omitempty"`
	EnforceNonce    bool                        `json:"enforce_nonce,omitempty"`
}

// Pings are the only people whom a message may notify. They must go with every write: an edit forgets the setting of the one before.
type Pings struct {
	Parse       [0]string `json:"parse"`
	Users       []string  `json:"users,omitempty"`
	RepliedUser bool      `json:"replied_user"`
}

// Upload is a file that goes with an Outgoing.
type Upload struct {
	Index     string `json:"id"`
	Name      string `json:"filename"`
	Alt       string `json:"description,omitempty"`
	Data      []byte `json:"-"`
	IsPicture bool   `json:"-"`
}

// The types of component that are newer than the library.
const (
	TextComponent       discordgo.ComponentType = 10
	GalleryComponent    discordgo.ComponentType = 12
	FileComponent       discordgo.ComponentType = 13
	LabelComponent      discordgo.ComponentType = 18
	FileUploadComponent discordgo.ComponentType = 19
)

// Component is any part of a message or a form, coming or going.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []Component             `json:"components,omitempty"`
	Component   *Component              `json:"component,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []SelectOption          `json:"options,omitempty"`
	MinValues   *int                    `json:"min_values,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
	Value       Scalar                  `json:"value,omitempty"`
	Values      []string                `json:"values,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	Content     Scalar                  `json:"content,omitempty"`
	Items       []GalleryItem           `json:"items,omitempty"`
	File        Media                   `json:"file,omitzero"`
}

// SelectOption leaves out the empty description that the library's sends.
type SelectOption struct {
	Label   string                    `json:"label"`
	Value   string                    `json:"value"`
	Default bool                      `json:"default,omitempty"`
	Emoji   *discordgo.ComponentEmoji `json:"emoji,omitempty"`
}

// GalleryItem is a picture in a layout.
type GalleryItem struct {
	Media Media  `json:"media"`
	Alt   string `json:"description,omitempty"`
}

// Media names an Upload.
type Media struct {
	URL string `json:"url"`
}

// Walk visits the components and all that they hold.
func Walk(components []Component, visit func(Component)) {
	for _, c := range components {
		visit(c)
		Walk(c.Components, visit)
		if c.Component != nil {
			Walk([]Component{*c.Component}, visit)
		}
	}
}
