package chat

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Poster sends what nobody asked for just now, such as the end of a round, with
// the bot's own token. It is called from several goroutines.
type Poster interface {
	// Post returns the new message's id once its text is delivered. The key, of at
	// most 25 characters, is the same on each try, for platforms that drop repeats.
	Post(ctx context.Context, to Place, key string, reply Reply) (id string, err error)
	// Update changes the text and buttons of a post. Its pictures and files are the
	// same as before. A post that was deleted is no error.
	Update(ctx context.Context, to Place, id string, reply Reply) error
}

// Finder is a Poster whose platform does not drop repeats. It is asked before each
// try that follows one which may have landed.
type Finder interface {
	// Find gives the id of the post with that key, or "". It was not sent before since.
	Find(ctx context.Context, in Place, key string, since time.Time) (id string, err error)
}

// Tenant is a Poster whose token is good for only one of its platform's workspaces.
// It gets no other workspace's posts, and none at all until it knows its own.
type Tenant interface {
	Workspace() (id string, known bool)
}

// A Poster wraps these errors when trying again is of no use.
var (
	// ErrUnreachable means that the channel is gone or closed to the bot.
	ErrUnreachable = errors.New("the bot cannot post in this channel")
	// ErrRefused means that the platform will never take this one message.
	ErrRefused = errors.New("the platform refuses this message")
)

// RateLimitError is wrapped by a Poster that sent nothing, because a rate limit
// lasts longer than its context. That does not count as a try.
type RateLimitError struct{ Wait time.Duration }

func (e RateLimitError) Error() string { return fmt.Sprintf("rate limited for %v", e.Wait) }
