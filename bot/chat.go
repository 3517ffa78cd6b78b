package bot

import "github.com/bombgrid/bombgrid/bot/internal/chat"

// This file gives outsiders what passes between the bot and a platform. Package
// bot/internal/chat describes each field and value.

type (
	// Request is one thing that a person said or did.
	Request = chat.Request
	// Place is where a conversation happens.
	Place = chat.Place
	// Via is the way by which a request came.
	Via = chat.Via
	// Profile is what a platform knows of a person.
	Profile = chat.Profile
	// Channel is one that a person is in.
	Channel = chat.Channel
	// File is an attachment that has not been downloaded yet.
	File = chat.File
	// Reply is one message or view, as plain data.
	Reply = chat.Reply
	// Part is some text, then perhaps a grid, then perhaps a picture.
	Part = chat.Part
	// Picture is a PNG.
	Picture = chat.Picture
	// Attachment is a file to hand over.
	Attachment = chat.Attachment
	// Text is prose with a little formatting.
	Text = chat.Text
	// Span is a run of text in one style.
	Span = chat.Span
	// Style is the look of a Span.
	Style = chat.Style
	// Button carries a command, which comes back as a Request's Text.
	Button = chat.Button
	// Menu is a list of commands, of which the person picks one.
	Menu = chat.Menu
	// Form asks for text and files.
	Form = chat.Form
	// Field is one input of a Form.
	Field = chat.Field
	// FieldKind is what a Field takes.
	FieldKind = chat.FieldKind
	// Delivery is how a reply will be shown.
	Delivery = chat.Delivery
	// Poster sends what nobody asked for just now, such as the end of a round.
	Poster = chat.Poster
	// Finder is a Poster that can tell whether a post landed.
	Finder = chat.Finder
	// Tenant is a Poster for only one workspace.
	Tenant = chat.Tenant
	// RateLimitError tells that a Poster sent nothing because of a rate limit.
	RateLimitError = chat.RateLimitError
	// Command is one thing that can follow "/bombgrid".
	Command = chat.Command
	// Option is one named value of a Command.
	Option = chat.Option
	// Suggestion is one way to complete an option.
	Suggestion = chat.Suggestion
	// OptionKind is the type of an Option.
	OptionKind = chat.OptionKind
)

// The values of Via, Style, FieldKind, Delivery and OptionKind, and the largest file that is read.
const (
	ViaMessage     = chat.ViaMessage
	ViaMention     = chat.ViaMention
	ViaCommand     = chat.ViaCommand
	ViaMenu        = chat.ViaMenu
	ViaButton      = chat.ViaButton
	ViaForm        = chat.ViaForm
	Plain          = chat.Plain
	Bold           = chat.Bold
	Code           = chat.Code
	Moment         = chat.Moment
	Person         = chat.Person
	LineField      = chat.LineField
	ParagraphField = chat.ParagraphField
	FileField      = chat.FileField
	Public         = chat.Public
	Private        = chat.Private
	View           = chat.View
	Shared         = chat.Shared
	TextOption     = chat.TextOption
	IntegerOption  = chat.IntegerOption
	FileOption     = chat.FileOption
	PersonOption   = chat.PersonOption
	MaxFileBytes   = chat.MaxFileBytes
)

// A Poster wraps these errors when trying again is of no use.
var (
	ErrUnreachable = chat.ErrUnreachable // the channel is gone or closed to the bot
	ErrRefused     = chat.ErrRefused     // the platform will never take this one message
)
