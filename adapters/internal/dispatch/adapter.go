package dispatch

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/solver/message"
)

// Adapter is one chat platform. It may be a chat.Finder and a chat.Tenant too.
type Adapter interface {
	chat.Poster
	// Run connects and feeds d until ctx ends, and then returns nil. It mends a lost
	// connection itself. An error is final, and says what to mend. Replies and posts
	// must still go out after it has returned, while the queue drains.
	Run(ctx context.Context, d Receiver) error
	// Ready tells whether events are arriving.
	Ready() bool
	// Reconnects counts the connections made after the first.
	Reconnects() uint64
	// Diagnose checks the tokens and the app's set-up without taking any events.
	Diagnose(ctx context.Context) []Finding
}

// Receiver is the part of a Dispatcher that takes requests.
type Receiver interface {
	Message(req chat.Request, edited time.Time, c Conversation)
	Deleted(place chat.Place, id string, c Conversation)
	Interact(req chat.Request, i Interaction)
}

// FileError is the id of a message that tells a person why their file was not read.
type FileError string

func (e FileError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the message as a value, which the bot puts in the reply's language.
func (e FileError) Unwrap() error { return message.New(string(e)) }

// Finding is the result of one check of the set-up.
type Finding struct {
	Level Level
	Text  string // what was found and, unless it is Fine, how to mend it
}

// Level is how bad a Finding is.
type Level uint8

// The levels.
const (
	Fine    Level = iota
	Limited       // the bot runs, but not in full
	Broken
)

// Conversation answers one message. The calls for one message never overlap.
type Conversation interface {
	// Send replies to the message, and returns what Replace and Remove need to find
	// that reply, even after a restart. It is "" for a reply that cannot be changed.
	// It returns the id even with an error, if the reply was made but not finished.
	Send(ctx context.Context, reply chat.Reply) (id string, err error)
	// Replace puts a new reply, with new pictures and files, in the place of an
	// earlier one, and returns its id. If the earlier one is gone it sends afresh.
	Replace(ctx context.Context, id string, reply chat.Reply) (newID string, err error)
	// Remove deletes an earlier reply. One that is gone already is no error.
	Remove(ctx context.Context, id string) error
}

// Interaction answers one command, menu choice, button press or form. It gets
// exactly one of Answer, Ignore and Defer in time for the platform's deadline,
// and then one Deliver if Defer succeeded, unless another process has claimed the
// request or this one is stopping.
type Interaction interface {
	// Answer acknowledges with the whole reply: a form, or private text and buttons.
	Answer(ctx context.Context, reply chat.Reply) error
	// Ignore acknowledges, and shows as little as the platform allows.
	Ignore(ctx context.Context) error
	// Defer acknowledges, and prepares for a reply that is shown in the given way.
	Defer(ctx context.Context, how chat.Delivery) error
	// Deliver shows the reply, which is never empty or a form. After Defer with
	// chat.Public it may be Private, which the adapter honours if it still can.
	Deliver(ctx context.Context, reply chat.Reply) error
}

// Survive is deferred, to turn a panic into a line of the log.
func Survive(log *slog.Logger, what string) {
	if cause := recover(); cause != nil {
		log.Error("panic "+what, "cause", cause, "stack", string(debug.Stack()))
	}
}
