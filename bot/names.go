package bot

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

const (
	// nameWait is all that a verdict waits for a name.
	nameWait = 300 * time.Millisecond
	// A name that could not be had is asked for again at this pace, for this long.
	nameRetry    = 5 * time.Second
	namePatience = time.Hour
)

// nameless holds the players whose names the platform has not told yet.
type nameless struct {
	mu     sync.Mutex
	people map[member]nameQuery
}

type member struct {
	workspace store.Workspace
	person    string
}

type nameQuery struct {
	profile func(context.Context) (Profile, error)
	since   time.Time
}

// displayName is "" if the platform does not say at once, which must not hold up
// an answer. The name is then filled in later.
func (c *call) displayName(ctx context.Context) string {
	if c.Name != "" || c.Profile == nil {
		return quoted(c.Name)
	}
	ctx, cancel := context.WithTimeout(ctx, nameWait)
	defer cancel()
	profile, err := c.Profile(ctx)
	if err != nil {
		c.nameless.mu.Lock()
		defer c.nameless.mu.Unlock()
		c.nameless.people[member{c.Place.workspace(), c.Person}] = nameQuery{c.Profile, c.now()}
	}
	return quoted(profile.Name)
}

// fillNames asks for the missing names one at a time, and stops at the first failure.
func (b *Bot) fillNames(ctx context.Context) error {
	b.nameless.mu.Lock()
	maps.DeleteFunc(b.nameless.people, func(_ member, q nameQuery) bool { return b.now().Sub(q.since) > namePatience })
	people := maps.Clone(b.nameless.people)
	b.nameless.mu.Unlock()
	for m, query := range people {
		if err := b.fillName(ctx, m, query); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) fillName(ctx context.Context, m member, query nameQuery) error {
	ctx, cancel := context.WithTimeout(ctx, profileWait)
	defer cancel()
	profile, err := query.profile(ctx)
	if err == nil && quoted(profile.Name) != "" {
		err = b.store.FillName(ctx, m.workspace, m.person, quoted(profile.Name))
	}
	if err == nil {
		b.nameless.mu.Lock()
		defer b.nameless.mu.Unlock()
		delete(b.nameless.people, m)
	}
	return err
}

// nameText leaves a person who still goes by their id to the platform, which may know better.
func nameText(person, name string) Text {
	if name == person {
		return Text{{Style: Person, Text: person}}
	}
	return Text{{Text: name}}
}
