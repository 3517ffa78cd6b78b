package fakediscord

import (
	"cmp"
	"net/url"
	"time"
)

// Object is any JSON object.
type Object = map[string]any

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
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

// From says who acts, and where. The zero value is Person in Channel.
type From struct {
	User, Channel, Guild string
	Direct               bool // in the user's direct messages
	Admin                bool // has Manage Server
	Nick                 string
}

func (f From) filled() From {
	f.User = cmp.Or(f.User, Person)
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

// Component is a row, a button, a select menu or a form's input.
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
}

// The types of component.
const (
	row = iota + 1
	button
	selectMenu
	textInput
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
	Type        int
	Name        string
	Description string
	Required    bool
	Options     []Command
	Choices     []struct{ Name, Value string }
	Contexts    []int
}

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
