// Package chat is what passes between the bot and a platform, as plain data.
package chat

import (
	"context"
	"io"
	"time"
)

// MaxFileBytes is the largest file that is read.
const MaxFileBytes = 8 << 20

// Place is where a conversation happens. The bot never parses these ids.
type Place struct {
	Platform  string // "discord", "slack" or "terminal"
	Workspace string // the server or team; outside any, an id of the conversation's own
	Channel   string
	Direct    bool // a direct message between one person and the bot
}

// Via is the way by which a request came.
type Via uint8

// The ways by which a request can come.
const (
	ViaMessage Via = iota // a message that was not addressed to the bot
	ViaMention            // a message that mentions the bot, or a direct message
	ViaCommand            // the slash command
	ViaMenu               // the Solve board menu; Text and Files are the chosen message's
	ViaButton             // a Button was pressed or picked
	ViaForm               // a Form was submitted
)

// Request is one thing that a person said or did.
type Request struct {
	// ID is the same for every delivery of one message or interaction, and unique in its channel.
	ID     string
	Via    Via
	Place  Place
	Person string // the person's id
	Name   string // their name, if the platform tells it without being asked
	Parent string // for a thread that is a channel of its own, the channel that holds it
	// PrivateThread tells that not everyone in Parent can read this thread.
	PrivateThread bool
	// ChannelTitle is the channel's name without "#", if the platform tells it and Channels is nil.
	ChannelTitle string
	// Admin is what the platform tells of the person without being asked, or nil. It may be old, and so grants nothing.
	Admin *bool
	// Locale is that of the person's own app, such as "zh-CN", and GroupLocale that of the
	// server. Each is "" unless the platform tells it without being asked.
	Locale, GroupLocale string
	// Away tells that the request is from a message outside Place, which the person may since have left.
	Away bool
	// Alone tells that the place has one reader though it is no direct message, as in a terminal. Practice there follows their rating.
	Alone bool
	// Visiting tells that the bot is only on the person's account, and not in this place.
	Visiting bool
	// Text is the text as typed, with its code fences and without the bot's mention.
	// For ViaCommand it is what follows "/bombgrid"; where the platform parses the
	// options itself, it is the command's name alone. For ViaButton and ViaForm it
	// is the Action.
	Text string
	// Options holds the options that the platform parsed, or a form's fields, by name.
	Options map[string]string
	Files   []File
	// NoPrivateReply tells that every reply to this request is seen by the whole channel.
	NoPrivateReply bool
	// Profile looks the person up afresh. It may do I/O, and is called only when needed.
	// If the platform could not be asked it gives an error, never an empty Profile.
	Profile func(context.Context) (Profile, error)
	// Channels looks up afresh the channels that the person is in. It may do I/O, and is called
	// only when needed. If the platform could not be asked it gives an error, never an empty
	// list. Where it is nil, as on Discord, the person is known only to be in Place.
	Channels func(context.Context) ([]Channel, error)
	// Members lists the people in a channel, and may do I/O. It is nil where the platform does not tell.
	Members func(ctx context.Context, channel string) ([]string, error)
	// Profiles looks other people of the workspace up, and gives those that it found before the
	// context ended. It may be nil.
	Profiles func(ctx context.Context, people []string) map[string]Profile
	// Arrived is when the request reached the process. An answer counts by it.
	Arrived time.Time
}

// Profile is what a platform knows of a person.
type Profile struct {
	Name  string
	Admin bool // may manage the workspace
	Bot   bool // an app, or an account that was closed
}

// Channel is what a platform knows of one. Its ID is as in a Place, and its Name has no "#".
type Channel struct {
	ID, Name string
	Parent   string // for a thread, the channel that holds it
	Private  bool   // not everyone in the workspace or, for a thread, in its Parent can read it
}

// File is an attachment that has not been downloaded yet.
type File struct {
	ID   string
	Name string
	Size int64
	// Open starts the download. The text of its error is shown to the person, so it
	// says what to do and holds no URL or token.
	Open func(context.Context) (io.ReadCloser, error)
}

// Workspace names a server or team. No data shows outside its own.
type Workspace struct{ Platform, ID string }

// WorkspaceOf gives the workspace that a place is in.
func WorkspaceOf(p Place) Workspace { return Workspace{p.Platform, p.Workspace} }
