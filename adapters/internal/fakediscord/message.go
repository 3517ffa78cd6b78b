package fakediscord

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Object is any JSON object.
type Object = map[string]any

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
	flagLayout    = 1 << 15 // Components V2
)

// Message is a person's or the bot's.
type Message struct {
	ID         string
	From       From
	Content    string
	Files      []File
	Components []Component
	Flags      int
	ReplyTo    string // the id of the message that it answers
	Edited     time.Time
	Extra      Object // more fields of its events, or ones to replace
}

// Ephemeral tells whether only one person sees the message.
func (m Message) Ephemeral() bool { return m.Flags&flagEphemeral != 0 }

// Layout tells whether the message is made of components alone.
func (m Message) Layout() bool { return m.Flags&flagLayout != 0 }

// Text is what people read in the message, be it a layout or not.
func (m Message) Text() string {
	if !m.Layout() {
		return m.Content
	}
	var texts []string
	for _, c := range m.Components {
		if c.Type == textDisplay {
			texts = append(texts, c.Content)
		}
	}
	return strings.Join(texts, "\n")
}

// HasPicture tells whether people see a PNG in the message. A layout shows only
// those that a gallery names. With Options.Forget there are none.
func (m Message) HasPicture() bool {
	return slices.ContainsFunc(m.Files, func(f File) bool {
		inGallery := slices.ContainsFunc(m.Components, func(c Component) bool {
			return slices.ContainsFunc(c.Items, func(item Item) bool { return item.Media.names(f) })
		})
		return bytes.HasPrefix(f.Data, []byte("\x89PNG")) && strings.HasSuffix(f.Name, ".png") && (inGallery || !m.Layout())
	})
}

// From says who acts, and where. The zero value is Person in Channel.
type From struct {
	User, Channel, Guild string
	Direct               bool // in the user's direct messages
	Admin                bool // has Manage Server
	Nick                 string
	Locale               string // of the person's client, en-US by default
	// OwnInstall says that only the person's own install allows the interaction. Visiting adds that the
	// bot is not in the place, which is then a guild of others or, with Direct, a chat between people.
	OwnInstall, Visiting bool
}

func (f From) filled() From {
	f.User = cmp.Or(f.User, Person)
	if f.Visiting {
		f.Channel, f.Guild = cmp.Or(f.Channel, "8"+f.User), cmp.Or(f.Guild, "7"+f.User)
	}
	if f.Direct {
		f.Channel, f.Guild = cmp.Or(f.Channel, "9"+f.User), ""
	} else {
		f.Channel, f.Guild = cmp.Or(f.Channel, Channel), cmp.Or(f.Guild, Guild)
	}
	return f
}

func (f From) user() Object {
	return Object{"id": f.User, "username": "user" + f.User, "global_name": nil, "bot": f.User == AppID}
}

// File is an attachment.
type File struct {
	Name string
	Data []byte
	Alt  string
	ID   string // set by the stand-in
}

// Component is any part of a message or a form.
type Component struct {
	Type        int         `json:"type"`
	Components  []Component `json:"components,omitempty"`
	CustomID    string      `json:"custom_id,omitempty"`
	Style       int         `json:"style,omitempty"`
	Label       string      `json:"label,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Value       string      `json:"value,omitempty"`
	Required    *bool       `json:"required,omitempty"`
	Options     []Option    `json:"options,omitempty"`
	MinValues   *int        `json:"min_values,omitempty"`
	MaxValues   *int        `json:"max_values,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Component   *Component  `json:"component,omitempty"`
	Content     string      `json:"content,omitempty"`
	Items       []Item      `json:"items,omitempty"`
	File        Media       `json:"file,omitzero"`
}

// choices tells how many of a select menu's options a person may choose.
func (c Component) choices() (least, most int) {
	return *cmp.Or(c.MinValues, new(1)), *cmp.Or(c.MaxValues, new(1))
}

// Item is a picture in a gallery.
type Item struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
}

// Media points to a file.
type Media struct {
	URL string `json:"url"`
}

func (m Media) names(f File) bool { return m.URL == "attachment://"+f.Name }

// The types of component.
const (
	row         = 1
	button      = 2
	selectMenu  = 3
	textInput   = 4
	textDisplay = 10
	gallery     = 12
	fileDisplay = 13
	label       = 18
	fileUpload  = 19
)

// Option is one entry of a select menu.
type Option struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
	Emoji   Object `json:"emoji,omitempty"`
}

// Form is a modal.
type Form struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`

	from   From
	source *Message
}

// Command is a registered command, or one of its options.
type Command struct {
	Type         int
	Name         string
	Description  string
	Required     bool
	Options      []Command
	Choices      []Choice
	Autocomplete bool
	Contexts     []int

	IntegrationTypes []int             `json:"integration_types,omitempty"`
	Names            map[string]string `json:"name_localizations,omitempty"`
	Descriptions     map[string]string `json:"description_localizations,omitempty"`
}

// Choice is a value that is offered for an option.
type Choice struct{ Name, Value string }

// Attachment stores a file, and describes it as an event would.
func (s *Server) Attachment(f File) Object {
	defer s.lock()()
	return s.attachment(s.store(f)[0])
}

func (s *Server) store(files ...File) (stored []File) {
	for _, f := range files {
		f.ID = s.newID()
		s.blobs[f.ID] = f.Data
		stored = append(stored, f)
	}
	return stored
}

func (s *Server) attachment(f File) Object {
	return Object{
		"id": f.ID, "filename": f.Name, "size": len(f.Data),
		"url": s.URL + "/attachments/" + f.ID + "/" + url.PathEscape(f.Name) + "?ex=0&hm=signature",
	}
}

// wire is the message as the API shows it.
func (s *Server) wire(m Message) Object {
	attachments := []Object{}
	for _, f := range m.Files {
		attachments = append(attachments, s.attachment(f))
	}
	o := Object{
		"id": m.ID, "channel_id": m.From.Channel, "type": 0, "author": m.From.user(), "content": m.Content,
		"flags": m.Flags, "edited_timestamp": nil, "attachments": attachments, "components": m.Components,
	}
	if !m.Edited.IsZero() {
		o["edited_timestamp"] = m.Edited
	}
	for key, value := range m.Extra {
		o[key] = value
	}
	return o
}

func (s *Server) keep(m Message) {
	if !s.options.Forget {
		s.messages[m.ID] = &m
	}
}
